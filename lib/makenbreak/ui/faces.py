"""Draws the face of any card into an area of the screen."""

from __future__ import annotations

from makenbreak.cards.deck import ONE_HAND, PICTURE, TILTED
from makenbreak.cards.geometry import Grid
from makenbreak.ui.colours import NIGHT, PAPER, SHADOW, pixel, shown
from makenbreak.ui.pictograms import COLOURLESS, GRID, NUMERALS, SIGNS, WEDGE, best_grid
from makenbreak.ui.pictures import draw_tilted, draw_upright, frame, tilted_squares

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container

    from makenbreak.cards.deck import Card, Deck
    from makenbreak.ui.canvas import Canvas
    from makenbreak.ui.page import Page
    from makenbreak.ui.pictures import Area


def draw_paper(canvas: Canvas, area: Area, hollow: bool = False) -> Area:
    """An empty card. Returns the area inside its margin, which if `hollow` is left for a face."""
    x, y, width, height = area
    margin = max(2, min(width, height) // 40)
    if hollow:
        for top in y, y + height - 2 * margin:
            canvas.rounded(x, top, width, 2 * margin, margin, PAPER)
        for left in x, x + width - margin:
            canvas.fill(left, y + margin, margin, height - 2 * margin, PAPER)
    else:
        canvas.rounded(x, y, width, height, margin + 3, PAPER)
    return x + margin, y + margin, width - 2 * margin, height - 2 * margin


def draw_page_of_paper(page: Page) -> Area:
    """For a card that fills the page."""
    page.clear()
    area = page.unit, page.unit, page.width - 2 * page.unit, page.bottom - 2 * page.unit
    return draw_paper(page.canvas, area, hollow=True)


def draw_face(
    page: Page,
    card: Card,
    deck: Deck,
    area: Area,
    *,
    caption: str = "",
    hidden: Container[int] = (),
    shade: int = SHADOW,
) -> None:
    """Covers all of an area that `draw_paper` gave. The `hidden` blocks are one plain `shade`."""
    canvas, area = page.canvas, _draw_caption(page, caption, area)
    if card.kind > TILTED:
        _draw_extreme(page, card, deck, area)
        return
    grid = Grid(card.pieces, deck.blocks, hidden)
    if card.kind == PICTURE:
        draw_grid(canvas, deck, grid, frame_for(canvas, deck, grid, area, True), shade)
    else:
        _draw_tilted_grid(canvas, deck, grid, area, shade)


def frame_for(
    canvas: Canvas, deck: Deck, grid: Grid, area: Area, covered: bool = False
) -> tuple[int, int, int]:
    """Draws the paper and the table for an upright picture, and returns its place."""
    if deck.blocks[0].length and not grid.hidden:
        from makenbreak.ui.equal_blocks import bars_size  # the standard set never loads this

        across, high = bars_size(deck, grid.pieces)
        return frame(canvas, area, across, high, area[3] // 5)
    return frame(canvas, area, grid.width, grid.height, area[3] // 5, covered)


def draw_grid(
    canvas: Canvas, deck: Deck, grid: Grid, place: tuple[int, int, int], shade: int = SHADOW
) -> None:
    """Upright, at a place: the left, the floor and the size of a cube."""
    if deck.blocks[0].length and not grid.hidden:  # true lengths would give away the seams
        from makenbreak.ui.equal_blocks import draw_bars

        draw_bars(canvas, deck, grid.pieces, place)
        return
    draw_upright(canvas, grid, [shown(b.colour) for b in deck.blocks] + [shade], place)
    if any(deck.marks):
        from makenbreak.ui.equal_blocks import draw_marks

        draw_marks(canvas, deck, grid, place, tilted=False)


def _draw_tilted_grid(canvas: Canvas, deck: Deck, grid: Grid, area: Area, shade: int) -> None:
    squares, across, high = tilted_squares(grid)
    canvas.pulse()
    place = frame(canvas, area, across, high, min(40, area[3] // 8))
    draw_tilted(canvas, squares, [shown(b.colour) for b in deck.blocks] + [shade], place)
    if any(deck.marks):
        from makenbreak.ui.equal_blocks import draw_marks

        draw_marks(canvas, deck, grid, place, tilted=True)


def _draw_extreme(page: Page, card: Card, deck: Deck, area: Area) -> None:
    page.canvas.fill(area[0], area[1], area[2], area[3], PAPER)
    x, y, width, height = area = draw_sign(page.canvas, card.kind, area)
    if card.kind == ONE_HAND:
        draw_blocks(page.canvas, deck, [piece[0] for piece in card.pieces], area, coloured=False)
    else:
        x, y = x + width // 2, y + height // 2
        page.text(NUMERALS[card.kind], x, y, size=height, room=width, ink=NIGHT, paper=PAPER)


def _draw_caption(page: Page, caption: str, area: Area) -> Area:
    """Draws at the foot of the area, and returns the rest."""
    x, y, width, height = area
    step = page.small * 5 // 4
    for line in caption.split("\n")[::-1] if caption else ():
        height -= step
        page.canvas.fill(x, y + height, width, step, PAPER)
        middle = y + height + step // 2
        page.text(line, x + width // 2, middle, size=page.small, room=width, ink=NIGHT, paper=PAPER)
    return x, y, width, height


def draw_blocks(
    canvas: Canvas, deck: Deck, blocks: list[int], area: Area, coloured: bool = True
) -> None:
    """Loose blocks, side by side and all to one scale."""
    x, y, width, height = area
    cell, columns = best_grid(len(blocks), width, height)
    longest = max(max(divmod(cube, 16)) for b in blocks for cube in deck.blocks[b].shape)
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
