"""Asks how old each player is, with three pictures."""

from __future__ import annotations

from makenbreak.game.people import CHILD, GROWN_UP, SMALL_CHILD
from makenbreak.screens.items import AGE_NAMES
from makenbreak.screens.menu import Choice, Item
from makenbreak.screens.routes import AGAIN, LINEUP, back, go, join_game
from makenbreak.ui.colours import DUSK, GOLD, MIST, NIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.screens.routes import Route

HEIGHTS = (0, 26, 38, 54)  # of the three figures, in units


class Ages(Choice):
    """Youngest first, so each seat starts at the last answer, and a tap means "older"."""

    def open(self, count: int, joins: bool = False) -> None:
        """It is about one guest, if that one `joins` the running game."""
        self._seats, self._joins = count, joins
        self._ages: list[int] = []
        self.offer([SMALL_CHILD, CHILD, GROWN_UP])

    def heading(self) -> str:
        if self._joins:
            return self.words("how_old")
        seat = len(self._ages) + 1
        return f"👤 {seat}/{self._seats}  " + self.words("youngest" if seat == 1 else "next_oldest")

    def item_for(self, age: int) -> Item:
        return Item(AGE_NAMES[age], "")

    def details(self) -> str:
        return f"{super().details()} seat={len(self._ages) + 1}"

    def draw_items(self, was: int | None) -> None:
        page, unit = self.page, self.page.unit
        for index in range(self.count()):
            if was is None or index in (was, self.at):
                self._draw_tile(index)
        page.canvas.fill(0, page.bottom - 16 * unit, page.width, 16 * unit, NIGHT)
        page.say(self.words(self.selected.name), page.bottom - 9 * unit, ink=GOLD)

    def choose(self, age: int) -> Route:
        if self._joins:
            return join_game(age=age)
        self._ages.append(age)
        return AGAIN if len(self._ages) < self._seats else go(LINEUP, ages=self._ages, picked=[])

    def way_back(self) -> Route:
        if not self._ages:
            return back()
        self.offer(self.values, self._ages.pop())
        return AGAIN

    def _draw_tile(self, index: int) -> None:
        page, unit = self.page, self.page.unit
        step = (page.inner - 16 * unit) // len(self.values)
        x, floor = 3 * unit + index * step, page.bottom - 18 * unit
        top, width = page.top + 2 * unit, step - 2 * unit if index < len(self.values) else 16 * unit
        ink, paper = (NIGHT, GOLD) if index == self.at else (MIST, DUSK)
        page.canvas.rounded(x, top, width, floor - top, 3 * unit, paper)
        if index < len(self.values):
            self._draw_figure(
                x + width // 2, floor - 5 * unit, HEIGHTS[self.values[index]] * unit, ink
            )
        else:
            page.text("←", x + width // 2, (top + floor) // 2, ink=ink, paper=paper)

    def _draw_figure(self, x: int, floor: int, height: int, colour: int) -> None:
        """The head hardly grows, which is what makes a child look like one."""
        canvas, head = self.page.canvas, 7 * self.page.unit + height // 10
        body, limb = height - head - self.page.unit, max(2, height // 11)
        canvas.rounded(x - head // 2, floor - height, head, head, head, colour)
        canvas.rounded(x - 5 * limb // 2, floor - body, 5 * limb, 3 * limb // 2, limb, colour)
        canvas.fill(x - 5 * limb // 4, floor - body, 5 * limb // 2, body * 3 // 5, colour)
        for left in x - 5 * limb // 4, x - 5 * limb // 4 + 5 * limb // 2 - limb:
            canvas.fill(left, floor - body // 2, limb, body // 2, colour)
        for left in x - 5 * limb // 2, x - 5 * limb // 2 + 5 * limb - limb * 4 // 5:
            canvas.fill(left, floor - body + limb, limb * 4 // 5, body // 2 - limb, colour)
