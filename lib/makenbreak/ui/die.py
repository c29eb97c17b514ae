"""Draws the die."""

from __future__ import annotations

from makenbreak.ui.colours import NIGHT, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.ui.page import Page

DIE_SIZE = 44  # units
PIPS = ((), (0,), (-1, 1), (-1, 0, 1))  # along the diagonal


def draw_die(page: Page, face: int, x: int, y: int, on_corner: bool = False) -> None:
    canvas, unit = page.canvas, page.unit
    half = DIE_SIZE * unit // 2
    if on_corner:
        reach = half * 5 // 4
        canvas.flood(WHITE, 4 * reach)
        for row in range(-reach, reach, 2):
            width = min(reach, half * 7 // 5 - abs(row + 1))
            canvas.send(x - width, y + row, 2 * width, 2, canvas.scratch[: 8 * width])
    else:
        canvas.rounded(x - half, y - half, 2 * half, 2 * half, 7 * unit, WHITE)
    for pip in PIPS[face]:
        across, down = (16 * pip, 0) if on_corner else (12 * pip, 12 * pip)
        left, top = x + (across - 5) * unit, y + (down - 5) * unit
        canvas.rounded(left, top, 10 * unit, 10 * unit, 5 * unit, NIGHT)
