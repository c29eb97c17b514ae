"""The `mnb install` command."""

from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from zipfile import is_zipfile

from mnb.files import Files, Problem, printable, write_whole, zipped
from mnb.install import drives, writing
from mnb.install.bytecode import runs_bytecode
from mnb.install.compacting import compacted
from mnb.install.contents import (
    DECK,
    SETTINGS,
    board_files,
    board_named,
    given_decks,
    given_settings,
    program_files,
)
from mnb.install.downloads import VERSION, find_circuitpython
from mnb.install.fonts import FOLDER, SIZES, font_files
from mnb.install.plan import Plan, Planner
from mnb.install.uf2 import LAYOUTS, box_uf2

KEPT_SIZES = 3  # of the font, however full the drive is
SHORT_OF_MEMORY = ("clue", "gizmo", "pybadge", "wio_terminal")
SHORT_BEFORE, SHORT_UNTIL = ("raspberry_pi_pico_w", "pajenicko_picopad"), (9, 2, 5)


def run_install(options: Namespace) -> None:
    if sum(map(bool, (options.drive, options.zip, options.uf2))) > 1:
        raise Problem("error: give only one of DRIVE, --zip and --uf2.")
    if bool(options.uf2) != bool(options.output):
        raise Problem("error: these two go together: mnb install --uf2 pico -o BOX.uf2")
    suffix = options.drive.suffix.lower() if options.drive and not options.drive.is_dir() else ""
    if suffix in (".zip", ".uf2"):
        raise Problem(
            f"{options.drive}: error: for such a file, write: mnb install --{suffix[1:]} FILE"
        )
    if options.uf2:
        notes = _make_uf2(options)
    elif options.zip:
        notes = _make_zip(options)
    else:
        notes = _install(options.drive or drives.find_drive(drives.volumes()), options)
    print(printable("\n".join(notes)))


def _make_zip(options: Namespace) -> list[str]:
    if options.zip.is_file() and not is_zipfile(options.zip):
        raise Problem(f"{options.zip}: error: this is another kind of file. Choose a new name.")
    program = program_files(options.board, not options.source)
    plan = _fitting_plan(None, program, options.board, options, None)
    write_whole(options.zip, zipped(plan.writes))
    versions = "" if options.source else " It is for CircuitPython 9.2 and 10."
    return [
        *plan.notes,
        *_warnings((), None, options.board, not options.source),
        f"Wrote {options.zip}. Copy what is in it onto the CIRCUITPY drive.{versions}",
    ]


def _make_uf2(options: Namespace) -> list[str]:
    output = options.output
    if options.board not in (None, "pico"):
        fix = "Put CircuitPython on that board, and then run: mnb install"
        raise Problem(f"error: --uf2 is for a Pico, and can't work on a {options.board}. {fix}")
    if output.suffix.lower() != ".uf2":
        raise Problem(f"{output}: error: give the new file a name that ends in .uf2.")
    python = find_circuitpython(options.uf2)
    if output.exists() and output.samefile(python.path):
        raise Problem(f"{output}: error: give the new file a name of its own.")
    bytecode = runs_bytecode(python.version) and not options.source
    room = writing.Room(python.layout.drive_size - writing.TABLES, 512)
    plan = _fitting_plan(None, program_files("pico", bytecode), "pico", options, room)
    write_whole(output, box_uf2(python, plan.writes))
    board_id = next(key for key, layout in LAYOUTS.items() if layout == python.layout)
    return [
        *plan.notes,
        *_warnings(python.version, board_id, "pico", bytecode),
        f"Wrote {output}, for a {python.layout.name}, with CircuitPython {python.dotted_version}.",
        "Plug the board in while you hold BOOTSEL, and copy the file onto the drive that appears.",
        "That replaces ALL files on the board's CIRCUITPY drive. The saved game stays.",
    ]


def _install(drive: Path, options: Namespace) -> list[str]:
    if drive.exists() and not drive.is_dir():
        raise Problem(f"{drive}: error: this is a file. Name a drive or a folder.")
    drives.refuse_bootloader(drive, drive.name)
    if (drive / "pyproject.toml").is_file() and (drive / "lib/makenbreak").is_dir():
        raise Problem(f"{drive}: error: this is the project's own folder. Name the board's drive.")
    board_id, version = drives.boot_note(drive)
    own = _board_files_on(drive)
    detected = board_named(board_id, board_files() | own) if board_id else None
    # An edited board file may want a panel driver that ours does not.
    file = f"boards/{detected}.py"
    edited = file in own and own[file] != board_files().get(file)
    bytecode = runs_bytecode(version) and not options.source
    program = program_files(options.board or (None if edited else detected), bytecode)
    plan = _fitting_plan(drive, program, options.board or detected, options, writing.room_on(drive))
    if board_id and not detected and not options.board:
        plan.notes.append(
            f"No file in boards/ lists {board_id}. docs/boards.md says how to add it."
        )
    if not (plan.writes or plan.removals or plan.moves):
        return [*plan.notes, f"{drive} is up to date."]
    done = f"Installed on {drive}. Eject it, then switch the box off and on."
    if not drive.exists():  # perhaps a mistyped drive, so don't say that the board is ready
        done = f"Made the new folder {drive}. Copy what is in it onto the CIRCUITPY drive."
    writing.carry_out(drive, plan)
    return [*plan.notes, *_warnings(version, board_id, options.board or detected, bytecode), done]


def _board_files_on(drive: Path | None) -> Files:
    paths = drive.glob("boards/[!._]*.py") if drive else []
    return {f"boards/{path.name}": path.read_bytes() for path in paths if path.is_file()}


def _warnings(
    version: tuple[int, ...], board_id: str | None, board: str | None, bytecode: bool
) -> list[str]:
    warnings = []
    if not runs_bytecode(version):
        warnings.append(
            f"warning: we have no bytecode for CircuitPython {version[0]}, so this is source. "
            "The box takes twice as long to start, answers later, and needs more memory and more "
            f"room on the drive. CircuitPython {VERSION} avoids that."
        )
    if board_id in SHORT_BEFORE and () < version < SHORT_UNTIL:
        warnings.append(
            "warning: before CircuitPython 9.2.5, this board may have too little memory for the "
            f"game. Put {VERSION} on it, and install again."
        )
    elif board in SHORT_OF_MEMORY and not bytecode:
        warnings.append(
            "warning: this board probably has too little memory to run the game as source. "
            f"Put CircuitPython {VERSION} on it, and install again without --source."
        )
    return warnings


def _owners_files(drive: Path | None, options: Namespace) -> tuple[Files, list[str]]:
    """Those that the command names, and what there is to say about them."""
    given = given_decks(options.deck, options.add_deck)
    added = zip(options.add_deck, [name for name in given if name != DECK], strict=True)
    notes = [f"{path} is {name}. Choose it on the box, under Cards." for path, name in added]
    if options.settings:
        from mnb.sim.settings_check import complaints

        given[SETTINGS] = given_settings(options.settings)
        boards = [*board_files(), *_board_files_on(drive)]
        notes += [f"{options.settings}: note: {c}" for c in complaints(given[SETTINGS], boards)]
    return given, notes


def _fitting_plan(
    drive: Path | None,
    program: Files,
    board: str | None,
    options: Namespace,
    room: writing.Room | None,
) -> Plan:
    given, notes = _owners_files(drive, options)
    for files, note in _ever_smaller(program, board):
        plan = Planner(drive).plan(files, given, options.board)
        if not room or (needed := writing.room_needed(drive, plan, room.cluster)) <= room.free:
            plan.notes += notes + [note] * bool(note)
            return plan
    raise Problem(
        f"{drive or options.uf2}: error: the drive is too full: {needed // 1024 + 1} KB are "
        f"needed, and {room.free // 1024 if room else 0} KB free. "
        "Delete some files and empty its trash. Nothing was changed."
    )


def _ever_smaller(program: Files, board: str | None) -> Iterator[tuple[Files, str]]:
    """All of it; what a Pico W has room for; and for source, the same with less and less."""
    yield program, ""
    other_boards = set(board_files()) - {f"boards/{board}.py"} if board else set()
    program = {n: program[n] for n in program if n not in other_boards} | font_files(compact=True)
    yield program, ""
    program = compacted(program)
    yield program, "The drive is short of room, so the source's comments are left out."
    for sizes in range(len(SIZES) - 1, KEPT_SIZES - 1, -1):
        program = {n: program[n] for n in program if n != f"{FOLDER}{SIZES[sizes]}.bin"}
        yield (
            program,
            "The drive is short of room, so comments and the largest letters are left out.",
        )
