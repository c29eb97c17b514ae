"""Reads a packed deck, one card at a time. docs/deck-format.md describes the bytes."""

import struct
from binascii import crc32

from makenbreak.cards.geometry import turned
from makenbreak.fault import Fault

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

    from makenbreak.cards.geometry import Cell, Cubes

MAGIC = b"MNBD"
VERSION = 1
HEADER = "<4sBIIHB"  # magic, version, checksum of all that follows it, file size, cards, blocks
CHECKED_FROM = 9
CHUNK = 256
MAX_CARDS = 2048
MAX_BLOCKS = 16

PICTURE, TILTED, FOUR, FIVE, PASS_LEFT, ONE_HAND, TEN = range(7)


class Block:
    def __init__(self, letter: str, name: str, colour: int, cells: "list[Cell]") -> None:
        self.letter = letter
        self.name = name
        self.colour = colour
        self.cells = cells


class Card:
    """`pieces` are the blocks shown, each as (block, turn, x, y)."""

    def __init__(self, kind: int, points: int, pieces: list[tuple[int, int, int, int]]) -> None:
        self.kind = kind
        self.points = points
        self.pieces = pieces

    def cubes(self, blocks: list[Block]) -> "Cubes":
        return {
            (left + x, bottom + y): block
            for block, turn, left, bottom in self.pieces
            for x, y in turned(blocks[block].cells, turn)
        }


def damaged() -> Fault:
    return Fault("deck_corrupt", "is damaged")


class Deck:
    """Keeps a byte a card in memory, and leaves the pictures in the file."""

    def __init__(self, file: "BinaryIO") -> None:
        self._file = file
        self.checksum, size, self.count, block_count = self._read_header()
        self.blocks = [self._read_block() for _ in range(block_count)]
        self._faces = self._read(self.count)
        self._sizes_at = file.tell()
        if self._pieces_at(self.count) != size or max(self._faces) >> 4 > TEN:
            raise damaged()

    def kind(self, index: int) -> int:
        return self._faces[index] >> 4

    def points(self, index: int) -> int:
        return self._faces[index] & 15

    def card(self, index: int) -> Card:
        start = self._pieces_at(index)
        size = 2 * self._read(1)[0]
        self._file.seek(start)
        data = self._read(size)
        pieces = [
            (data[at] >> 4, data[at] & 7, data[at + 1] >> 4, data[at + 1] & 15)
            for at in range(0, len(data), 2)
        ]
        if any(piece[0] >= len(self.blocks) for piece in pieces):
            raise damaged()
        return Card(self.kind(index), self.points(index), pieces)

    def _pieces_at(self, index: int) -> int:
        """Where a card's pieces start. Leaves the file at that card's number of pieces."""
        self._file.seek(self._sizes_at)
        before = sum(sum(self._read(min(CHUNK, index - at))) for at in range(0, index, CHUNK))
        return self._sizes_at + self.count + 2 * before

    def _read(self, size: int) -> bytes:
        data = self._file.read(size)
        if len(data) < size:
            raise damaged()
        return data

    def _read_header(self) -> tuple[int, int, int, int]:
        header = self._file.read(struct.calcsize(HEADER))
        if not MAGIC.startswith(header[:4]):
            raise Fault("deck_corrupt", "is not a packed deck")
        if len(header) < struct.calcsize(HEADER):
            raise Fault("deck_truncated", "is cut short")
        _, version, checksum, size, cards, blocks = struct.unpack(HEADER, header)
        if version > VERSION:
            raise Fault("deck_newer", "needs a newer makenbreak")
        found = crc32(header[CHECKED_FROM:])
        while chunk := self._file.read(CHUNK):
            found = crc32(chunk, found)
        if self._file.tell() < size:
            raise Fault("deck_truncated", "is cut short")
        in_range = version and 0 < cards <= MAX_CARDS and 0 < blocks <= MAX_BLOCKS
        if found != checksum or self._file.tell() > size or not in_range:
            raise damaged()
        self._file.seek(len(header))
        return checksum, size, cards, blocks

    def _read_block(self) -> Block:
        letter, red, green, blue, size, name_length = self._read(6)
        width, area = size >> 4, (size >> 4) * (size & 15)
        bits = self._read((area + 7) // 8)
        cells = [(at % width, at // width) for at in range(area) if bits[at >> 3] >> (at & 7) & 1]
        if not cells:
            raise damaged()
        try:
            name = self._read(name_length).decode()
        except UnicodeError:
            raise damaged() from None
        return Block(chr(letter), name, red << 16 | green << 8 | blue, cells)
