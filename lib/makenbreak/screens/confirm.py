"""The question before a game is thrown away."""

from __future__ import annotations

from makenbreak.screens.menu import Menu
from makenbreak.ui.colours import MIST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from makenbreak.screens.base import Screen
    from makenbreak.screens.menu import Item


class Confirm(Menu):
    def __init__(self, back: Screen, question: str, yes: str, action: Callable[[], Screen]) -> None:
        super().__init__(back.box)
        self.title = question
        self._choices: list[Item] = [("Back", lambda: back), (yes, action)]

    def items(self) -> list[Item]:
        return self._choices

    def draw(self) -> None:
        super().draw()
        top = self.page.top + 3 * self.page.line
        self.page.paragraph("The scores of this game will be lost.", top, self.page.bottom, MIST)
