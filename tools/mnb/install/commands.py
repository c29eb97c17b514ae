"""The `mnb install` command."""

import os
import shutil
from argparse import Namespace
from pathlib import Path
from zipfile import is_zipfile

from mnb.files import Problem, write_whole, zipped
from mnb.install import drives
from mnb.install.bytecode import SERIES
from mnb.install.contents import board_files, board_named, program_files
from mnb.install.plan import Plan, Planner

CLUSTER = 1024  # a file on a board's drive takes up to this much more than its size


def run_install(options: Namespace) -> None:
    if options.zip and options.drive:
        raise Problem("error: give either a DRIVE or --zip, not both.")
    if options.drive and options.drive.suffix.lower() == ".zip" and not options.drive.is_dir():
        raise Problem(f"{options.drive}: error: for a zip, write: mnb install --zip FILE")
    if options.zip and options.zip.is_file() and not is_zipfile(options.zip):
        raise Problem(f"{options.zip}: error: this is another kind of file. Choose a new name.")
    if options.zip:
        plan = Planner(None).plan(program_files(options.board), options)
        write_whole(options.zip, zipped(plan.writes))
        print(f"Wrote {options.zip}. Copy what is in it onto the CIRCUITPY drive.")
    else:
        install(options.drive or drives.find_drive(drives.volumes()), options)


def install(drive: Path, options: Namespace) -> None:
    if drive.exists() and not drive.is_dir():
        raise Problem(f"{drive}: error: this is a file. Name a drive or a folder.")
    drives.refuse_bootloader(drive, drive.name)
    if (drive / "pyproject.toml").is_file() and (drive / "lib/makenbreak").is_dir():
        raise Problem(f"{drive}: error: this is the project's own folder. Name the board's drive.")
    board_id, version = drives.boot_note(drive)
    boards = board_files() | {
        f"boards/{f.name}": f.read_bytes() for f in drive.glob("boards/[!._]*.py")
    }
    detected = board_named(board_id, boards) if board_id else None
    bytecode = version[:2] in SERIES and not options.source
    plan = Planner(drive).plan(program_files(options.board or detected, bytecode), options)
    if board_id and not detected and not options.board:
        plan.notes.append(
            f"No file in boards/ lists {board_id}. docs/boards.md says how to add it."
        )
    done = f"Installed on {drive}. Eject it, then switch the box off and on."
    if not drive.exists():  # perhaps a mistyped drive, so don't say that the board is ready
        done = f"Made the new folder {drive}. Copy what is in it onto the CIRCUITPY drive."
    changes = plan.writes or plan.removals
    if changes:
        _check_room(drive, plan)
    for name, data in plan.writes.items():
        write_whole(drive / name, data)
    for name in plan.removals:
        (drive / name).unlink()
    print(*plan.notes, done if changes else f"{drive} is up to date.", sep="\n")


def _check_room(drive: Path, plan: Plan) -> None:
    existing = next(path for path in (drive, *drive.absolute().parents) if path.exists())
    if not os.access(existing, os.W_OK):
        raise Problem(
            f"{drive}: error: it is read-only. Unplug the board and plug it in again; "
            "if its boot.py calls storage.remount, remove that line. Nothing was changed."
        )
    growth = sum(
        len(data) + CLUSTER - ((drive / name).stat().st_size if (drive / name).exists() else 0)
        for name, data in plan.writes.items()
    )
    # Each file is written beside its old self, and then takes its place.
    needed = max(0, growth) + max(map(len, plan.writes.values()), default=0)
    free = shutil.disk_usage(existing).free
    if free < needed:
        raise Problem(
            f"{drive}: error: it is too full: {needed // 1024 + 1} KB are needed, and "
            f"{free // 1024} KB free. Delete some files and empty its trash. Nothing was changed."
        )
