"""The die tumbles."""

from __future__ import annotations

from adafruit_ticks import ticks_diff, ticks_ms

from makenbreak.drivers.ring import spin
from makenbreak.drivers.sound import LANDED, RATTLE
from makenbreak.screens.base import GameScreen, Screen
from makenbreak.screens.ready import Ready
from makenbreak.ui.colours import NIGHT
from makenbreak.ui.die import die_centre, draw_die

# The die bounces in from the left: until when each frame lasts, and its offset from rest.
TUMBLE = (
    (90, -36, -4), (180, -28, 4), (280, -20, 10), (390, -13, 2),
    (510, -8, -2), (650, -4, 6), (810, 2, 2), (980, 4, 0),
)  # fmt: skip


class Roll(GameScreen):
    """The moving part of the ready screen, so it has no console line of its own."""

    def draw(self) -> None:
        self._began, self._frame = ticks_ms(), -1
        self._covered = 0, 0, 0, 0
        self.page.clear()
        self.page.say(self.builder + " rolls", self.page.bottom - 14 * self.page.unit, self.colour)
        self.box.ring.show(spin)

    def shown(self) -> None:
        pass

    def hears(self, gesture: int, began: int) -> bool:
        return False

    def tick(self) -> Screen | None:
        if self._frame >= 0 and ticks_diff(ticks_ms(), self._began) < TUMBLE[self._frame][0]:
            return None
        self._frame += 1
        if self._frame == len(TUMBLE):
            self.box.sound.play(LANDED)
            return Ready(self.box)
        self.box.sound.blip(RATTLE)
        unit, (x, y) = self.page.unit, die_centre(self.page)
        _, across, down = TUMBLE[self._frame]
        x, y = x + across * unit, y + down * unit
        self.canvas.fill(*self._covered, NIGHT)
        face = (self.game.die + self._frame) % 3 + 1
        draw_die(self.page, face, x, y, self._frame % 2 == 1)
        left = max(0, x - 28 * unit)
        self._covered = left, y - 28 * unit, x + 28 * unit - left, 56 * unit
        return None
