"""The screens that run against the clock."""

from __future__ import annotations

from makenbreak.game.turn import BUILT, WAITING
from makenbreak.screens.routes import UPDATED
from makenbreak.screens.timed import Timed
from makenbreak.ui.tunes import CHIME, rising

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.screens.routes import Route

LAST_CARD_MS = 150  # a card dealt later than this could not be seen, let alone built


class Build(Timed):
    name = "build"
    tap_does = "do_built"

    def card(self) -> int:
        return self.game.turn.cards[-1]

    def details(self) -> str:
        return f"{super().details()} card={self.card() + 1}"

    def shown(self) -> None:
        if self.game.turn.marks[-2:-1] == [WAITING]:
            self.sound.play(CHIME)
        super().shown()

    def tap(self) -> Route | None:
        turn, left = self.game.turn, self.countdown.left
        if turn.open_card is None:
            return None
        self.gain = self.game.deck.points(turn.open_card) * turn.times
        turn.built(left)
        if left < LAST_CARD_MS:
            return None
        turn.deal(left)
        self.sound.play(CHIME if turn.marks[-1] == WAITING else rising(turn.marks.count(BUILT)))
        if turn.open_card is None:
            return self.finish()
        self.draw_card()
        return UPDATED

    def hold(self) -> Route | None:
        return None if self.game.turn.open_card is None else super().hold()

    def end(self) -> None:
        self.game.end_turn()


class Bonus(Timed):
    name = "bonus"
    tap_does = "do_stands"
    stands = False

    def card(self) -> int:
        return self.game.turn.cards[self.game.turn.marks.index(WAITING)]

    def tap(self) -> Route:
        self.sound.blip(CHIME)
        self.stands = True
        return self.finish()

    def end(self) -> None:
        self.game.turn.settle_bonus(self.stands)
