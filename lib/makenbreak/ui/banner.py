"""A person at the head of a page: their colour, their animal and their tune."""

from __future__ import annotations

from makenbreak.ui.colours import NIGHT
from makenbreak.ui.motion import FRAME_MS, WHOLE, glide

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.game.people import Person
    from makenbreak.ui.motion import Steps
    from makenbreak.ui.page import Page

HEIGHT = 40  # units
HOP_MS = 320
NOTES = (1047, 1175, 1319, 1568, 1760)  # any of these sound well together


def tune_of(person: Person) -> tuple[int, ...]:
    """No two colours have the same."""
    first, second = divmod(person.colour, 4)
    return NOTES[first], 110, NOTES[4 - second], 110, NOTES[person.animal % 5] * 5 // 4, 220


class Banner:
    def __init__(self, page: Page, colour: int, icon: str) -> None:
        self._page, self._colour, self._icon = page, colour, icon
        is_wide = page.width >= 160 * page.unit
        self._size, self._side = (page.huge, 40) if is_wide else (page.large, 26)
        self._side *= page.unit

    def write(self, above: str, headline: str, below: str) -> None:
        """On a band that is already in its colour."""
        page, unit, paper = self._page, self._page.unit, self._colour
        room = page.width - self._side - 2 * unit
        x = self._side + room // 2
        for line, y, size in (
            (above, 6, page.small),
            (headline, 20, page.large),
            (below, 34, page.small),
        ):
            page.text(line, x, y * unit, size=size, room=room, ink=NIGHT, paper=paper)
        self._draw_icon(0)

    def hop(self, times: int) -> Steps:
        for _ in range(times):
            for share in glide(HOP_MS):
                self._draw_icon(24 * self._page.unit * share * (WHOLE - share) // WHOLE**2)
                yield FRAME_MS

    def _draw_icon(self, lift: int) -> None:
        page, side, paper = self._page, self._side, self._colour
        page.canvas.fill(0, 0, side, HEIGHT * page.unit, paper)
        y = 22 * page.unit - lift
        page.text(self._icon, side // 2, y, size=self._size, room=side, ink=NIGHT, paper=paper)
