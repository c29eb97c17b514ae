"""Runs all motion from the loop, a step at a time, so that a press never waits for it.

A motion is a generator. Each step draws what has moved, and yields the milliseconds to the next.
"""

from __future__ import annotations

from adafruit_ticks import ticks_add, ticks_diff, ticks_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    Steps = Iterator[int]

FRAME_MS = 30
HURRY_AFTER_MS = 2500  # then nothing waits any more, so that even a slow board is done in 3 s
WHOLE = 256
NEXT_PART = -1  # in place of a wait: the motion has done with the code that it has imported


class Motion:
    steps: Steps | None = None

    def start(self, steps: Steps | None) -> None:
        self.steps = steps
        self.began = self._due = ticks_ms()

    def advance(self) -> bool:
        """Says whether a part has ended."""
        now, wait = ticks_ms(), 0
        if self.steps and ticks_diff(now, self._due) >= 0:
            try:
                wait = next(self.steps)
            except StopIteration:
                self.steps = None
            self._due = ticks_add(now, min(wait, HURRY_AFTER_MS - ticks_diff(now, self.began)))
        return wait == NEXT_PART


def glide(ms: int) -> Iterator[int]:
    """How far along it is, up to WHOLE. It goes by the clock: a slow board has fewer frames."""
    began, share = ticks_ms(), 0
    while share < WHOLE:
        share = min(WHOLE, (ticks_diff(ticks_ms(), began) + FRAME_MS) * WHOLE // ms)
        yield share
