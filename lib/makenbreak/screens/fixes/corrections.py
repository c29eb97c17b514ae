"""Correcting a turn's result."""

from __future__ import annotations

from makenbreak.cards.deck import TEN
from makenbreak.game.turn import BUILT, OPEN
from makenbreak.screens import GAME
from makenbreak.screens.menu import Menu
from makenbreak.ui.colours import MIST
from makenbreak.ui.faces import draw_face, draw_paper

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.screens import Route
    from makenbreak.screens.menu import Item

RESULT = GAME + (True,)  # with no wait for late presses


class Corrections(Menu):
    """Goes through the turn's cards from the last, which is the likeliest to be wrong."""

    name = "correct"
    title = "correct"
    pictured = True

    def items(self) -> list[Item]:
        return []  # a turn can have 250 cards, so each is made when it is shown

    def count(self) -> int:
        return len(self.game.turn.cards) + 1

    def item(self, index: int) -> Item:
        turn, deck = self.game.turn, self.game.deck
        if index == len(turn.cards):
            return self.entry("back", "←", RESULT)
        card, mark = turn.cards[-1 - index], turn.marks[-1 - index]
        name = ("strike_" if mark == BUILT else "count_") + (
            "bonus" if deck.kind(card) == TEN else "card"
        )
        name = "done_in_time" if mark == OPEN else name
        change, icon = ("-", "✕") if mark == BUILT else ("+", "✓")
        change += str(deck.points(card))
        return f"{name}_{change}", icon, self.words(name, change), self._correct

    def explain(self, top: int, bottom: int) -> None:
        page, deck, cards = self.page, self.game.deck, self.game.turn.cards
        if self.at == len(cards):
            page.paragraph(self.words("about_back"), top, bottom, MIST)
            return
        width = min(page.inner, (bottom - top) * 4 // 3)
        area = draw_paper(page.canvas, ((page.width - width) // 2, top, width, bottom - top))
        draw_face(page, deck.card(cards[-1 - self.at]), deck, area)

    def key(self, meaning: str) -> Route | None:
        return RESULT if meaning == "back" else super().key(meaning)

    def _correct(self) -> Route:
        self.game.turn.correct(len(self.game.turn.cards) - 1 - self.at)
        return RESULT
