"""Draws blocks, upright or tilted: bold lines between blocks, faint ones between cubes."""

from __future__ import annotations

from struct import pack_into

from makenbreak.cards.geometry import CORNER, ROW
from makenbreak.ui.colours import INK, PAPER, TABLE, pixel, seam

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.cards.geometry import Grid
    from makenbreak.ui.canvas import Canvas

    Area = tuple[int, int, int, int]  # x, y, width, height
    Squares = dict[tuple[int, int, int], list[int]]

OUTLINE = -1
COLUMN = 32  # a place in a tilted picture is COLUMN * x + y
RISING, FALLING = range(2)  # the slope of the edge across a square
INK_DOT = pixel(INK) * 4


def frame(
    canvas: Canvas, area: Area, across: int, high: int, largest: int, covered: bool = False
) -> tuple[int, int, int]:
    """Draws the paper and the table. Returns the left, floor and step of what fits on them.

    If the picture's own rectangle will be `covered`, it is left as it is.
    """
    x, y, width, height = area
    base = max(1, height // 50)
    step = max(1, min(largest, (width - 3) // across, (height - base - 3) // high))
    floor = y + height - base - (height - base - high * step) // 4
    left, top = x + (width - across * step - 2) // 2, floor - covered * high * step
    canvas.fill(x, y, width, top - y, PAPER)
    canvas.fill(x, top, left - x, floor - top, PAPER)
    canvas.fill(left + across * step, top, x + width - left - across * step, floor - top, PAPER)
    canvas.fill(x, floor, width, base, TABLE)
    canvas.fill(x, floor + base, width, y + height - floor - base, PAPER)
    return left, floor, step


def draw_upright(
    canvas: Canvas, grid: Grid, colours: list[int], place: tuple[int, int, int]
) -> None:
    """In bands, each of which is one line of pixels repeated: far quicker than cube by cube."""
    left, floor, size = place
    bold = 2 if size > 12 else 1 if size > 3 else 0
    pieces = _pieces(grid, colours, bold, size - bold)
    lines = canvas.lines
    for row in range(grid.height, -1, -1):
        _compose(grid, row, pieces, lines[0], lines[1])
        canvas.repeat(left, floor - row * size - bold, bold, lines[0])
        if row:
            canvas.repeat(left, floor - row * size, size - bold, lines[1])


def _pieces(grid: Grid, colours: list[int], bold: int, long: int) -> dict[int, tuple[bytes, ...]]:
    """For air, the outline and each block: a line's width, a line's length, and a cube's."""
    paper, ink = pixel(PAPER), pixel(INK)
    pieces: dict[int, tuple[bytes, ...]] = {0: (paper * bold, paper * long, paper * long)}
    pieces[OUTLINE] = ink * bold, ink * long
    for block in {len(colours) - 1 if p[0] in grid.hidden else p[0] for p in grid.pieces}:
        faint = pixel(seam(colours[block]))
        pieces[block + 1] = faint * bold, faint * long, pixel(colours[block]) * long
    return pieces


def _compose(
    grid: Grid, row: int, pieces: dict[int, tuple[bytes, ...]], edge: bytearray, body: bytearray
) -> None:
    """The line along the bottom of a row of cubes, and a line through the row under it."""
    cells, ink, last = grid.cells, pieces[OUTLINE], CORNER + row * ROW + grid.width
    edge[:] = body[:] = b""
    for at in range(last - grid.width, last + 1):
        under, beside = cells[at - ROW], cells[at - ROW - 1]
        own = pieces[under]
        level = own if cells[at] == under else ink
        edge += (level if beside == under == cells[at - 1] else ink)[0]
        body += (own if beside == under else ink)[0]
        if at < last:
            edge += level[1]
            body += own[2]


def tilted_squares(grid: Grid) -> tuple[Squares, int, int]:
    """Each edge is the diagonal of one square, so those squares tile a tilted picture.

    Returns the places of each kind of square, by its two blocks and its slope; and the picture's
    width and height.
    """
    cells = grid.cells
    squares: Squares = {}
    for y in range(grid.height + 1):
        for x in range(grid.width + 1):
            at, place = CORNER + y * ROW + x, (x - y + ROW) * COLUMN + x + y
            if cells[at] or cells[at - ROW]:
                squares.setdefault((cells[at], cells[at - ROW], RISING), []).append(place)
            if cells[at] or cells[at - 1]:
                squares.setdefault((cells[at - 1], cells[at], FALLING), []).append(place - COLUMN)
    xs = {place // COLUMN for places in squares.values() for place in places}  # lists would be long
    ys = {place % COLUMN for places in squares.values() for place in places}
    corner = min(xs) * COLUMN + min(ys)
    for kind in squares:
        squares[kind] = [place - corner for place in squares[kind]]
    return squares, max(xs) - min(xs) + 1, max(ys) - min(ys) + 1


def draw_tilted(
    canvas: Canvas, squares: Squares, colours: list[int], place: tuple[int, int, int]
) -> None:
    left, floor, half = place
    slopes, joints = (_slope_rows(half, True), _slope_rows(half, False)), set()
    runs, square = _runs(colours, half), canvas.scratch[2 * half : 2 * half * (half + 1)]
    for kind in squares:  # squares that look alike are made once
        one, other, slope = kind
        _make_square(canvas, runs, one, other, slopes[slope])
        for at in squares[kind]:
            x, y = left + at // COLUMN * half, floor - (at % COLUMN + 1) * half
            canvas.send(x, y, half, half, square)
            if half > 7 and one != other:
                joints.add(at + slope)
                joints.add(at + COLUMN + 1 - slope)
    for at in joints:  # a bold line is wider than the corner that two squares share
        canvas.send(left + at // COLUMN * half - 1, floor - at % COLUMN * half - 1, 2, 2, INK_DOT)


def _runs(colours: list[int], size: int) -> list[tuple[bytes, bytes]]:
    """For air and each block: a run of its colour, and of a line. Air has the outline's."""
    reach = size > 7
    plain, line = size - 1 - reach, 2 * reach + 1
    blocks = [(pixel(colour) * plain, pixel(seam(colour)) * line) for colour in colours]
    return [(pixel(PAPER) * plain, pixel(INK) * line)] + blocks


def _make_square(
    canvas: Canvas,
    runs: list[tuple[bytes, bytes]],
    one: int,
    other: int,
    rows: list[tuple[str, int]],
) -> None:
    strip, scratch = canvas.lines[0], canvas.scratch
    strip[:] = runs[one][0]
    strip += runs[one if one == other else 0][1]
    strip += runs[other][0]
    for form, at in rows:
        pack_into(form, scratch, at, strip)


def _slope_rows(size: int, rising: bool) -> list[tuple[str, int]]:
    """How to copy each row of a square from its strip with `pack_into`, which beats slicing.

    It can copy only the start of the strip, so the unwanted part lands on the row above.
    Hence the rows go from the bottom up, and there is a spare one on top.
    """
    rows = []
    for row in range(size - 1, -1, -1):
        skip = row if rising else size - 1 - row
        rows.append((str(2 * (size + skip)) + "s", 2 * (size * (row + 1) - skip)))
    return rows
