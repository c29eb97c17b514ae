"""The home screen's menu."""

from __future__ import annotations

from makenbreak.screens.base import Screen, new_game
from makenbreak.screens.confirm import Confirm
from makenbreak.screens.home import Home
from makenbreak.screens.menu import Menu, sound_item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.screens.menu import Item


def new_game_item(menu: Menu) -> Item:
    box = menu.box
    if box.memory.playing:
        return "New game", lambda: Confirm(menu, "Start afresh?", "New game", lambda: new_game(box))
    return "New game", lambda: new_game(box)


class HomeMenu(Menu):
    title = "Menu"

    def items(self) -> list[Item]:
        return [
            ("Players & variants", self._set_up),
            new_game_item(self),
            ("How to play", self._help),
            ("Hardware test", self._test),
            sound_item(self.box, self),
            ("Back", lambda: Home(self.box)),
        ]

    def _set_up(self) -> Screen:
        from makenbreak.screens.setup import SetupMenu

        return SetupMenu(self.box)

    def _help(self) -> Screen:
        from makenbreak.screens.help import Help

        return Help(self)

    def _test(self) -> Screen:
        from makenbreak.screens.hardware_test import HardwareTest

        return HardwareTest(self)
