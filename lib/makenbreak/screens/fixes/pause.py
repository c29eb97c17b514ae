"""The menu that stops the clock."""

from __future__ import annotations

from makenbreak.cards.deck import TEN, TILTED
from makenbreak.game.turn import BUILT
from makenbreak.screens import BACK, GAME
from makenbreak.screens.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.drivers.countdown import Countdown
    from makenbreak.screens import Route
    from makenbreak.screens.menu import Item


class Pause(Menu):
    """Hides a picture, and explains an extreme card."""

    name = "pause"
    needs = ("countdown",)
    saves = False  # the countdown is not over
    countdown: Countdown

    def open(self, card: int) -> None:
        self._card = card
        self.pictured = self.game.deck.kind(card) > TILTED

    def heading(self) -> str:
        return "⏸ " + self.words("paused", (self.countdown.left + 999) // 1000)

    def items(self) -> list[Item]:
        items = [self.entry("resume", "▶", BACK)]
        if self.game.deck.kind(self._card) == TEN:
            return items + [self.entry("end_attempt", "⚑", self._end_attempt)]
        if BUILT in self.game.turn.marks:
            items.append(self.entry("take_back_last_card", "↶", self._take_back))
        return items + [
            self.entry("replace_this_card", "↻", self._replace),
            self.entry("end_turn", "⚑", self._end_turn),
        ]

    def explain(self, top: int, bottom: int) -> None:
        if self.pictured:
            from makenbreak.ui.example import draw_example  # a plain pause is quicker without

            page, deck = self.page, self.game.deck
            draw_example(
                page, deck.card(self._card), deck, (3 * page.unit, top, page.inner, bottom - top)
            )

    def key(self, meaning: str) -> Route | None:
        return BACK if meaning == "pause" else super().key(meaning)

    def _take_back(self) -> Route:
        self.game.turn.take_back()
        return BACK

    def _replace(self) -> Route:
        self.game.turn.replace(self.countdown.left)
        return self._end_turn() if self.game.turn.open_card is None else BACK

    def _end_turn(self) -> Route:
        self.game.end_turn()
        return GAME

    def _end_attempt(self) -> Route:
        self.game.turn.settle_bonus(False)
        return GAME
