"""Draws blocks, upright or tilted: bold lines between blocks, faint ones between cubes."""

from __future__ import annotations

from makenbreak.canvas import pixel
from makenbreak.colours import INK, PAPER, TABLE, seam
from makenbreak.geometry import AIR, bounds, edges, tilt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.canvas import Canvas
    from makenbreak.geometry import Cubes

    Area = tuple[int, int, int, int]  # x, y, width, height

SMALLEST_OUTLINED = 6


def draw_structure(
    canvas: Canvas, cubes: Cubes, colours: list[int], tilted: bool, area: Area
) -> None:
    """As large as fits the area, standing on a base line."""
    x, y, width, height = area
    left, bottom, across, high = bounds(cubes, tilted)
    base = max(1, height // 50)
    largest = min(45, height // 8 if tilted else height // 5)
    step = max(1, min(largest, (width - base) // across, (height - 2 * base) // high))
    floor = y + height - base - (height - base - high * step) // 4
    origin = x + (width - across * step) // 2 - left * step, floor + bottom * step
    if tilted:
        _draw_tilted(canvas, cubes, colours, origin, step)
    else:
        draw_upright(canvas, cubes, colours, origin, step)
    canvas.fill(x, floor + (step > 12), width, base, TABLE)


def draw_upright(
    canvas: Canvas, cubes: Cubes, colours: list[int], origin: tuple[int, int], size: int
) -> None:
    left, floor = origin
    for (x, y), block in cubes.items():
        canvas.fill(left + x * size, floor - (y + 1) * size, size, size, colours[block])
    if size < SMALLEST_OUTLINED:
        return
    outline = []
    for x, y, upright, one, other in edges(cubes):
        x, y = left + x * size, floor - (y + upright) * size
        width, height = (0, size) if upright else (size, 0)
        if one != other:
            outline.append((x, y, width, height))
        else:
            canvas.fill(x, y, width or 1, height or 1, seam(colours[one]))
    bold = 3 if size > 18 else 2 if size > 10 else 1
    for x, y, width, height in outline:
        canvas.fill(x - bold // 2, y - bold // 2, width + bold, height + bold, INK)


def _draw_tilted(
    canvas: Canvas, cubes: Cubes, colours: list[int], origin: tuple[int, int], half: int
) -> None:
    """Each edge is the diagonal of one square, so those squares tile the picture."""
    left, floor = origin
    reach = 2 if half > 18 else 1 if half > 7 else 0
    strips: dict[tuple[int, int], bytes] = {}
    joints = set()
    for x, y, upright, one, other in edges(cubes):
        x, y = tilt(x, y)
        x, y = left + (x - upright) * half, floor - (y + 1) * half
        if (one, other) not in strips:
            line, extra = (seam(colours[one]), 0) if one == other else (INK, reach)
            first, last = (pixel(PAPER if side == AIR else colours[side]) for side in (one, other))
            plain = half - 1 - extra
            strips[one, other] = first * plain + pixel(line) * (2 * extra + 1) + last * plain
        canvas.slope(x, y, half, not upright, strips[one, other])
        if reach and one != other:
            joints.add((x, y if upright else y + half))
            joints.add((x + half, y + half if upright else y))
    # A bold line is wider than the corner that two squares share.
    for x, y in joints:
        canvas.fill(x - reach, y - reach, 2 * reach, 2 * reach, INK)
