"""Draws the extreme cards, and loose blocks."""

from __future__ import annotations

from makenbreak.cards.deck import ONE_HAND
from makenbreak.cards.geometry import Grid
from makenbreak.ui.colours import NIGHT, PAPER
from makenbreak.ui.pictograms import COLOURLESS, GRID, NUMERALS, SIGNS, WEDGE, best_grid
from makenbreak.ui.pictures import draw_grid, draw_upright

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from makenbreak.cards.deck import Card, Deck
    from makenbreak.ui.canvas import Canvas
    from makenbreak.ui.page import Page
    from makenbreak.ui.pictures import Area, Place


def draw_extreme(page: Page, card: Card, deck: Deck, area: Area) -> None:
    page.canvas.fill(area[0], area[1], area[2], area[3], PAPER)
    area = draw_sign(page.canvas, card.kind, area)
    if card.kind == ONE_HAND:
        _draw_colourless(page.canvas, deck, [piece[0] for piece in card.pieces], area)
    else:
        _draw_numeral(page, NUMERALS[card.kind], area)


def draw_blocks(canvas: Canvas, deck: Deck, blocks: list[int], area: Area) -> None:
    for grid, place in _side_by_side(deck, blocks, area):
        draw_grid(canvas, deck, grid, place)


def _draw_colourless(canvas: Canvas, deck: Deck, blocks: list[int], area: Area) -> None:
    for grid, place in _side_by_side(deck, blocks, area):
        grey = COLOURLESS if place[2] > 3 else NIGHT  # tiny cubes need more contrast
        draw_upright(canvas, grid, [grey] * len(deck.blocks), place)


def _draw_numeral(page: Page, numeral: str, area: Area) -> None:
    x, y, width, height = area
    x, y = x + width // 2, y + height // 2
    page.text(numeral, x, y, size=height, max_width=width, ink=NIGHT, paper=PAPER)


def _side_by_side(deck: Deck, blocks: list[int], area: Area) -> Iterator[tuple[Grid, Place]]:
    """Loose blocks, all to one scale."""
    x, y, width, height = area
    cell, columns = best_grid(len(blocks), width, height)
    longest = max(max(divmod(cube, 16)) for b in blocks for cube in deck.blocks[b].shape)
    size = max(1, 2 * cell // (2 * longest + 3))
    x += (width - cell * columns) // 2
    y += (height + cell * (len(blocks) // -columns)) // 2
    for index, block in enumerate(blocks):
        grid = Grid([(block, 0, 0, 0)], deck.blocks)
        left = x + index % columns * cell + (cell - grid.width * size) // 2
        floor = y + index // columns * cell + (cell + grid.height * size) // 2
        yield grid, (left, floor, size)


def draw_sign(canvas: Canvas, kind: int, area: Area) -> Area:
    """Draws on the left of the area, and returns the rest."""
    x, y, width, height = area
    side = min(height, width * (3 if kind == ONE_HAND else 4) // 10)
    x += width // 16
    colour, bars = SIGNS[kind]
    for bar in bars:
        left, top, across, high, radius = (length * side // GRID for length in bar)
        top += y + (height - side) // 2
        if bar[-1] == WEDGE:
            _draw_wedge(canvas, x + left, top + high // 2, across, colour)
        else:
            canvas.rounded(x + left, top, max(1, across), max(1, high), min(radius, 6), colour)
    return x + side, y, width - side - width // 16, height


def _draw_wedge(canvas: Canvas, x: int, middle: int, length: int, colour: int) -> None:
    canvas.flood(colour, 4 * length)
    for at in range(0, length, 2):
        canvas.send(x + at, middle - at - 1, 2, 2 * at + 2, canvas.scratch[: 8 * at + 8])
