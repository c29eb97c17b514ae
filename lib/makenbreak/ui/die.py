"""Draws the die. Lengths are in the page's units."""

from __future__ import annotations

from makenbreak.ui.colours import NIGHT, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.ui.layout import Page

DIE_SIZE = 44
PIPS = ((), ((0, 0),), ((-1, -1), (1, 1)), ((-1, -1), (0, 0), (1, 1)))


def die_centre(page: Page) -> tuple[int, int]:
    return page.width // 2, page.bottom // 2 - 10 * page.unit


def draw_die(page: Page, face: int, x: int, y: int, on_corner: bool = False) -> None:
    canvas, unit = page.canvas, page.unit
    half = DIE_SIZE * unit // 2
    if on_corner:
        reach = half * 5 // 4
        for row in range(-reach, reach, 2):
            width = half * 7 // 5 - abs(row + 1)
            canvas.fill(x - min(width, reach), y + row, 2 * min(width, reach), 2, WHITE)
    else:
        canvas.rounded(x - half, y - half, 2 * half, 2 * half, 7 * unit, WHITE)
    for across, down in PIPS[face]:
        across, down = (16 * across, 0) if on_corner else (12 * across, 12 * down)
        left, top = x + (across - 5) * unit, y + (down - 5) * unit
        canvas.rounded(left, top, 10 * unit, 10 * unit, 5 * unit, NIGHT)
