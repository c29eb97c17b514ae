"""Draws blocks, upright or tilted: bold lines between blocks, faint ones between cubes."""

from __future__ import annotations

from makenbreak.cards.geometry import bounds, edges, tilt
from makenbreak.ui.canvas import pixel, slope_rows
from makenbreak.ui.colours import INK, PAPER, TABLE, seam

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.cards.geometry import Cubes
    from makenbreak.ui.canvas import Canvas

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
    seams, outline = [], []
    for x, y, upright, one, other in edges(cubes) if size >= SMALLEST_OUTLINED else ():
        x, y = left + x * size, floor - (y + upright) * size
        if one != other:
            outline.append((x, y, 0, size) if upright else (x, y, size, 0))
        else:
            seams.append((one, x, y, 1, size) if upright else (one, x, y, size, 1))
    # Block by block, since a change of colour costs more than a rectangle.
    for block in set(cubes.values()):
        colour, faint = colours[block], seam(colours[block])
        for (x, y), owner in cubes.items():
            if owner == block:
                canvas.fill(left + x * size, floor - (y + 1) * size, size, size, colour)
        for owner, x, y, width, height in seams:
            if owner == block:
                canvas.fill(x, y, width, height, faint)
    bold = 3 if size > 18 else 2 if size > 10 else 1
    for x, y, width, height in outline:
        canvas.fill(x - bold // 2, y - bold // 2, width + bold, height + bold, INK)


def _draw_tilted(
    canvas: Canvas, cubes: Cubes, colours: list[int], origin: tuple[int, int], half: int
) -> None:
    """Each edge is the diagonal of one square, so those squares tile the picture."""
    left, floor = origin
    reach = 2 if half > 18 else 1 if half > 7 else 0
    inks = [pixel(colour) for colour in colours + [PAPER]]  # so that AIR, being -1, is paper
    bold = pixel(INK) * (2 * reach + 1)
    slopes = slope_rows(half, rising=True), slope_rows(half, rising=False)
    joints = []
    for x, y, upright, one, other in edges(cubes):
        x, y = tilt(x, y)
        x, y = left + (x - upright) * half, floor - (y + 1) * half
        line = pixel(seam(colours[one])) if one == other else bold
        plain = half - 1 - len(line) // 4
        canvas.slope(x, y, slopes[upright], inks[one] * plain + line + inks[other] * plain)
        if reach and one != other:
            for joint in y + half * (not upright) << 10 | x, y + half * upright << 10 | x + half:
                if joint not in joints:
                    joints.append(joint)
    # A bold line is wider than the corner that two squares share.
    for joint in joints:
        canvas.fill((joint & 1023) - reach, (joint >> 10) - reach, 2 * reach, 2 * reach, INK)
