"""The ST7735. Some panels have 132 columns and 162 rows of memory, with the glass in the middle."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Pair = tuple[int, int]

HERTZ = 24_000_000
TRAITS = False, False, False  # mirrored, inverted, BGR


def margins(columns: int, rows: int, offset: Pair | None) -> tuple[Pair, Pair]:
    """The columns and rows before the glass, and all those without glass."""
    offset = offset or (0, 0)
    return offset, (2 * offset[0], 2 * offset[1])


def driver() -> Any:
    from adafruit_st7735r import ST7735R  # here, so that the ring can report it missing

    return ST7735R
