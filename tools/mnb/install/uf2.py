"""Reads CircuitPython's UF2 for a Pico, and writes one that also holds the drive."""

import re
import struct
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from mnb.files import Files, Problem, read_file
from mnb.install.drives import refuse_version
from mnb.install.fat import drive_image

BLOCK = struct.Struct("<8s6I476sI")  # magic; flags, address, size, number, count, family; data
MAGIC, END, HAS_FAMILY = b"UF2\nWQ]\x9e", 0x0AB16F30, 0x2000
FLASH_START, PAGE, SECTOR = 0x10000000, 256, 4096
RP2040, RP2350, ANY_RP2350 = 0xE48BFF56, 0xE48BFF59, 0xE48BFF57
GET_ONE = "Get the one for your Pico, Pico W, Pico 2 or Pico 2 W from circuitpython.org/downloads."


class Layout(NamedTuple):
    name: str
    family: int
    drive_at: int  # the sector before it is the saved game
    drive_size: int


LAYOUTS = {
    "raspberry_pi_pico": Layout("Pico", RP2040, 0x100000, 1024 << 10),
    "raspberry_pi_pico_w": Layout("Pico W", RP2040, 0x181000, 508 << 10),
    "raspberry_pi_pico2": Layout("Pico 2", RP2350, 0x100000, 3072 << 10),
    "raspberry_pi_pico2_w": Layout("Pico 2 W", RP2350, 0x181000, 2556 << 10),
}


@dataclass
class CircuitPython:
    path: Path
    layout: Layout
    version: tuple[int, ...]
    flash: bytes  # from its start, as far as the file reaches
    preamble: bytes  # a block that works round a fault in the RP2350's boot ROM

    @property
    def dotted_version(self) -> str:
        return ".".join(map(str, self.version))


def read_uf2(path: Path) -> CircuitPython:
    data, flash, preamble = read_file(path, 16 << 20), bytearray(), b""
    families: set[int] = set()
    broken = Problem(f"{path}: error: this is not a whole UF2 file. {GET_ONE}")
    numbers, addresses, counts = list[int](), set[int](), set[int]()
    if not data or len(data) % BLOCK.size:
        raise broken
    for block in BLOCK.iter_unpack(data):
        magic, _, address, size, number, count, family, payload, end = block
        if (magic, end) != (MAGIC, END) or size > len(payload):
            raise broken
        if family == ANY_RP2350:
            preamble += BLOCK.pack(*block)
            continue
        at = (address - FLASH_START) % (1 << 24)
        flash += b"\xff" * (at + size - len(flash))
        flash[at : at + size] = payload[:size]
        numbers.append(number)
        addresses.add(at)
        counts.add(count)
        families.add(family)
    each_once = sorted(numbers) == list(range(len(addresses)))
    if not each_once or counts != {len(numbers)}:
        raise broken
    return _identify(path, bytes(flash), families, preamble)


def _identify(path: Path, flash: bytes, families: set[int], preamble: bytes) -> CircuitPython:
    banner = re.search(rb"CircuitPython (\d+)\.(\d+)\.(\d+)\S* on [\d-]+; ([ -~]+?) with ", flash)
    if not banner:
        raise Problem(f"{path}: error: this is not CircuitPython. {GET_ONE}")
    name, version = banner[4].decode(), tuple(map(int, banner.groups()[:3]))
    board_id = next((key for key in LAYOUTS if name == "Raspberry Pi " + LAYOUTS[key].name), None)
    if not board_id or families != {LAYOUTS[board_id].family}:
        other_way = "On that board, copy it on, and then run: mnb install"
        raise Problem(f"{path}: error: this is CircuitPython for the {name}. {GET_ONE} {other_way}")
    if len(flash) > LAYOUTS[board_id].drive_at - SECTOR:
        raise Problem(f"{path}: error: this holds more than CircuitPython. {GET_ONE}")
    refuse_version(path, version, LAYOUTS[board_id].family == RP2350)
    return CircuitPython(path, LAYOUTS[board_id], version, flash, preamble)


def box_uf2(python: CircuitPython, files: Files) -> bytes:
    """Every sector that is written is written whole, or an RP2040 may lose a part of it."""
    layout = python.layout
    drive = drive_image(files, layout.drive_size)
    used = len(drive.rstrip(b"\xff")) + SECTOR  # a file may end in such bytes itself
    pages = []
    for start, data in (0, python.flash), (layout.drive_at, drive[:used]):
        data += b"\xff" * (-len(data) % SECTOR)
        pages += [(start + at, data[at : at + PAGE]) for at in range(0, len(data), PAGE)]
    return python.preamble + b"".join(
        BLOCK.pack(
            MAGIC, HAS_FAMILY, FLASH_START + at, PAGE, number, len(pages), layout.family, page, END
        )
        for number, (at, page) in enumerate(pages)
    )
