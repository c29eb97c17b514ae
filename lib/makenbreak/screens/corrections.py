"""Correcting a turn's result."""

from __future__ import annotations

from makenbreak.cards.deck import TEN
from makenbreak.game.turn import BUILT, OPEN
from makenbreak.screens.base import GameScreen, Screen
from makenbreak.screens.gallery import Gallery
from makenbreak.ui.colours import MIST
from makenbreak.ui.faces import draw_face

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.screens.menu import Item


class Corrections(Gallery):
    """Goes through the turn's cards from the last, which is the likeliest to be wrong."""

    name = "correct"
    title = "Correct the turn"

    def __init__(self, back: GameScreen) -> None:
        super().__init__(back.box)
        self._back, self._game = back, back.game
        self._places = list(range(len(back.game.turn.cards) - 1, -1, -1))
        back.deaf_ms = 0

    def items(self) -> list[Item]:
        items: list[Item] = [(self._label(place), self._correct) for place in self._places]
        return items + [("Back", lambda: self._back)]

    def explain(self, top: int, bottom: int) -> None:
        page, deck = self.page, self._game.deck
        if self.at == len(self._places):
            page.paragraph("Leave the result as it is.", top, bottom, MIST)
            return
        card = deck.card(self._game.turn.cards[self._places[self.at]])
        height = bottom - top - 4 * page.unit
        width = min(page.width, height * 4 // 3)
        area = (page.width - width) // 2, top + 2 * page.unit, width, height
        draw_face(page, card, deck.blocks, area)

    def _label(self, place: int) -> str:
        turn, deck = self._game.turn, self._game.deck
        card, mark = turn.cards[place], turn.marks[place]
        if mark == OPEN:
            return f"Done in time: +{deck.points(card)}"
        what = "bonus" if deck.kind(card) == TEN else "card"
        verb, sign = ("Strike", "-") if mark == BUILT else ("Count", "+")
        return f"{verb} {what}: {sign}{deck.points(card)}"

    def _correct(self) -> Screen:
        self._game.turn.correct(self._places[self.at])
        self.box.memory.save()
        return self._back
