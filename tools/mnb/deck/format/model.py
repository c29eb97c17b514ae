"""A whole deck in memory, made of the firmware's own blocks and cards."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from makenbreak.cards.deck import FIVE, FOUR, ONE_HAND, PASS_LEFT, PICTURE, TEN, TILTED, Block, Card
from mnb.deck.format.shapes import TURNS, Cell, Cubes, bounds, cubes_of, turned
from mnb.files import Said, printable

Piece = tuple[int, int, int, int]

MAX_WIDTH, MAX_HEIGHT = 12, 10
PICTURES = (PICTURE, TILTED)
KIND_NAMES = {
    PICTURE: "picture",
    FOUR: "four",
    FIVE: "five",
    PASS_LEFT: "pass_left",
    ONE_HAND: "one_hand",
    TEN: "ten",
}
POINTS = {PICTURE: (1, 3), FOUR: (1, 1), FIVE: (2, 2), PASS_LEFT: (2, 2), ONE_HAND: (2, 3)}
POINTS |= {TILTED: POINTS[PICTURE], TEN: (5, 5)}
BLOCKS_NEEDED = {FOUR: 4, FIVE: 5, PASS_LEFT: 4, TEN: 10}


@dataclass
class Cards:
    blocks: list[Block]
    cards: list[Card]
    title: str = ""


@dataclass(frozen=True)
class Finding:
    card: int  # 0 if it is not about a card
    text: str
    severity: str = "error"

    def line(self, file: object) -> str:
        place = f" card {self.card}:" if self.card else ""
        return printable(f"{file}:{place} {self.severity}: {self.text}")


class Mistake(Exception):
    """One thing that is wrong in a source, and its fix."""

    def __init__(self, code: str, template: str, *values: object) -> None:
        self.said = Said(code, template, *values)
        super().__init__(self.said)

    @classmethod
    def of(cls, said: Said) -> "Mistake":
        mistake = cls(said.code, "")
        mistake.said, mistake.args = said, (said,)
        return mistake


def at_line(line: int, said: str) -> Said:
    return Said("at_line", "line {}: {}", line, said)


def stretch_of(blocks: list[Block]) -> float:
    """How many times as long as its cubes a bar really is."""
    return blocks[0].length / 100 / len(blocks[0].shape) or 1


def is_bar(block: Block) -> bool:
    return 1 in bounds(block.cells)[2:]


def pieces_of(cubes: Cubes, blocks: list[Block]) -> list[Piece]:
    pieces = []
    for block in sorted(set(cubes.values())):
        place = fit(blocks[block], [cell for cell, at in cubes.items() if at == block])
        assert place
        pieces.append((block, *place))
    return pieces


def neighbours(x: int, y: int) -> tuple[Cell, ...]:
    return (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)


def regions(cells: Collection[Cell]) -> Iterator[set[Cell]]:
    """The groups of cells that are joined edge to edge."""
    left = set(cells)
    while left:
        edge = [left.pop()]
        region = set(edge)
        while edge:
            for cell in neighbours(*edge.pop()):
                if cell in left:
                    left.remove(cell)
                    region.add(cell)
                    edge.append(cell)
        yield region


def is_one_structure(cubes: Cubes, tilted: bool = False) -> bool:
    """Whether its blocks rest on each other, and do not only stand side by side."""
    under = [(0, -1), (-1, 0)] if tilted else [(0, -1)]
    pairs = [
        {block, cubes.get((x + dx, y + dy), block)}
        for (x, y), block in cubes.items()
        for dx, dy in under
    ]
    joined = pairs[0]
    for _ in set(cubes.values()):
        joined = joined.union(*(pair for pair in pairs if pair & joined))
    return joined == set(cubes.values())


def fit(block: Block, cells: Collection[Cell]) -> tuple[int, int, int] | None:
    """The turn, left and bottom at which the block fills exactly these cells."""
    shape = set(turned(cells, 0))
    left, bottom, _, _ = bounds(cells)
    for turn in range(TURNS):
        if set(turned(block.cells, turn)) == shape:
            return turn, left, bottom
    return None


def rows(marks: Mapping[Cell, str]) -> list[str]:
    """The cells as text, top row first."""
    left, bottom, width, height = bounds(marks)
    return [
        "".join(marks.get((left + x, bottom + y), ".") for x in range(width))
        for y in reversed(range(height))
    ]


def picture_rows(card: Card, blocks: list[Block]) -> list[str]:
    return rows({cell: blocks[block].letter for cell, block in cubes_of(card, blocks).items()})


def shape_rows(cells: Collection[Cell]) -> list[str]:
    return rows(dict.fromkeys(cells, "#"))


def mirrored(cell: Cell, tilted: bool) -> Cell:
    x, y = cell
    return (y, x) if tilted else (-x, y)
