"""Makes the image of a drive."""

import struct
from pathlib import PurePosixPath
from threading import Lock

from fatfs.diskio import RamDisk
from fatfs.wrapper import FatFSException, Partition

from mnb.files import Files, Problem

SECTOR, ROOT_ENTRIES, MOST_CLUSTERS = 512, 128, 4084
LABEL = b"CIRCUITPY  "
# As CircuitPython leaves them, so that macOS and Linux put no index and no trash on the drive.
QUIET_FILES = dict.fromkeys(
    (".fseventsd/no_log", ".metadata_never_index", ".Trashes", ".Trash-1000"), b""
)

_one_at_a_time = Lock()  # the library keeps its volumes in globals


def drive_image(files: Files, size: int) -> bytes:
    image = _blank(size)
    with _one_at_a_time:
        volume = Partition(RamDisk(image, sector_size=SECTOR))
        volume.mount()
        try:
            _copy(QUIET_FILES | files, volume)
        except FatFSException:
            fix = "Use a smaller deck, or fewer decks."
            raise Problem(
                f"error: the files don't fit a drive of {size // 1024} KB. {fix}"
            ) from None
        finally:
            volume.unmount()
    return bytes(image)


def _copy(files: Files, volume: Partition) -> None:
    """In the order given, which is then the order on the drive."""
    made = {PurePosixPath("/")}
    for name, data in files.items():
        for folder in reversed(PurePosixPath("/", name).parents):
            if folder not in made:
                volume.mkdir(str(folder))
                made.add(folder)
        file = volume.open("/" + name, "w")
        written = file.write(data) if data else 0
        file.close()
        if written != len(data):
            raise FatFSException("write", 7, name)


def _blank(size: int) -> bytearray:
    """An empty FAT12 volume. The library's own would have no label, and large clusters."""
    sectors = size // SECTOR
    per_cluster = 1 if sectors <= MOST_CLUSTERS else 2
    fat_sectors = -(-(sectors // per_cluster + 2) * 3 // 2 // SECTOR)
    geometry = SECTOR, per_cluster, 1, 1, ROOT_ENTRIES, sectors, 0xF8, fat_sectors, 63, 255
    boot = struct.pack("<3s8sHBHBHHBHHH8x", b"\xeb\x3c\x90", b"MSDOS5.0", *geometry)
    boot += b"\x80\0\x29MNB1" + LABEL + b"FAT12   "
    fat = b"\xf8\xff\xff".ljust(fat_sectors * SECTOR, b"\0")
    root = (LABEL + b"\x08").ljust(32 * ROOT_ENTRIES, b"\0")
    return bytearray(
        (boot.ljust(SECTOR - 2, b"\0") + b"\x55\xaa" + fat + root).ljust(size, b"\xff")
    )
