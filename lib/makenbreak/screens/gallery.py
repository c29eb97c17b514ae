"""A menu that shows one item at a time, with room to explain it."""

from __future__ import annotations

from makenbreak.screens.menu import Menu
from makenbreak.ui.colours import GOLD, NIGHT


class Gallery(Menu):
    def draw_items(self, was: int | None) -> None:
        page, unit = self.page, self.page.unit
        if was is not None:
            self.canvas.fill(0, page.top, page.width, page.bottom - page.top, NIGHT)
        self.canvas.fill(0, page.top, page.width, 14 * unit, GOLD)
        page.say(self._items[self.at][0], page.top + unit, NIGHT, 1, GOLD)
        self.explain(page.top + 14 * unit, page.bottom - 4 * unit)
        self.draw_dots()

    def explain(self, top: int, bottom: int) -> None:
        raise NotImplementedError
