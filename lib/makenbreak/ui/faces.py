"""Draws the face of any card into an area of the screen."""

from __future__ import annotations

from makenbreak.cards.deck import ONE_HAND, PICTURE, TILTED
from makenbreak.cards.geometry import bounds
from makenbreak.ui.canvas import CENTRE
from makenbreak.ui.colours import NIGHT, PAPER
from makenbreak.ui.font import GLYPH_HEIGHT, GLYPH_WIDTH
from makenbreak.ui.pictograms import COLOURLESS, GRID, NUMERALS, SIGNS, WEDGE, best_grid
from makenbreak.ui.pictures import draw_structure, draw_upright

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.cards.deck import Block, Card
    from makenbreak.ui.canvas import Canvas
    from makenbreak.ui.layout import Page
    from makenbreak.ui.pictures import Area


def draw_face(page: Page, card: Card, blocks: list[Block], area: Area, words: str = "") -> None:
    canvas = page.canvas
    x, y, width, height = area
    margin = max(2, min(width, height) // 32)
    canvas.rounded(x, y, width, height, margin + 2, PAPER)
    if words:
        lines = words.split("\n")
        height -= len(lines) * page.line + page.unit
        for row, line in enumerate(lines):
            top = y + height + row * page.line - page.unit
            canvas.text(line, x + width // 2, top, page.unit, NIGHT, PAPER, CENTRE)
    inside = x + margin, y + margin, width - 2 * margin, height - 2 * margin
    if card.kind in (PICTURE, TILTED):
        colours = [block.colour for block in blocks]
        draw_structure(canvas, card.cubes(blocks), colours, card.kind == TILTED, inside)
    elif card.kind == ONE_HAND:
        shown = [blocks[piece[0]] for piece in card.pieces]
        draw_blocks(canvas, shown, _draw_sign(canvas, card.kind, inside), False)
    else:
        _draw_numeral(canvas, NUMERALS[card.kind], _draw_sign(canvas, card.kind, inside))


def draw_blocks(canvas: Canvas, blocks: list[Block], area: Area, coloured: bool) -> None:
    """Loose blocks, side by side and all to one scale."""
    x, y, width, height = area
    cell, columns = best_grid(len(blocks), width, height)
    size = max(1, 2 * cell // (2 * max(max(bounds(block.cells)) for block in blocks) + 1))
    x += (width - cell * columns) // 2
    y += (height + cell * (len(blocks) // -columns)) // 2
    for index, block in enumerate(blocks):
        _, _, across, high = bounds(block.cells)
        left = x + index % columns * cell + (cell - across * size) // 2
        floor = y + index // columns * cell + (cell + high * size) // 2
        colour = block.colour if coloured else COLOURLESS if size > 5 else NIGHT
        draw_upright(canvas, dict.fromkeys(block.cells, 0), [colour], (left, floor), size)


def _draw_sign(canvas: Canvas, kind: int, area: Area) -> Area:
    """Draws on the left of the area, and returns the rest."""
    x, y, width, height = area
    side = min(height, width * (3 if kind == ONE_HAND else 4) // 10)
    x += width // 16
    colour, bars = SIGNS[kind]
    for bar in bars:
        left, top, across, high, radius = (length * side // GRID for length in bar)
        top += y + (height - side) // 2
        if bar[-1] == WEDGE:
            for at in range(0, across, 2):
                canvas.fill(x + left + at, top + high // 2 - at - 1, 2, 2 * at + 2, colour)
        else:
            canvas.rounded(x + left, top, max(1, across), max(1, high), radius, colour)
    return x + side, y, width - side - width // 16, height


def _draw_numeral(canvas: Canvas, numeral: str, area: Area) -> None:
    x, y, width, height = area
    scale = max(1, min(height // GLYPH_HEIGHT, width // (len(numeral) * GLYPH_WIDTH + 1)))
    top = y + (height - scale * GLYPH_HEIGHT) // 2
    canvas.text(numeral, x + (width + scale) // 2, top, scale, NIGHT, PAPER, CENTRE)
