"""The box's one clock, in milliseconds. It neither wraps nor jumps, as a board's own does."""

from supervisor import ticks_ms

# A board's clock wraps at a multiple of this, and a SAMD51's can jump ahead by one.
PERIOD_MS = 1 << 21
LONGEST_STEP_MS = 30_000  # the box looks at the clock far more often, so more is a jump too

_time = _last_ticks = 0


def now_ms() -> int:
    global _time, _last_ticks
    ticks = ticks_ms()
    _time += _between(_last_ticks, ticks)
    _last_ticks = ticks
    return _time


def time_of(stamp: int) -> int:
    """Of something that the board's own clock has stamped a moment ago."""
    return now_ms() - _between(stamp, _last_ticks)


def _between(earlier: int, later: int) -> int:
    ms = (later - earlier) % PERIOD_MS
    return ms if ms < LONGEST_STEP_MS else 0
