"""The menu that stops the clock."""

from __future__ import annotations

from makenbreak.cards.deck import TEN, TILTED
from makenbreak.game.turn import BUILT
from makenbreak.screens.items import sound_item
from makenbreak.screens.menu import Item, Menu
from makenbreak.screens.routes import back, go_on

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.screens.routes import Route


class Pause(Menu):
    """Hides a picture, and explains an extreme card."""

    name = "pause"

    def open(self, card: int) -> None:
        self._card = card
        self.pictured = self.game.deck.kind(card) > TILTED

    def heading(self) -> str:
        return "⏸ " + self.words("paused", (self.parts.countdown.left + 999) // 1000)

    def items(self) -> list[Item]:
        items, sound = [Item("resume", "▶", back())], sound_item(self.state)
        if self.game.deck.kind(self._card) == TEN:
            return items + [Item("end_attempt", "🏁", self._end_attempt), sound]
        if BUILT in self.game.turn.marks:
            items.append(Item("take_back_last_card", "↺", self._take_back))
        return items + [
            Item("replace_this_card", "↻", self._replace),
            Item("end_turn", "🏁", self._end_turn),
            sound,
        ]

    def explain(self, top: int, bottom: int) -> None:
        if self.pictured:
            from makenbreak.ui.example import draw_example  # a plain pause is quicker without

            page, deck = self.page, self.game.deck
            area = 3 * page.unit, top, page.inner, bottom - top
            draw_example(page, deck.card(self._card), deck, area)

    def key(self, meaning: str) -> Route | None:
        return back() if meaning == "pause" else super().key(meaning)

    def _take_back(self) -> Route:
        self.game.turn.take_back()
        return back()

    def _replace(self) -> Route:
        self.game.turn.replace(self.parts.countdown.left)
        return self._end_turn() if self.game.turn.open_card is None else back()

    def _end_turn(self) -> Route:
        self.game.end_turn()
        return go_on()

    def _end_attempt(self) -> Route:
        self.game.turn.settle_bonus(False)
        return go_on()
