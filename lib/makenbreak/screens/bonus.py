"""The ten-block attempt that a 10 card earns."""

from __future__ import annotations

from makenbreak.cards.deck import TEN
from makenbreak.drivers.sound import CHIME
from makenbreak.game.rules import BONUS_POSITION
from makenbreak.game.turn import WAITING
from makenbreak.screens.base import LATE_PRESS_MS, GameScreen, Screen
from makenbreak.screens.timed import Timed
from makenbreak.ui.colours import GOLD, NIGHT
from makenbreak.ui.pictograms import TABLE_RULE, WORDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.app.box import Box


class BonusReady(GameScreen):
    name = "bonus_ready"
    tap_does = "start"
    hold_does = "menu"
    deaf_ms = LATE_PRESS_MS

    def draw(self) -> None:
        page = self.page
        self.clear()
        page.heading("Bonus: " + self.builder, self.colour, NIGHT)
        page.say("+5 points", page.top, GOLD, 2)
        words = f"{WORDS[TEN]} in\n{self._seconds()} seconds,\n{TABLE_RULE}.\nFalls? Try again!"
        page.paragraph(words, page.top + 2 * page.line, page.bottom)

    def tap(self) -> Screen:
        return Bonus(self.box, self._seconds())

    def _seconds(self) -> int:
        return self.box.settings.seconds[BONUS_POSITION - 1]


class Bonus(Timed):
    name = "bonus"
    tap_does = "it stands"

    def __init__(self, box: Box, seconds: int) -> None:
        super().__init__(box, seconds)
        turn = self.game.turn
        self.card = self.game.deck.card(turn.cards[turn.marks.index(WAITING)])
        self._stands = False

    def tap(self) -> Screen:
        self._stands = True
        self.box.sound.blip(CHIME)
        return self.end()

    def end(self) -> Screen:
        self.game.turn.settle_bonus(self._stands)
        return super().end()
