"""The menu between turns."""

from __future__ import annotations

from makenbreak.game.rules import OVER
from makenbreak.screens.base import GameScreen, Screen, game_screen
from makenbreak.screens.confirm import Confirm
from makenbreak.screens.home import Home
from makenbreak.screens.menu import Menu, sound_item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.screens.menu import Item


class GameMenu(Menu):
    title = "Game"

    def __init__(self, back: GameScreen) -> None:
        super().__init__(back.box)
        self._back, self._game = back, back.game

    def items(self) -> list[Item]:
        box = self.box
        items: list[Item] = [("Back", self._go_back)]
        if self._game.before:
            items.append(("Correct last turn", self._correct))
        if self._game.phase != OVER:
            items.append(
                ("End game", lambda: Confirm(self, "End the game?", "End game", self._end))
            )
        return items + [("Home", lambda: Home(box)), sound_item(box, self)]

    def _go_back(self) -> Screen:
        self._back.deaf_ms = 0
        return self._back

    def _correct(self) -> Screen:
        self._game.reopen()
        result = game_screen(self.box)
        return result.hold() or result

    def _end(self) -> Screen:
        self.box.memory.end_game()
        return Home(self.box)
