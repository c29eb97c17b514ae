"""Tunes that play while the loop goes on. A tune is hertz, milliseconds, hertz, and so on."""

from __future__ import annotations

from adafruit_ticks import ticks_add, ticks_diff

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.drivers.buzzer import Tone

# High notes, because a piezo is nearly silent on low ones.
C, E, G, TOP_C, TOP_E = 1047, 1319, 1568, 2093, 2637

OFF, QUIET, ON = range(3)

CLICK = (3000, 12)
TICK = (1760, 25)
RATTLE = (700, 15)
LANDED = (G, 50, TOP_C, 110)
START = (C, 70, TOP_C, 160)
CHIME = (G, 70, TOP_C, 70, TOP_E, 70, TOP_C, 70, TOP_E, 200)
TIME_UP = (2400, 350, 1200, 150, 2400, 350, 1200, 150, 2400, 350, 600, 300)
TIE = (G, 140, 0, 60, G, 140, 0, 60, TOP_C, 350)
FANFARE = (
    C, 130, E, 130, G, 130, TOP_C, 260, G, 130, TOP_C, 260, 0, 80,
    1760, 130, 1976, 130, TOP_C, 130, 2349, 130, TOP_E, 520,
)  # fmt: skip
TROUBLE = (880, 150, 660, 300)
NEXT_TIME = (E, 120, C, 120, G, 260)
LAST_ROUND = (C, 90, 0, 50, C, 90, 0, 50, G, 240, 0, 120)
HIGHEST_STEP = 12


def rising(step: int) -> tuple[int, ...]:
    """Two notes that are higher with each step."""
    hertz = 880 + 110 * min(step, HIGHEST_STEP)
    return hertz, 45, hertz * 3 // 2, 90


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
