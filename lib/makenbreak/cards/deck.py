"""Reads a packed deck, one card at a time. docs/deck-format.md describes the bytes."""

import struct
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import BinaryIO

    Piece = tuple[int, int, int, int]  # block, turn, x, y

MAGIC = b"MNBD"
VERSION = 1
HEADER = "<4sBIIHB"  # magic, version, checksum of all that follows it, file size, cards, blocks
CHECKED_FROM = 9
CHUNK = 256
MAX_CARDS = 2048
MAX_BLOCKS = 16

PICTURE, TILTED, FOUR, FIVE, PASS_LEFT, ONE_HAND, TEN = range(7)


class DeckError(Exception):
    """Its argument is the cause, as the console names it."""


class Block:
    """`shape` has a byte for each cube, 16 * x + y. Pairs would take twenty times the memory."""

    def __init__(
        self, letter: str, name: str, colour: int, cells: "Iterable[tuple[int, int]]"
    ) -> None:
        self.letter = letter
        self.name = name
        self.colour = colour
        self.shape = bytes(x << 4 | y for x, y in cells)

    @property
    def cells(self) -> list[tuple[int, int]]:
        return [(cube >> 4, cube & 15) for cube in self.shape]


class Card:
    def __init__(self, kind: int, points: int, pieces: "list[Piece]") -> None:
        self.kind = kind
        self.points = points
        self.pieces = pieces


class Deck:
    """Keeps each card's face, 16 * kind + points, and leaves the pictures in the file."""

    def __init__(self, file: "BinaryIO") -> None:
        self._file = file
        self.checksum, size, self.count, block_count = self._read_header()
        self.blocks = [self._read_block() for _ in range(block_count)]
        self.faces = self._read(self.count)
        self.distinct_faces = bytes(sorted(set(self.faces)))
        self._sizes_at = file.tell()
        if self._pieces_at(self.count) != size or self.distinct_faces[-1] >> 4 > TEN:
            raise DeckError("deck_corrupt")

    def kind(self, index: int) -> int:
        return self.faces[index] >> 4

    def points(self, index: int) -> int:
        return self.faces[index] & 15

    def card(self, index: int) -> Card:
        start = self._pieces_at(index)
        size = 2 * self._read(1)[0]
        self._file.seek(start)
        data = self._read(size)
        pieces = [
            (data[at] >> 4, data[at] & 7, data[at + 1] >> 4, data[at + 1] & 15)
            for at in range(0, size, 2)
        ]
        if pieces and max(pieces)[0] >= len(self.blocks):
            raise DeckError("deck_corrupt")
        return Card(self.kind(index), self.points(index), pieces)

    def _pieces_at(self, index: int) -> int:
        """Where a card's pieces start. Leaves the file at that card's number of pieces."""
        self._file.seek(self._sizes_at)
        before = sum(sum(self._read(min(CHUNK, index - at))) for at in range(0, index, CHUNK))
        return self._sizes_at + self.count + 2 * before

    def _read(self, size: int) -> bytes:
        data = self._file.read(size)
        if len(data) < size:
            raise DeckError("deck_corrupt")
        return data

    def _read_header(self) -> tuple[int, int, int, int]:
        header = self._file.read(struct.calcsize(HEADER))
        if not MAGIC.startswith(header[:4]):
            raise DeckError("deck_corrupt")
        if len(header) < struct.calcsize(HEADER):
            raise DeckError("deck_truncated")
        _, version, checksum, size, cards, blocks = struct.unpack(HEADER, header)
        if version > VERSION:
            raise DeckError("deck_newer")
        found = crc32(header[CHECKED_FROM:])
        while chunk := self._file.read(CHUNK):
            found = crc32(chunk, found)
        if self._file.tell() < size:
            raise DeckError("deck_truncated")
        in_range = version and 0 < cards <= MAX_CARDS and 0 < blocks <= MAX_BLOCKS
        if found != checksum or self._file.tell() > size or not in_range:
            raise DeckError("deck_corrupt")
        self._file.seek(len(header))
        return checksum, size, cards, blocks

    def _read_block(self) -> Block:
        letter, red, green, blue, size, name_length = self._read(6)
        width, area = size >> 4, (size >> 4) * (size & 15)
        bits = self._read((area + 7) // 8)
        cells = ((at % width, at // width) for at in range(area) if bits[at >> 3] >> (at & 7) & 1)
        block = Block(chr(letter), self._text(name_length), red << 16 | green << 8 | blue, cells)
        if not block.shape:
            raise DeckError("deck_corrupt")
        return block

    def _text(self, size: int) -> str:
        try:
            return self._read(size).decode()
        except UnicodeError:
            raise DeckError("deck_corrupt") from None
