"""Tunes that play while the loop goes on. A tune is hertz, milliseconds, hertz, and so on."""

from __future__ import annotations

from adafruit_ticks import ticks_add, ticks_diff

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.drivers.buzzer import Tone

OFF, QUIET, ON = range(3)

CLICK = (3000, 12)
TICK = (1760, 25)
TIME_UP = (2400, 350, 1200, 150, 2400, 350, 1200, 150, 2400, 350, 600, 100)


class Sound:
    def __init__(self, tone: Tone) -> None:
        self._tone = tone
        self._tune: tuple[int, ...] = ()
        self._at = self._due = 0
        self.level = ON

    @property
    def playing(self) -> bool:
        return bool(self._tune)

    def play(self, tune: tuple[int, ...], always: bool = False) -> None:
        """From the next update on."""
        if always or self.level == ON or self.level == QUIET and tune in (TICK, TIME_UP):
            self._tune, self._at = tune, 0

    def blip(self, tune: tuple[int, ...]) -> None:
        """Plays unless that would cut a tune short."""
        if len(self._tune) <= 2:
            self.play(tune)

    def update(self, now: int) -> None:
        if not self._tune or self._at and ticks_diff(now, self._due) < 0:
            return
        if self._at == len(self._tune):
            self._tune = ()
            self._tone(0)
            return
        self._tone(self._tune[self._at])
        self._due = ticks_add(now, self._tune[self._at + 1])
        self._at += 2
