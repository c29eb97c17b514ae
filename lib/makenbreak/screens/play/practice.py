"""One picture after another, with no clock and no score."""

from __future__ import annotations

from makenbreak.cards.deck import in_language
from makenbreak.drivers.ring import glow
from makenbreak.game.exercises import Exercises
from makenbreak.game.pile import Pile
from makenbreak.screens import Screen
from makenbreak.screens.routes import PRACTICE_MENU, UPDATED, go
from makenbreak.storage.decks import next_deck
from makenbreak.ui.colours import PLAYER_COLOURS
from makenbreak.ui.faces import draw_face, draw_page_of_paper
from makenbreak.ui.tunes import rising

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.screens.routes import Route


class Practice(Screen):
    name = "build"
    tap_does = "do_next"
    hold_does = "do_help"

    def open(self, exercises: Exercises | None = None) -> None:
        state, self._person = self.state, self.state.setup.players[0]
        self._exercises = exercises or Exercises(
            Pile(next_deck(state)[1], state.chance), state.setup.mode, self._person.level
        )

    def draw(self) -> None:
        self.ring.show(glow(PLAYER_COLOURS[self._person.colour]))
        self._area = draw_page_of_paper(self.page)
        self._draw_card()

    def details(self) -> str:
        return f"player=1 round=1 card={self._exercises.card + 1}"

    def tap(self) -> Route:
        self.at += 1
        self.sound.play(rising(self.at % 8))
        self._exercises.deal()
        self._draw_card()
        return UPDATED

    def hold(self) -> Route:
        return go(PRACTICE_MENU, exercises=self._exercises)

    def _draw_card(self) -> None:
        deck = self._exercises.deck
        card = deck.card(self._exercises.card)
        name = in_language(card.name, self.words.language)
        draw_face(self.page, card, deck, self._area, caption=name)
