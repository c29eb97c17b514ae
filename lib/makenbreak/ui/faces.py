"""Draws the face of any card into an area of the screen."""

from __future__ import annotations

from makenbreak.cards.deck import ONE_HAND, PICTURE, TILTED
from makenbreak.cards.geometry import Grid
from makenbreak.ui.colours import NIGHT, PAPER, pixel, shown
from makenbreak.ui.pictograms import COLOURLESS, GRID, NUMERALS, SIGNS, WEDGE, best_grid
from makenbreak.ui.pictures import draw_tilted, draw_upright, frame, tilted_squares

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.cards.deck import Card, Deck
    from makenbreak.ui.canvas import Canvas
    from makenbreak.ui.page import Page
    from makenbreak.ui.pictures import Area


def draw_paper(canvas: Canvas, area: Area) -> Area:
    """An empty card. Returns the area inside its margin."""
    x, y, width, height = area
    margin = max(2, min(width, height) // 40)
    canvas.rounded(x, y, width, height, margin + 3, PAPER)
    return x + margin, y + margin, width - 2 * margin, height - 2 * margin


def draw_face(page: Page, card: Card, deck: Deck, area: Area, caption: str = "") -> None:
    """Covers all of an area that `draw_paper` gave."""
    canvas, area = page.canvas, _draw_caption(page, caption, area)
    if card.kind > TILTED:
        canvas.fill(area[0], area[1], area[2], area[3], PAPER)
        area = draw_sign(canvas, card.kind, area)
        if card.kind == ONE_HAND:
            draw_blocks(canvas, deck, [piece[0] for piece in card.pieces], area, False)
        else:
            _draw_numeral(page, NUMERALS[card.kind], area)
        return
    grid = Grid(card.pieces, deck.blocks)
    if card.kind == PICTURE:
        draw_grid(canvas, deck, grid, frame_for(canvas, deck, grid, area, True))
        return
    squares, across, high = tilted_squares(grid)
    canvas.pulse()
    place = frame(canvas, area, across, high, min(40, area[3] // 8))
    draw_tilted(
        canvas, squares, [shown(b.colour) for b in deck.blocks], place[0], place[1], place[2]
    )
    if any(deck.marks):
        from makenbreak.ui.twins import draw_marks

        draw_marks(canvas, deck, card.pieces, place, True)


def frame_for(
    canvas: Canvas, deck: Deck, grid: Grid, area: Area, covered: bool = False
) -> tuple[int, int, int]:
    """Draws the paper and the table for an upright picture, and returns its place."""
    if deck.blocks[0].length:
        from makenbreak.ui.twins import bars_size  # the standard set never loads this

        across, high = bars_size(deck, grid.pieces)
        return frame(canvas, area, across, high, area[3] // 5)
    return frame(canvas, area, grid.width, grid.height, area[3] // 5, covered)


def draw_grid(canvas: Canvas, deck: Deck, grid: Grid, place: tuple[int, int, int]) -> None:
    """Upright, at a place: the left, the floor and the size of a cube."""
    if deck.blocks[0].length:
        from makenbreak.ui.twins import draw_bars

        draw_bars(canvas, deck, grid.pieces, place)
        return
    draw_upright(canvas, grid, [shown(b.colour) for b in deck.blocks], place)
    if any(deck.marks):
        from makenbreak.ui.twins import draw_marks

        draw_marks(canvas, deck, grid.pieces, place, False)


def _draw_caption(page: Page, caption: str, area: Area) -> Area:
    """Draws at the foot of the area, and returns the rest."""
    x, y, width, height = area
    step = page.small * 5 // 4
    for line in caption.split("\n")[::-1] if caption else ():
        height -= step
        page.canvas.fill(x, y + height, width, step, PAPER)
        page.text(line, x + width // 2, y + height + step // 2, page.small, width, NIGHT, PAPER)
    return x, y, width, height


def _draw_numeral(page: Page, numeral: str, area: Area) -> None:
    x, y, width, height = area
    page.text(numeral, x + width // 2, y + height // 2, height, width, NIGHT, PAPER)


def draw_blocks(canvas: Canvas, deck: Deck, blocks: list[int], area: Area, coloured: bool) -> None:
    """Loose blocks, side by side and all to one scale."""
    x, y, width, height = area
    cell, columns = best_grid(len(blocks), width, height)
    longest = max(max(cube >> 4, cube & 15) for b in blocks for cube in deck.blocks[b].shape)
    size = max(1, 2 * cell // (2 * longest + 3))
    grey = [COLOURLESS if size > 3 else NIGHT] * len(deck.blocks)
    x += (width - cell * columns) // 2
    y += (height + cell * (len(blocks) // -columns)) // 2
    for index, block in enumerate(blocks):
        grid = Grid([(block, 0, 0, 0)], deck.blocks)
        left = x + index % columns * cell + (cell - grid.width * size) // 2
        floor = y + index // columns * cell + (cell + grid.height * size) // 2
        if coloured:
            draw_grid(canvas, deck, grid, (left, floor, size))
        else:
            draw_upright(canvas, grid, grey, (left, floor, size))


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
    pixels = memoryview(pixel(colour) * (4 * length))
    for at in range(0, length, 2):
        canvas.send(x + at, middle - at - 1, 2, 2 * at + 2, pixels[: 8 * at + 8])
