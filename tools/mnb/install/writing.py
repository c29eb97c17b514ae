"""Carries out a plan on a drive that may be small, slow or unwilling."""

import errno
import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from tqdm import tqdm

from makenbreak.storage.spare import FILE as SPARE
from mnb.files import Files, Problem, move, write_whole
from mnb.install.contents import spare_files
from mnb.install.drives import REPAIR
from mnb.install.plan import Plan

TABLES = 12 * 1024  # of a drive, for its own bookkeeping
ENTRY = 96  # bytes of its folder that a file's name takes
FILLER = 16 * 1024
SAFE_MODE = (
    "If its boot.py calls storage.remount, start it in safe mode, where boot.py does not run: "
    "press reset once more while its light blinks yellow. Or type this on its console: import "
    "microcontroller as m; m.on_next_reset(m.RunMode.SAFE_MODE); m.reset()"
)


class Room(NamedTuple):
    free: int
    cluster: int


def room_on(drive: Path) -> Room:
    existing = _existing(drive)
    if sys.platform == "win32":
        import ctypes

        sectors, size, unused = (ctypes.c_ulong() for _ in range(3))
        pointers = map(ctypes.byref, (sectors, size, unused, unused))
        ctypes.windll.kernel32.GetDiskFreeSpaceW(existing.resolve().anchor, *pointers)
        return Room(shutil.disk_usage(existing).free, sectors.value * size.value or 4096)
    return Room(shutil.disk_usage(existing).free, os.statvfs(existing).f_frsize)


def room_needed(drive: Path | None, plan: Plan, cluster: int) -> int:
    """The most that is in use at any moment, beyond what is now."""

    def taken(name: str) -> int:
        if not drive or name in plan.moves or not (drive / name).is_file():
            return 0
        return -(-(drive / name).stat().st_size // cluster) * cluster + ENTRY

    folders = {
        up for name in (*plan.writes, *plan.moves.values()) for up in PurePosixPath(name).parents
    }
    new_folders = [folder for folder in folders if not (drive and (drive / folder).is_dir())]
    growth = len(new_folders) * (cluster + ENTRY)
    growth -= sum(map(taken, (*plan.removals, *plan.exports)))
    most = 0
    for name, data in plan.writes.items():  # each is written beside its old self
        growth += -(-len(data) // cluster) * cluster + ENTRY
        most = max(most, growth)
        growth -= 0 if name in plan.removals or name in plan.exports else taken(name)
    return most


def carry_out(drive: Path, plan: Plan) -> None:
    early = _write_spare_first(drive, plan)
    for name, place in plan.exports.items():
        write_whole(place, (drive / name).read_bytes())
    for name in (*plan.exports, *plan.removals):
        _remove(drive / name)
    for name, backup in plan.moves.items():
        (drive / backup).parent.mkdir(parents=True, exist_ok=True)
        move(drive / name, drive / backup)
    writes = {name: data for name, data in plan.writes.items() if name not in early}
    size = sum(map(len, writes.values()))
    with tqdm(None, "Writing", size, unit="B", unit_scale=True, disable=None, leave=False) as bar:
        for name, data in writes.items():
            _write(drive / name, data)
            bar.update(len(data))
    for name, final in plan.last_moves.items():
        move(drive / name, drive / final)
    if hasattr(os, "sync") and os.path.ismount(drive):
        os.sync()
    for name, data in plan.writes.items():
        _read_back(drive / plan.last_moves.get(name, name), data)


def check(drive: Path, plan: Plan) -> None:
    """Refuses a drive on which the plan can't be carried out."""
    probe = _existing(drive) / f".mnb-{os.getpid()}.part"
    is_writable = True
    try:
        probe.touch()  # only trying tells: Windows calls every folder writable
        probe.unlink()
    except OSError as error:
        is_writable = error.errno == errno.ENOSPC  # the plan makes room first
    if not is_writable:
        fix = f"{SAFE_MODE}\nOr it may be damaged. {REPAIR}"
        raise Problem(f"{drive}: error: it is read-only, so nothing was changed.\n{fix}")
    for name in plan.changes:
        for part in (Path(name), *Path(name).parents[:-1]):
            if (drive / part).is_symlink() and not plan.takes_away(part.as_posix()):
                fix = "Put a real file or folder in its place. Nothing was changed."
                raise Problem(
                    f"{drive / part}: error: this is a link, which may lead off the drive. {fix}"
                )


def _write_spare_first(drive: Path, plan: Plan) -> Files:
    """If there is room, and gives what it wrote.

    New files go into the holes that old ones left, which would part the copy from its padding.
    So it comes before any removal, and a filler takes the holes that edited files have left.
    """
    spare = {name: data for name, data in plan.writes.items() if name in spare_files()}
    room = room_on(drive)
    left = room.free - room_needed(drive, Plan(writes=spare), room.cluster)
    if SPARE not in spare or left < 0:
        return {}
    for name in reversed(spare):  # what is left of a damaged one
        _remove(drive / name)
    filler = drive / ".mnb-filler.part"
    write_whole(filler, bytes(min(left, FILLER) // room.cluster * room.cluster))
    for name, data in spare.items():
        _write(drive / name, data)
    _remove(filler)
    return spare


def _write(path: Path, data: bytes) -> None:
    write_whole(path, data)
    _remove_resource_fork(path)
    _remove_resource_fork(path.parent)
    _read_back(path, data)  # the next step may replace what this is a copy of


def _remove(path: Path) -> None:
    if path.is_dir():
        path.rmdir()
    else:
        path.unlink(missing_ok=True)
    _remove_resource_fork(path)
    with suppress(OSError):
        path.parent.rmdir()  # if that was its last file


def _existing(drive: Path) -> Path:
    return next(path for path in (drive, *drive.absolute().parents) if path.exists())


def _remove_resource_fork(path: Path) -> None:
    """macOS puts one of 4 KB beside each file, which would fill a Pico W."""
    fork = path.parent / f"._{path.name}"
    with suppress(OSError):
        if fork.read_bytes().startswith(b"\0\5\x16\7"):
            fork.unlink()


def _read_back(path: Path, data: bytes) -> None:
    with path.open("rb") as file:
        if hasattr(os, "posix_fadvise"):
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
        if file.read() != data:
            fix = "Unplug the board, plug it in with another cable, and run this again."
            raise Problem(f"{path}: error: it does not read back as it was written. {fix}")
