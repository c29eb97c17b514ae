"""What the screens that run against the clock have in common."""

from __future__ import annotations

import gc

from adafruit_ticks import ticks_diff, ticks_ms

from makenbreak.app.loading import load_for_menus
from makenbreak.cards.deck import PASS_LEFT, TEN, Card
from makenbreak.drivers.button import TAP
from makenbreak.drivers.countdown import Countdown
from makenbreak.drivers.ring import FULL, time_colour
from makenbreak.drivers.sound import START
from makenbreak.game.turn import WAITING
from makenbreak.screens.base import GameScreen, Screen, game_screen
from makenbreak.ui.canvas import CENTRE
from makenbreak.ui.colours import DUSK, GOLD, MIST, NIGHT, RED, WHITE
from makenbreak.ui.faces import draw_face
from makenbreak.ui.font import GLYPH_HEIGHT
from makenbreak.ui.pictograms import TABLE_RULE, WORDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.app.box import Box

DOUBLE_TAP_MS = 500
HURRY_SECONDS = 5
TIDY_UNTIL_MS = 100


class Timed(GameScreen):
    """A card, with its points, the points so far and the seconds left beside it."""

    hold_does = "pause"
    hold_ms = 1000
    card: Card

    def __init__(self, box: Box, seconds: int) -> None:
        super().__init__(box)
        self.countdown = box.countdown = Countdown(seconds, box.ring, box.sound)
        unit = self.page.unit
        self._side = max(30 * unit, self.page.width // 5)
        self._middle = self.page.width - self._side // 2
        self._bar = 0 if box.ring.tells_time else 6 * unit
        self._row = self.page.bottom // 3
        self._badge = (self._row - 26 * unit) // 2
        self._card_at = 0

    def end(self) -> Screen:
        """Stops the clock and moves on. Subclasses first tell the rules."""
        self.box.countdown = None
        return game_screen(self.box)

    def draw(self) -> None:
        self.page.clear()
        unit = self.page.unit
        x = self._middle - 12 * unit
        self.canvas.rounded(x, self._badge, 24 * unit, 26 * unit, 6 * unit, GOLD)
        for row, label in ((1, "score"), (2, "time")):
            self.canvas.text(label, self._middle, row * self._row, 1, MIST, NIGHT, CENTRE)
        self._seconds_shown = self._bar_shown = -1
        self.draw_card()
        self._draw_time()

    def shown(self) -> None:
        if self.countdown.left == self.countdown.total:
            self.box.sound.blip(START)
        self.countdown.run()
        self.announce()

    def announce(self) -> None:
        self._card_at = ticks_ms()
        super().shown()
        self._tidy()

    def hears(self, gesture: int, began: int) -> bool:
        too_soon = gesture == TAP and ticks_diff(began, self._card_at) < DOUBLE_TAP_MS
        return self.countdown.in_time(began) and not too_soon

    def hold(self) -> Screen | None:
        if not self.countdown.left:
            return None
        self.countdown.running = False
        load_for_menus()
        from makenbreak.screens.pause import Pause

        return Pause(self)

    def tick(self) -> Screen | None:
        began = self.box.button.began
        # A press that began in time may yet end as a tap.
        if self.countdown.left or began is not None and self.countdown.in_time(began):
            self._draw_time()
            return None
        return self.end()

    def draw_card(self) -> None:
        page, unit = self.page, self.page.unit
        top = self._bar + unit
        area = unit, top, page.width - self._side - unit, page.bottom - top - unit
        draw_face(page, self.card, self.game.deck.blocks, area, self._words())
        points, y = str(self.card.points), self._badge + unit
        self.canvas.text(points, self._middle, y, 2 * unit, NIGHT, GOLD, CENTRE)
        self._draw_number(self.game.turn.points(), 1, self.colour)
        tens = self.game.turn.marks.count(WAITING)
        if tens and self.card.kind != TEN:
            badge = "10" if tens == 1 else f"10x{tens}"
            self.canvas.rounded(unit, top, (6 * len(badge) + 4) * unit, page.line, 2 * unit, RED)
            self.canvas.text(badge, 3 * unit, top, unit, WHITE, RED)

    def _tidy(self) -> None:
        """Collects garbage while nobody waits, or it would happen in the next card."""
        self.box.pulse()
        if self.countdown.left > TIDY_UNTIL_MS:
            gc.collect()
            self.box.pulse()

    def _words(self) -> str:
        kind, game = self.card.kind, self.game
        if kind not in WORDS:
            return ""
        words = WORDS[kind].format(self.name_of(game.left)) + ",\n" + TABLE_RULE
        if kind == PASS_LEFT and game.left == game.presser:
            words += f"\n{self.builder} taps"
        return words

    def _draw_number(self, number: int, row: int, ink: int) -> None:
        y = row * self._row + GLYPH_HEIGHT - 1
        scale = self.page.fit(str(number), self._side - 4, 2 * self.page.unit)
        left = self.page.width - self._side
        self.canvas.fill(left, y, self._side, 2 * self.page.line, NIGHT)
        self.canvas.text(str(number), self._middle, y, scale, ink, NIGHT, CENTRE)

    def _draw_time(self) -> None:
        left, total = self.countdown.left, self.countdown.total
        seconds = (left + 999) // 1000
        if seconds != self._seconds_shown:
            self._seconds_shown = seconds
            self._draw_number(seconds, 2, WHITE if seconds > HURRY_SECONDS else 0xFF5040)
            self._tidy()
        if self._bar:
            unit = self.page.unit
            room = self.page.width - self._side - unit
            width = room * left // total
            if width != self._bar_shown:
                self._bar_shown = width
                height = self._bar - unit
                self.canvas.fill(unit, unit, width, height, time_colour(left * FULL // total))
                self.canvas.fill(unit + width, unit, room - width, height, DUSK)
