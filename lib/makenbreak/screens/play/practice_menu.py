"""The menu while one practises."""

from __future__ import annotations

from makenbreak.screens.items import sound_item
from makenbreak.screens.menu import Item, Menu
from makenbreak.screens.routes import HOME, PRACTICE, SHOW_ME, go

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.game.exercises import Exercises
    from makenbreak.screens.routes import Route


class PracticeMenu(Menu):
    title = "menu"

    def open(self, exercises: Exercises) -> None:
        self._exercises = exercises

    def items(self) -> list[Item]:
        exercises = self._exercises
        items = [self.back_item(), Item("show_me", "💡", go(SHOW_ME, exercises=exercises))]
        if exercises.card != exercises.last_card:
            items.append(Item("take_back_last_card", "↺", self._take_back))
        return items + [Item("home", "🏠", go(HOME)), sound_item(self.state)]

    def way_back(self) -> Route:
        return go(PRACTICE, exercises=self._exercises)

    def _take_back(self) -> Route:
        self._exercises.take_back()
        return self.way_back()
