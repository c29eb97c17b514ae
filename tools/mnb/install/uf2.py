"""Reads a UF2 of CircuitPython, and for a Pico writes one that also holds the drive."""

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
NRF52840, SAMD51 = 0xADA52840, 0x55114460


class Layout(NamedTuple):
    name: str
    family: int
    drive_at: int  # the sector before it is the saved game
    drive_size: int
    board: str = "pico"  # its file in boards/


LAYOUTS = {
    "raspberry_pi_pico": Layout("Pico", RP2040, 0x100000, 1024 << 10),
    "raspberry_pi_pico_w": Layout("Pico W", RP2040, 0x181000, 508 << 10),
    "raspberry_pi_pico2": Layout("Pico 2", RP2350, 0x100000, 3072 << 10),
    "raspberry_pi_pico2_w": Layout("Pico 2 W", RP2350, 0x181000, 2556 << 10),
}
# These can only be emulated. Their drive is on a chip of its own, so it is not in a UF2.
ALL_LAYOUTS = LAYOUTS | {
    "clue_nrf52840_express": Layout("CLUE nRF52840 Express", NRF52840, 1 << 20, 2044 << 10, "clue"),
    "circuitplayground_bluefruit": Layout(
        "Circuit Playground Bluefruit", NRF52840, 1 << 20, 2044 << 10, "gizmo"
    ),
    "pybadge": Layout("PyBadge", SAMD51, 512 << 10, 2044 << 10, "pybadge"),
}
Layouts = dict[str, Layout]  # by the board's id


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


def read_uf2(path: Path, layouts: Layouts = LAYOUTS) -> CircuitPython:
    """It must be for one of these boards."""
    data, flash, preamble = read_file(path, 16 << 20), bytearray(), b""
    families: set[int] = set()
    broken = Problem(f"{path}: error: this is not a whole UF2 file. {_get_one(layouts)}")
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
    layout, version = _identify(path, bytes(flash), families, layouts)
    return CircuitPython(path, layout, version, bytes(flash), preamble)


def _identify(
    path: Path, flash: bytes, families: set[int], layouts: Layouts
) -> tuple[Layout, tuple[int, ...]]:
    banner = re.search(rb"CircuitPython (\d+)\.(\d+)\.(\d+)\S* on [\d-]+; ([ -~]+?) with ", flash)
    fix = _get_one(layouts)
    if not banner:
        raise Problem(f"{path}: error: this is not CircuitPython. {fix}")
    name, version = banner[4].decode(), tuple(map(int, banner.groups()[:3]))
    model = re.sub("^(raspberry pi|adafruit) ", "", name.lower())
    layout = next((known for known in layouts.values() if known.name.lower() == model), None)
    if not layout or families - {0, layout.family}:  # a PyBadge's file names none
        other_way = "On that board, copy it on, and then run: mnb install"
        raise Problem(f"{path}: error: this is CircuitPython for the {name}. {fix} {other_way}")
    if len(flash) > layout.drive_at - SECTOR:
        raise Problem(f"{path}: error: this holds more than CircuitPython. {fix}")
    if layout.board == "pico":  # the others are only emulated, where an old one does no harm
        refuse_version(path, version, layout.family == RP2350)
    return layout, version


def _get_one(layouts: Layouts) -> str:
    *others, last = (layout.name for layout in layouts.values())
    return f"Get the one for your {', '.join(others)} or {last} from circuitpython.org/downloads."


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
