"""A picture, block by block. Each waits for a tap, so that a child can build along."""

from __future__ import annotations

from makenbreak.cards.build_order import build_order
from makenbreak.game.exercises import LIT_MS
from makenbreak.screens import Screen
from makenbreak.screens.routes import PRACTICE, PRACTICE_MENU, UPDATED, go
from makenbreak.ui.colours import GHOST
from makenbreak.ui.faces import draw_face, draw_page_of_paper
from makenbreak.ui.tunes import CHIME, rising

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.game.exercises import Exercises
    from makenbreak.screens.routes import Route
    from makenbreak.ui.motion import Steps


class ShowMe(Screen):
    name = "show_me"
    tap_does = "do_next"
    hold_does = "do_menu"
    lit_ms = LIT_MS

    def open(self, exercises: Exercises) -> None:
        self._exercises, self._card = exercises, exercises.deck.card(exercises.card)
        self._order: list[int] = []

    def draw(self) -> None:
        self._area = draw_page_of_paper(self.page)
        self._draw_without([piece[0] for piece in self._card.pieces])

    def motion(self) -> Steps:
        """The outline is up by now, as finding the order can take a second."""
        if not self._order:
            self._show_block()
        yield 0

    def details(self) -> str:
        return f"card={self._exercises.card + 1} block={self.at + 1} of={len(self._card.pieces)}"

    def tap(self) -> Route:
        self.at += 1
        if self.at == len(self._card.pieces):
            return go(PRACTICE, exercises=self._exercises)
        self._show_block()
        return UPDATED

    def hold(self) -> Route:
        return go(PRACTICE_MENU, exercises=self._exercises)

    def _show_block(self) -> None:
        blocks, pulse = self._exercises.deck.blocks, self.page.canvas.pulse
        self._order = self._order or build_order(self._card, blocks, pulse)
        to_come = self._order[self.at + 1 :]
        self.sound.play(rising(self.at) if to_come else CHIME)
        self._draw_without(to_come)

    def _draw_without(self, hidden: list[int]) -> None:
        deck = self._exercises.deck
        draw_face(self.page, self._card, deck, self._area, hidden=hidden, shade=GHOST)
