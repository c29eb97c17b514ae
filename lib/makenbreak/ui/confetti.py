"""Confetti that falls on both sides of the page, and stays where it lands."""

from __future__ import annotations

from makenbreak.ui.colours import NIGHT, PLAYER_COLOURS
from makenbreak.ui.motion import WHOLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.ui.page import Page

FLAKE, FLAKES = 4, 6  # its size in units, and how many fall in each lane


def let_fall(page: Page, top: int, margin: int, was: int, share: int) -> None:
    """From one share of the way to the next. Only what a flake leaves behind is wiped."""
    unit, canvas = page.unit, page.canvas
    side, height = FLAKE * unit, page.bottom - top
    lanes = list(range(unit, margin - side + 1, side + unit))
    for lane, x in enumerate(lanes + [page.width - side - x for x in lanes]):
        for flake in range(FLAKES):
            rest = height - side - (height * flake + height * (lane * 3 % 5) // 6) // FLAKES
            old, new = [rest - height * (WHOLE - at) // WHOLE for at in (was, share)]
            tall = side if (lane + flake) % 2 else side // 2
            if old >= 0:
                canvas.fill(x, top + old, side, min(tall, new - old), NIGHT)
            if new >= 0:
                canvas.fill(x, top + new, side, tall, PLAYER_COLOURS[(3 * lane + flake) % 8])
