"""Draws a picture that stands on a corner."""

from __future__ import annotations

from struct import pack_into

from makenbreak.cards.geometry import CORNER, ROW
from makenbreak.ui.colours import INK, PAPER, pixel, seam, shown
from makenbreak.ui.pictures import frame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.cards.deck import Deck
    from makenbreak.cards.geometry import Grid
    from makenbreak.ui.canvas import Canvas
    from makenbreak.ui.pictures import Area, Place

    Fills = dict[int, tuple[bytes, bytes]]

COLUMN = 32  # a place in a tilted picture is COLUMN * x + y
PLACES, BLOCKS = COLUMN * COLUMN, 32  # a square is its slope, two blocks and place, as one number
RISING, FALLING = range(2)  # the slope of the edge across a square
AIR = 0  # in place of a block
INK_DOT = pixel(INK) * 4
BOLD_FROM = 8  # pixels across a square; smaller ones get thin lines


def draw_tilted(canvas: Canvas, deck: Deck, grid: Grid, area: Area, shade: int) -> None:
    squares, corner, across, high = _squares(grid)
    canvas.pulse()
    place = frame(canvas, area, across, high, min(40, area[3] // 8))
    _draw_squares(canvas, squares, [shown(b.colour) for b in deck.blocks] + [shade], place)
    if place[2] >= BOLD_FROM:
        _draw_joints(canvas, grid, corner, place)
    if any(deck.marks):
        from makenbreak.ui.equal_blocks import draw_marks

        draw_marks(canvas, deck, grid, place, tilted=True)


def _squares(grid: Grid) -> tuple[list[int], int, int, int]:
    """Each edge is the diagonal of one square, so those squares tile a tilted picture.

    Returns them, with those that look alike side by side; and the picture's corner and size.
    """
    cells, squares = grid.cells, []
    for y in range(grid.height + 1):
        for x in range(grid.width + 1):
            at, place = CORNER + y * ROW + x, (x - y + ROW) * COLUMN + x + y
            here, under, beside = cells[at], cells[at - ROW], cells[at - 1]
            if here or under:
                squares.append(((RISING * BLOCKS + here) * BLOCKS + under) * PLACES + place)
            if here or beside:
                look = (FALLING * BLOCKS + beside) * BLOCKS + here
                squares.append(look * PLACES + place - COLUMN)
    xs = {square // COLUMN % COLUMN for square in squares}  # lists would be long
    ys = {square % COLUMN for square in squares}
    corner = min(xs) * COLUMN + min(ys)
    for at, square in enumerate(squares):
        squares[at] = square - corner
    squares.sort()
    return squares, corner, max(xs) - min(xs) + 1, max(ys) - min(ys) + 1


def _draw_squares(canvas: Canvas, squares: list[int], colours: list[int], place: Place) -> None:
    left, floor, half = place
    fills = _fills(squares, colours, half)
    forms = [b"%ds" % (2 * (half + skip)) for skip in range(half)]
    look, pixels = -1, canvas.scratch[2 * half : 2 * half * (half + 1)]
    for square in squares:
        if look != square // PLACES:
            look = square // PLACES
            _make_square(canvas, look, fills, forms)
        at = square % PLACES
        canvas.send(
            left + at // COLUMN * half, floor - (at % COLUMN + 1) * half, half, half, pixels
        )


def _draw_joints(canvas: Canvas, grid: Grid, corner: int, place: Place) -> None:
    """A bold line's ends, which are wider than the corner that two squares share."""
    cells, (left, floor, half) = grid.cells, place
    left += (ROW - corner // COLUMN) * half - 1
    floor += corner % COLUMN * half - 1
    for y in range(grid.height + 1):
        for x in range(grid.width + 1):
            at = CORNER + y * ROW + x
            if not cells[at] == cells[at - 1] == cells[at - ROW] == cells[at - ROW - 1]:
                canvas.send(left + (x - y) * half, floor - (x + y) * half, 2, 2, INK_DOT)


def _fills(squares: list[int], colours: list[int], size: int) -> Fills:
    """For air and each block in the picture: a run of its colour, and the line across a square."""
    line, fills = 3 if size >= BOLD_FROM else 1, {}
    run = size - (line + 1) // 2
    for block in {square // PLACES % BLOCKS for square in squares}:
        colour = colours[block - 1] if block else PAPER
        fills[block] = pixel(colour) * run, pixel(seam(colour) if block else INK) * line
    return fills


def _make_square(canvas: Canvas, look: int, fills: Fills, forms: list[bytes]) -> None:
    """Each row is cut from one strip: a block, a line, and the other block.

    `pack_into` beats slicing, but can copy only the start of the strip, so the unwanted part lands
    on the row above. Hence the rows go from the bottom up, and there is a spare one on top.
    """
    strip, scratch, size = canvas.lines[0], canvas.scratch, len(forms)
    one, other = look // BLOCKS % BLOCKS, look % BLOCKS
    strip[:] = fills[one][0]
    strip += fills[one if one == other else AIR][1]
    strip += fills[other][0]
    is_rising = look // (BLOCKS * BLOCKS) == RISING
    at, step = (size * size - size + 1, size - 1) if is_rising else (size * size, size + 1)
    for form in reversed(forms) if is_rising else forms:
        pack_into(form, scratch, 2 * at, strip)
        at -= step
