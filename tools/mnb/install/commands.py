"""The `mnb install` command."""

from argparse import Namespace
from pathlib import Path
from zipfile import is_zipfile

from mnb.files import Files, Problem, write_whole, zipped
from mnb.install import drives, writing
from mnb.install.bytecode import SERIES
from mnb.install.contents import board_files, board_named, program_files
from mnb.install.fonts import FOLDER, SIZES
from mnb.install.plan import Plan, Planner
from mnb.install.uf2 import box_uf2, read_uf2

KEPT_SIZES = 3  # of the font, however full the drive is
SHORT_OF_MEMORY = ("clue", "gizmo", "pybadge", "wio_terminal")


def run_install(options: Namespace) -> None:
    if sum(map(bool, (options.drive, options.zip, options.uf2))) > 1:
        raise Problem("error: give only one of DRIVE, --zip and --uf2.")
    if bool(options.uf2) != bool(options.output):
        raise Problem(
            "error: these two go together: mnb install --uf2 CIRCUITPYTHON.uf2 -o BOX.uf2"
        )
    suffix = options.drive.suffix.lower() if options.drive and not options.drive.is_dir() else ""
    if suffix in (".zip", ".uf2"):
        raise Problem(
            f"{options.drive}: error: for such a file, write: mnb install --{suffix[1:]} FILE"
        )
    if options.uf2:
        _make_uf2(options)
    elif options.zip:
        if options.zip.is_file() and not is_zipfile(options.zip):
            raise Problem(f"{options.zip}: error: this is another kind of file. Choose a new name.")
        plan = Planner(None).plan(program_files(options.board), options)
        write_whole(options.zip, zipped(plan.writes))
        print(f"Wrote {options.zip}. Copy what is in it onto the CIRCUITPY drive.")
    else:
        install(options.drive or drives.find_drive(drives.volumes()), options)


def _make_uf2(options: Namespace) -> None:
    output = options.output
    if output.suffix.lower() != ".uf2" or output.exists() and output.samefile(options.uf2):
        raise Problem(f"{output}: error: give the new file a name of its own, ending in .uf2.")
    python = read_uf2(options.uf2)
    bytecode = python.version[:2] in SERIES and not options.source
    room = writing.Room(python.layout.drive_size - writing.TABLES, 512)
    plan = _fitting_plan(None, program_files(options.board or "pico", bytecode), options, room)
    write_whole(output, box_uf2(python, plan.writes))
    version = ".".join(map(str, python.version))
    print(
        *plan.notes,
        f"Wrote {output}, for a {python.layout.name}, with CircuitPython {version}.",
        "Plug the board in while you hold BOOTSEL, and copy the file onto the drive that appears.",
        "That replaces ALL files on the board's CIRCUITPY drive. The saved game stays.",
        sep="\n",
    )


def install(drive: Path, options: Namespace) -> None:
    if drive.exists() and not drive.is_dir():
        raise Problem(f"{drive}: error: this is a file. Name a drive or a folder.")
    drives.refuse_bootloader(drive, drive.name)
    if (drive / "pyproject.toml").is_file() and (drive / "lib/makenbreak").is_dir():
        raise Problem(f"{drive}: error: this is the project's own folder. Name the board's drive.")
    board_id, version = drives.boot_note(drive)
    own = {
        f"boards/{f.name}": f.read_bytes() for f in drive.glob("boards/[!._]*.py") if f.is_file()
    }
    detected = board_named(board_id, board_files() | own) if board_id else None
    # An edited board file may want a panel driver that ours does not.
    edited = f"boards/{detected}.py" in own and own[f"boards/{detected}.py"] != board_files().get(
        f"boards/{detected}.py"
    )
    bytecode = version[:2] in SERIES and not options.source
    program = program_files(options.board or (None if edited else detected), bytecode)
    plan = _fitting_plan(drive, program, options, writing.room_on(drive))
    if board_id and not detected and not options.board:
        plan.notes.append(
            f"No file in boards/ lists {board_id}. docs/boards.md says how to add it."
        )
    if plan.writes and not bytecode and (options.board or detected) in SHORT_OF_MEMORY:
        plan.notes.append(
            "This board probably has too little memory to run the game as source. For bytecode, "
            "put CircuitPython 10.0.3 on it, and install again without --source."
        )
    done = f"Installed on {drive}. Eject it, then switch the box off and on."
    if not drive.exists():  # perhaps a mistyped drive, so don't say that the board is ready
        done = f"Made the new folder {drive}. Copy what is in it onto the CIRCUITPY drive."
    changes = plan.writes or plan.removals or plan.moves
    if changes:
        writing.carry_out(drive, plan)
    print(*plan.notes, done if changes else f"{drive} is up to date.", sep="\n")


def _fitting_plan(
    drive: Path | None, program: Files, options: Namespace, room: writing.Room
) -> Plan:
    """Source is large, so on a small drive the largest letters may have to go."""
    for sizes in range(len(SIZES), KEPT_SIZES - 1, -1):
        left_out = [f"{FOLDER}{size}.bin" for size in SIZES[sizes:]]
        plan = Planner(drive).plan({n: program[n] for n in program if n not in left_out}, options)
        if (needed := writing.room_needed(drive, plan, room.cluster)) <= room.free:
            plan.notes += [
                "The drive is short of room, so the largest letters are left out."
            ] * bool(left_out)
            return plan
    raise Problem(
        f"{drive or options.uf2}: error: the drive is too full: {needed // 1024 + 1} KB are "
        f"needed, and {room.free // 1024} KB free. "
        "Delete some files and empty its trash. Nothing was changed."
    )
