"""Shapes as sets of cells, with x to the right and y up."""

from collections.abc import Iterable, Iterator

from makenbreak.cards.deck import Block, Card

Cell = tuple[int, int]
Cubes = dict[Cell, int]  # the block that fills each cell

AIR = -1
TURNS = 8


def turned(cells: Iterable[Cell], turn: int) -> list[Cell]:
    """The shape in one of its eight positions, moved to touch both axes."""
    across = -1 if turn & 1 else 1
    up = -1 if turn & 2 else 1
    moved = [(y * across, x * up) if turn & 4 else (x * across, y * up) for x, y in cells]
    left = min([x for x, _ in moved])
    bottom = min([y for _, y in moved])
    return [(x - left, y - bottom) for x, y in moved]


def edges(cubes: Cubes) -> Iterator[tuple[int, int, bool, int, int]]:
    """Each cube edge once: its lower left end, whether it is upright, and its two blocks.

    The blocks are left then right of an upright edge, and above then below a level one.
    """
    left, bottom, width, height = bounds(cubes)
    row = width + 1
    grid, origin = [AIR] * (row * (height + 2)), row * (1 - bottom) - left
    for (x, y), block in cubes.items():
        grid[origin + y * row + x] = block
    for (x, y), block in cubes.items():
        at = origin + y * row + x
        yield x, y, True, grid[at - 1], block
        yield x, y, False, block, grid[at - row]
        if grid[at + 1] == AIR:
            yield x + 1, y, True, block, AIR
        if grid[at + row] == AIR:
            yield x, y + 1, False, AIR, block


def tilt(x: int, y: int) -> Cell:
    """A grid corner after a turn of 45 degrees anticlockwise, in half diagonals of a cube."""
    return x - y, x + y


def bounds(cells: Iterable[Cell], tilted: bool = False) -> tuple[int, int, int, int]:
    """Left, bottom, width and height: in cubes, or in half diagonals if tilted."""
    xs = [x - y - 1 if tilted else x for x, y in cells]
    ys = [x + y if tilted else y for x, y in cells]
    span = 2 if tilted else 1
    return min(xs), min(ys), max(xs) - min(xs) + span, max(ys) - min(ys) + span


def cubes_of(card: Card, blocks: list[Block]) -> Cubes:
    return {
        (left + x, bottom + y): block
        for block, turn, left, bottom in card.pieces
        for x, y in turned(blocks[block].cells, turn)
    }
