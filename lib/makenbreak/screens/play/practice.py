"""One picture after another, with no clock and no score."""

from __future__ import annotations

from makenbreak.cards.deck import in_language
from makenbreak.drivers.ring import glow
from makenbreak.game.exercises import LIT_MS, Exercises
from makenbreak.game.pile import Pile
from makenbreak.screens import Screen
from makenbreak.screens.routes import SHOW_ME, UPDATED, go
from makenbreak.storage.decks import next_deck
from makenbreak.ui.colours import PLAYER_COLOURS
from makenbreak.ui.faces import draw_face, draw_page_of_paper
from makenbreak.ui.tunes import rising

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.game.modes import Mode
    from makenbreak.game.people import Person
    from makenbreak.screens.routes import Route


class Practice(Screen):
    name = "build"
    tap_does = "do_next"
    hold_does = "do_show_me"
    lit_ms = LIT_MS

    def open(
        self,
        exercises: Exercises | None = None,
        person: Person | None = None,
        mode: Mode | None = None,
    ) -> None:
        if not exercises:
            assert person and mode
            exercises = Exercises(Pile(next_deck(self.state)[1], self.state.chance), mode, person)
        self._exercises = exercises

    def draw(self) -> None:
        self.ring.show(glow(PLAYER_COLOURS[self._exercises.person.colour]))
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
        return go(SHOW_ME, exercises=self._exercises)

    def _draw_card(self) -> None:
        deck = self._exercises.deck
        card = deck.card(self._exercises.card)
        name = in_language(card.name, self.words.language)
        draw_face(self.page, card, deck, self._area, caption=name)
