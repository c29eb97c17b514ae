"""A font for `adafruit_display_text` that leaves its glyphs on the drive.

`mnb install` makes the files. letters.txt lists the letters. Each size has an entry for each of
them up to its last, in that order, and then their pixels at two bits each: paper, ink, a third
and two thirds. No glyph reaches into its neighbour's place, so each can be sent by itself.
"""

from __future__ import annotations

from struct import unpack

from bitmaptools import readinto
from displayio import Bitmap

FOLDER = "lib/makenbreak/fonts/"
ENTRY = "<IBBbbB"  # where its pixels are; width, height, left, bottom; advance, or 0 if missing
ENTRY_SIZE = 9
TOO_WIDE = 9999


class Glyph:
    """Reads its pixels only if they are wanted: measuring needs none."""

    tile_index = shift_y = 0

    def __init__(self, size: int) -> None:
        self.file = open(f"{FOLDER}{size}.bin", "rb")

    def become(self, slot: int) -> None:
        self.file.seek(ENTRY_SIZE * slot)
        entry = unpack(ENTRY, self.file.read(ENTRY_SIZE))
        self.at, self.width, self.height, self.dx, self.dy, self.shift_x = entry

    @property
    def bitmap(self) -> Bitmap:
        bitmap = Bitmap(self.width, self.height, 4)
        self.file.seek(self.at)
        readinto(bitmap, self.file, 2, reverse_pixels_in_element=True)
        return bitmap

    def read(self, rows: memoryview) -> memoryview:
        self.file.seek(self.at)
        self.file.readinto(rows)
        return rows


class Font:
    """Labels use each glyph before they ask for the next, so one object serves as all of them."""

    ascent = descent = 0  # or a label would measure them

    def __init__(self, size: int, letters: str) -> None:
        self.size = size
        self.letters = letters
        self._glyph = Glyph(size)
        self.end = self.get_glyph(ord(" ")).at  # of the entries

    def get_bounding_box(self) -> tuple[int, int]:
        return self.size, self.size

    def get_glyph(self, code: int) -> Glyph:
        self._glyph.become(self._slot(code))
        return self._glyph

    def width_of(self, text: str) -> int:
        """Reads only the advances. A letter that this size lacks makes the text TOO_WIDE."""
        file, codes, width = self._glyph.file, text.encode(), 0
        # Going through a text is slow on a board, which looks each letter up among its names.
        for code in codes if len(codes) == len(text) else map(ord, text):
            at = ENTRY_SIZE * self._slot(code) + ENTRY_SIZE - 1
            file.seek(at)
            width += at < self.end and file.read(1)[0] or TOO_WIDE
        return width

    def _slot(self, code: int) -> int:
        """A letter that no size has shows as a question mark."""
        slot = code - 32 if code < 127 else self.letters.find(chr(code))
        return slot if slot >= 0 else ord("?") - 32

    def has(self, letter: str) -> bool:
        return letter in self.letters
