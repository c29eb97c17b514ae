"""Carries out a plan on a drive that may be small, slow or unwilling."""

import errno
import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from tqdm import tqdm

from mnb.files import Problem, move, write_whole
from mnb.install.plan import Plan

TABLES = 12 * 1024  # of a drive, for its own bookkeeping
ENTRY = 96  # bytes of its folder that a file's name takes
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
    growth = sum(cluster for folder in folders if not (drive and (drive / folder).is_dir()))
    growth -= sum(map(taken, (*plan.removals, *plan.exports)))
    most = 0
    for name, data in plan.writes.items():  # each is written beside its old self
        growth += -(-len(data) // cluster) * cluster + ENTRY
        most = max(most, growth)
        growth -= 0 if name in plan.removals or name in plan.exports else taken(name)
    return most


def carry_out(drive: Path, plan: Plan) -> None:
    _check(drive, plan)
    for name, place in plan.exports.items():
        write_whole(place, (drive / name).read_bytes())
    for name, backup in plan.moves.items():
        (drive / backup).parent.mkdir(parents=True, exist_ok=True)
        move(drive / name, drive / backup)
    for name in (*plan.exports, *plan.removals):
        (drive / name).unlink(missing_ok=True)
        _remove_resource_fork(drive / name)
        with suppress(OSError):
            (drive / name).parent.rmdir()  # if that was its last file
    size = sum(map(len, plan.writes.values()))
    with tqdm(None, "Writing", size, unit="B", unit_scale=True, disable=None, leave=False) as bar:
        for name, data in plan.writes.items():
            write_whole(drive / name, data)
            _remove_resource_fork(drive / name)
            _remove_resource_fork((drive / name).parent)
            bar.update(len(data))
    if hasattr(os, "sync") and os.path.ismount(drive):
        os.sync()
    for name, data in plan.writes.items():
        if _read_afresh(drive / name) != data:
            fix = "Unplug the board, plug it in with another cable, and run this again."
            raise Problem(f"{drive / name}: error: it does not read back as it was written. {fix}")


def _check(drive: Path, plan: Plan) -> None:
    probe = _existing(drive) / f".mnb-{os.getpid()}.part"
    try:
        probe.touch()  # only trying tells: Windows calls every folder writable
        probe.unlink()
    except OSError as error:
        if error.errno != errno.ENOSPC:  # the plan makes room first
            fix = f"{SAFE_MODE} Nothing was changed."
            raise Problem(f"{drive}: error: it is read-only. {fix}") from None
    for name in (*plan.writes, *plan.removals, *plan.exports, *plan.moves, *plan.moves.values()):
        for part in (Path(name), *Path(name).parents[:-1]):
            if (drive / part).is_symlink() and not plan.takes_away(part.as_posix()):
                fix = "Put a real file or folder in its place. Nothing was changed."
                raise Problem(
                    f"{drive / part}: error: this is a link, which may lead off the drive. {fix}"
                )


def _existing(drive: Path) -> Path:
    return next(path for path in (drive, *drive.absolute().parents) if path.exists())


def _remove_resource_fork(path: Path) -> None:
    """macOS puts one of 4 KB beside each file, which would fill a Pico W."""
    fork = path.parent / f"._{path.name}"
    with suppress(OSError):
        if fork.read_bytes().startswith(b"\0\5\x16\7"):
            fork.unlink()


def _read_afresh(path: Path) -> bytes:
    with path.open("rb") as file:
        if hasattr(os, "posix_fadvise"):
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
        return file.read()
