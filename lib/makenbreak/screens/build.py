"""Building card after card."""

from __future__ import annotations

from makenbreak.drivers.sound import CHIME, SCORED
from makenbreak.game.turn import WAITING
from makenbreak.screens.base import Screen
from makenbreak.screens.timed import Timed
from makenbreak.ui.font import rehearse
from makenbreak.ui.pictograms import TABLE_RULE, WORDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.app.box import Box

LAST_CARD_MS = 150  # a card dealt later than this could not be seen, let alone built

rehearse("0123456789" + TABLE_RULE + "".join(WORDS.values()))


class Build(Timed):
    name = "build"
    tap_does = "built"

    def __init__(self, box: Box, seconds: int) -> None:
        super().__init__(box, seconds)
        self.dealer = self.game.start_turn()
        self._tens_heard = 0
        rehearse(self.name_of(self.game.left))

    def or_end(self) -> Screen:
        """This screen with the turn's open card, or the next one if the cards have run out."""
        index = self.game.turn.open_card
        if index is None:
            return self.end()
        self.card = self.game.deck.card(index)
        tens = self.game.turn.marks.count(WAITING)
        if tens > self._tens_heard:
            self.box.sound.play(CHIME)
        self._tens_heard = tens
        return self

    def details(self) -> str:
        return f"{super().details()} card={self.game.turn.cards[-1] + 1}"

    def tap(self) -> Screen | None:
        turn = self.game.turn
        if turn.open_card is None:
            return None
        turn.built()
        if self.countdown.left < LAST_CARD_MS:
            return None
        self.box.sound.play(SCORED)
        turn.deal(self.dealer)
        following = self.or_end()
        if following is not self:
            return following
        self.draw_card()
        self.announce()
        return None

    def hold(self) -> Screen | None:
        return None if self.game.turn.open_card is None else super().hold()

    def end(self) -> Screen:
        self.game.end_turn(self.dealer)
        return super().end()
