"""The menu that stops the clock."""

from __future__ import annotations

from makenbreak.game.turn import BUILT
from makenbreak.screens.base import Screen
from makenbreak.screens.build import Build
from makenbreak.screens.menu import Menu
from makenbreak.screens.timed import Timed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.screens.menu import Item


class Pause(Menu):
    """Hides the card. Nothing here saves, as the countdown is not over."""

    name = "pause"

    def __init__(self, back: Timed) -> None:
        super().__init__(back.box)
        self._back = back
        self.title = f"Paused: {(back.countdown.left + 999) // 1000} s left"

    def items(self) -> list[Item]:
        back = self._back
        resume: Item = ("Resume", lambda: back)
        if not isinstance(back, Build):
            return [resume, ("End attempt", back.end)]
        turn = back.game.turn

        def take_back() -> Screen:
            turn.take_back(back.dealer)
            return back.or_end()

        def replace() -> Screen:
            turn.replace(back.dealer)
            return back.or_end()

        items = [resume, ("Take back last card", take_back)] if BUILT in turn.marks else [resume]
        return items + [("Replace this card", replace), ("End turn", back.end)]
