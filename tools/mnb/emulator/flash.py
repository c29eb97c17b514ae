"""The Pico's flash: CircuitPython, then a FAT12 drive with our files on it."""

import re
import struct
from itertools import count
from pathlib import Path

from mnb.files import Files, Problem, read_file

FLASH_START, DRIVE_OFFSET = 0x10000000, 0x100000
UF2_MAGIC, RP2040_FAMILY = b"UF2\nWQ]\x9e", 0xE48BFF56
SECTOR, SECTORS, FAT_SECTORS, ROOT_ENTRIES = 512, 2048, 6, 128
FOLDER, FILE, LONG_NAME, LAST_CLUSTER = 0x10, 0x20, 0x0F, 0xFFF


def version_of(uf2: Path) -> tuple[int, int] | None:
    found = re.search(rb"CircuitPython (\d+)\.(\d+)", _program(uf2))
    return (int(found[1]), int(found[2])) if found else None


def flash_image(uf2: Path, files: Files) -> bytes:
    return _program(uf2) + _Drive().image(files)


def _program(uf2: Path) -> bytes:
    data, program = read_file(uf2, 8 << 20), bytearray(b"\xff" * DRIVE_OFFSET)
    blocks = [data[at : at + 512] for at in range(0, len(data), 512)]
    for block in blocks or [b""]:
        magic, _, address, size, _, _, family = struct.unpack("<8s6I", block[:32].ljust(32))
        at = address - FLASH_START
        fits = len(block) == 512 and size <= 476 and 0 <= at <= DRIVE_OFFSET - size
        if magic != UF2_MAGIC or family != RP2040_FAMILY or not fits:
            cure = "Get the one for the plain Raspberry Pi Pico from circuitpython.org."
            raise Problem(f"{uf2}: error: this is not a whole UF2 file for the Pico. {cure}")
        program[at : at + size] = block[32 : 32 + size]
    return bytes(program)


class _Drive:
    """A sector to a cluster. Every file has a long name, and a made-up short one."""

    def __init__(self) -> None:
        self._chain = [0xFF8, LAST_CLUSTER]
        self._data = b""
        self._serial = count()

    def image(self, files: Files) -> bytes:
        root = self._entries(files).ljust(32 * ROOT_ENTRIES, b"\0")
        fat = sum(link << 12 * at for at, link in enumerate(self._chain))
        geometry = SECTOR, 1, 1, 1, ROOT_ENTRIES, SECTORS, 0xF8, FAT_SECTORS
        boot = struct.pack("<3s8sHBHBHHBH", b"\xeb\x3c\x90", b"MSDOS5.0", *geometry)
        boot = boot.ljust(38, b"\0") + b"\x29\0\0\0\0CIRCUITPY  FAT12   "
        boot = boot.ljust(SECTOR - 2, b"\0") + b"\x55\xaa"
        image = boot + fat.to_bytes(FAT_SECTORS * SECTOR, "little") + root + self._data
        return image.ljust(SECTORS * SECTOR, b"\xff")

    def _entries(self, files: Files) -> bytes:
        entries = b""
        for name in dict.fromkeys(path.partition("/")[0] for path in files):
            if name in files:
                entries += self._entry(name, FILE, self._store(files[name]), len(files[name]))
            else:
                prefix = name + "/"
                inside = {p.removeprefix(prefix): files[p] for p in files if p.startswith(prefix)}
                entries += self._entry(name, FOLDER, self._store(self._entries(inside) + b"\0"), 0)
        return entries

    def _store(self, data: bytes) -> int:
        first, clusters = len(self._chain), -(-len(data) // SECTOR)
        if first + clusters > SECTORS - 64:
            raise Problem("error: the files don't fit the Pico's 1 MB drive. Use smaller ones.")
        if clusters:
            self._chain += [*range(first + 1, first + clusters), LAST_CLUSTER]
            self._data += data.ljust(clusters * SECTOR, b"\0")
        return first if clusters else 0

    def _entry(self, name: str, kind: int, cluster: int, size: int) -> bytes:
        short, checksum = f"F{next(self._serial)}~1".ljust(11).encode(), 0
        for byte in short:
            checksum = ((checksum & 1) << 7) + (checksum >> 1) + byte & 0xFF
        parts = -(-len(name) // 13)
        wide = (name + "\0").ljust(13 * parts, "\uffff").encode("utf-16-le")
        entries = struct.pack("<11sB14xHI", short, kind, cluster, size)
        for part in range(parts):
            text, order = wide[26 * part : 26 * part + 26], part + 1 | 0x40 * (part == parts - 1)
            fields = order, text[:10], LONG_NAME, checksum, text[10:22], text[22:]
            entries = struct.pack("<B10sBxB12s2x4s", *fields) + entries
        return entries
