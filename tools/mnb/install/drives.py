"""Finds the board's drive, and asks it what it is."""

import os
import re
import sys
from pathlib import Path

from mnb.files import Problem

OLDEST = (9, 2)
BOOTLOADERS = ("RPI-RP2", "RP2350")
MOUNT_FOLDERS = (
    "Volumes/*",
    "media/*",
    "media/*/*",
    "run/media/*/*",
    "mnt/*",
    "mnt/*/*/*CIRCUITPY",
)
FLASH_IT = "Copy your board's UF2 file from circuitpython.org/downloads onto its bootloader drive"


def volumes(root: Path = Path("/")) -> dict[Path, str]:
    """The mounted drives, each with its label."""
    if sys.platform == "win32":
        import ctypes

        kernel, label = ctypes.windll.kernel32, ctypes.create_unicode_buffer(64)
        kernel.SetErrorMode(1)  # or an empty card reader opens a dialogue
        return {
            Path(drive): label.value
            for drive in (f"{letter}:\\" for letter in "DEFGHIJKLMNOPQRSTUVWXYZ")
            if kernel.GetVolumeInformationW(drive, label, len(label), None, None, None, None, 0)
        }
    paths = [path for pattern in MOUNT_FOLDERS for path in sorted(root.glob(pattern))]
    return {path: path.name for path in paths if os.path.isdir(path)}


def find_drive(mounted: dict[Path, str]) -> Path:
    boards = [
        path
        for path, label in mounted.items()
        if label.upper().startswith("CIRCUITPY") or os.path.isfile(path / "boot_out.txt")
    ]
    if len(boards) > 1:
        found = ", ".join(map(str, boards))
        raise Problem(f"error: several boards are plugged in: {found}. Name one: mnb install DRIVE")
    if not boards:
        for path, label in mounted.items():
            refuse_bootloader(path, label)
        raise Problem(
            "error: no CIRCUITPY drive found. Plug the board in with a cable that carries data, "
            "and open the drive once. If it is mounted elsewhere, name it: mnb install DRIVE"
        )
    return boards[0]


def refuse_bootloader(drive: Path, label: str) -> None:
    if label.upper() in BOOTLOADERS or os.path.isfile(drive / "INFO_UF2.TXT"):
        raise Problem(
            f"{drive}: error: this is the board's bootloader; it needs CircuitPython first. "
            f"{FLASH_IT}, wait for CIRCUITPY to appear, and run this again."
        )


def boot_note(drive: Path) -> tuple[str | None, tuple[int, ...]]:
    """The board's id and CircuitPython's version, if it left them. Refuses one that is too old."""
    note = drive / "boot_out.txt"
    text = note.read_text(errors="replace") if note.is_file() else ""
    version = re.search(r"CircuitPython (\d+)\.(\d+)\.(\d+)\S*", text)
    if version and (int(version[1]), int(version[2])) < OLDEST:
        raise Problem(
            f"{drive}: error: {version[0]} is too old; the game needs {OLDEST[0]}.{OLDEST[1]} or "
            f"later. {FLASH_IT}, and run this again."
        )
    found = re.search(r"Board ID:\s*(\S+)", text)
    return found[1] if found else None, tuple(map(int, version.groups())) if version else ()
