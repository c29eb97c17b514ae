"""One picture after another, with no clock and no score."""

from __future__ import annotations

from makenbreak.cards.deck import in_language
from makenbreak.drivers.button import TAP
from makenbreak.drivers.clock import now_ms
from makenbreak.drivers.ring import glow
from makenbreak.game.exercises import LIT_MS
from makenbreak.game.modes import FULL, OUTLINE
from makenbreak.screens import DOUBLE_TAP_MS, Screen
from makenbreak.screens.routes import AGAIN, SHOW_ME, STICKER, go
from makenbreak.ui.colours import PLAYER_COLOURS
from makenbreak.ui.faces import draw_face, draw_page_of_paper
from makenbreak.ui.tunes import rising

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.game.exercises import Exercises
    from makenbreak.screens.routes import Route


class Practice(Screen):
    name = "build"
    tap_does = "do_built"
    hold_does = "do_show_me"
    lit_ms = LIT_MS
    is_menu = reloads = False

    def open(self, exercises: Exercises) -> None:
        self.exercises = exercises

    def draw(self) -> None:
        exercises, self._card_at = self.exercises, now_ms()
        self.ring.show(glow(PLAYER_COLOURS[exercises.person.colour]))
        card, area = exercises.deck.card(exercises.card), draw_page_of_paper(self.page)
        name = "⭐ " * exercises.is_for_a_star + in_language(card.name, self.words.language)
        hidden = OUTLINE if exercises.is_for_a_star else FULL
        draw_face(self.page, card, exercises.deck, area, caption=name, hidden=hidden)

    def details(self) -> str:
        line = f"player=1 round=1 card={self.exercises.card + 1}"
        return line + " outline=1" * self.exercises.is_for_a_star

    def hears(self, gesture: str, began: int) -> bool:
        return gesture != TAP or began - self._card_at >= DOUBLE_TAP_MS

    def tap(self) -> Route:
        from makenbreak.storage.decks import open_figures

        exercises = self.exercises
        figures = open_figures(self.state.shelf) if exercises.pile else exercises.deck
        figure = exercises.built(figures, self.state.people)
        if figures and figure is not None:
            return go(STICKER, figures=figures, figure=figure, exercises=exercises)
        self.at += 1
        self.sound.play(rising(self.at % 8))
        return AGAIN

    def hold(self) -> Route:
        return go(SHOW_ME, exercises=self.exercises)
