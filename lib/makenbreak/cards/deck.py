"""Reads a packed deck, one card at a time. docs/deck-format.md describes the bytes."""

import struct
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from io import BufferedIOBase

    Piece = tuple[int, int, int, int]  # block, turn, x, y

MAGIC = b"MNBD"
VERSION = 2
HEADER = "<4sBIIHB"  # magic, version, checksum of all that follows it, file size, cards, blocks
CHECKED_FROM = 9
CHUNK = 256
MAX_CARDS = 2048
MAX_BLOCKS = 16

PICTURE, TILTED, FOUR, FIVE, PASS_LEFT, ONE_HAND, TEN = range(7)
FOR_FIRST_STEPS = 8  # a flag in a face, which is never in the file


def kind_of(face: int) -> int:
    """A card's face is one byte: all that dealing needs to know about it."""
    return face >> 4


def points_of(face: int) -> int:
    return face & 7


class DeckError(Exception):
    """Its argument is the cause, as the console names it."""


class Block:
    """`shape` has a byte for each cube, 16 * x + y. Pairs would take twenty times the memory."""

    length = 0  # of a bar that is longer than its cubes, in hundredths of a cube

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


def marks_of(blocks: list[Block]) -> bytes:
    """A number from 1 for each block whose shape comes in other colours too; else 0."""
    forms = []
    for block in blocks:  # a shape's size and spread stay the same however it is turned
        n, x, y, squares, xy = len(block.shape), 0, 0, 0, 0
        for cube in block.shape:
            across, up = cube >> 4, cube & 15
            x, y, xy = x + across, y + up, xy + across * up
            squares += across * across + up * up
        forms.append((n, n * squares - x * x - y * y, abs(n * xy - x * y)))
    marks = bytearray(len(blocks))
    for at, form in enumerate(forms):
        colours = [block.colour for other, block in zip(forms, blocks) if other == form]
        if len(set(colours)) > 1:
            marks[at] = 1 + colours.index(blocks[at].colour)
    return bytes(marks)


def in_language(text: str, language: str) -> str:
    """A name's first line is for all; further ones are like "de=Boot"."""
    lines = text.split("\n")
    for line in lines[1:]:
        if line.startswith(language + "="):
            return line[len(language) + 1 :]
    return lines[0]


class Card:
    name = ""

    def __init__(self, kind: int, points: int, pieces: "list[Piece]") -> None:
        self.kind = kind
        self.points = points
        self.pieces = pieces


class Deck:
    """Leaves the cards in the file."""

    faces = bytearray()  # of all the cards, once `load_faces` has read them
    knows_first_steps = False

    def __init__(self, file: "BufferedIOBase") -> None:
        self.file = file
        self._version, self.checksum, size, self.count, block_count = self._read_header()
        self.blocks = [self._read_block() for _ in range(block_count)]
        distinct: set[int] = set()
        for at in range(0, self.count, CHUNK):
            distinct.update(self._read(min(CHUNK, self.count - at)))
        self.distinct_faces = bytes(sorted(distinct))
        self.sizes_at = file.tell()
        self.marks, self.title = marks_of(self.blocks), ""
        end = self._pieces_at(self.count)
        if self._version > 1:
            file.seek(end)
            length, title_size = struct.unpack("<HB", self._read(3))
            for block in self.blocks:
                block.length = length
            self.title, self._names_at = self._text(title_size), end + 3 + title_size
            end = self._names_at + self.count + self._total(self._names_at, self.count)
        if end != size or kind_of(self.distinct_faces[-1]) > TEN:
            raise DeckError("deck_corrupt")

    def load_faces(self) -> None:
        """Dealing needs them; merely looking at a deck does not."""
        if not self.faces:
            self.faces = bytearray(self.count)
            self.file.seek(self.sizes_at - self.count)
            self.file.readinto(self.faces)

    def has_blocks_of(self, other: "Deck") -> bool:
        own, others = ([(b.shape, b.colour) for b in deck.blocks] for deck in (self, other))
        return own == others

    def kind(self, index: int) -> int:
        return kind_of(self.faces[index])

    def points(self, index: int) -> int:
        return points_of(self.faces[index])

    def card(self, index: int) -> Card:
        start = self._pieces_at(index)
        size = 2 * self._read(1)[0]
        self.file.seek(start)
        data = self._read(size)
        pieces = [
            (data[at] // 16, data[at] % 8) + divmod(data[at + 1], 16) for at in range(0, size, 2)
        ]
        if pieces and max(pieces)[0] >= len(self.blocks):
            raise DeckError("deck_corrupt")
        self.file.seek(self.sizes_at - self.count + index)
        face = self._read(1)[0]
        card = Card(kind_of(face), face % 16, pieces)
        if self._version > 1:
            start = self._names_at + self.count + self._total(self._names_at, index)
            size = self._read(1)[0]
            self.file.seek(start)
            card.name = self._text(size)
        return card

    def _pieces_at(self, index: int) -> int:
        return self.sizes_at + self.count + 2 * self._total(self.sizes_at, index)

    def _total(self, sizes_at: int, index: int) -> int:
        """The sum of the sizes before this card's, where it leaves the file."""
        self.file.seek(sizes_at)
        return sum(sum(self._read(min(CHUNK, index - at))) for at in range(0, index, CHUNK))

    def _read(self, size: int) -> bytes:
        data = self.file.read(size)
        if len(data) < size:
            raise DeckError("deck_corrupt")
        return data

    def _read_header(self) -> tuple[int, int, int, int, int]:
        header = self.file.read(struct.calcsize(HEADER))
        if not MAGIC.startswith(header[:4]):
            raise DeckError("deck_corrupt")
        if len(header) < struct.calcsize(HEADER):
            raise DeckError("deck_truncated")
        _, version, checksum, size, cards, blocks = struct.unpack(HEADER, header)
        if version > VERSION:
            raise DeckError("deck_newer")
        found = crc32(header[CHECKED_FROM:])
        while chunk := self.file.read(CHUNK):
            found = crc32(chunk, found)
        if self.file.tell() < size:
            raise DeckError("deck_truncated")
        in_range = version and 0 < cards <= MAX_CARDS and 0 < blocks <= MAX_BLOCKS
        if found != checksum or self.file.tell() > size or not in_range:
            raise DeckError("deck_corrupt")
        self.file.seek(len(header))
        return version, checksum, size, cards, blocks

    def _read_block(self) -> Block:
        letter, red, green, blue, size, name_length = self._read(6)
        width, area = size // 16, (size // 16) * (size % 16)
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
