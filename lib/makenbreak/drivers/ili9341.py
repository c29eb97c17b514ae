"""The ILI9341: 240 columns and 320 rows. Its panels are wired from right to left, in BGR order."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Pair = tuple[int, int]

HERTZ = 31_250_000
TRAITS = True, False, True  # mirrored, inverted, BGR


def margins(columns: int, rows: int, offset: Pair | None) -> tuple[Pair, Pair]:
    """The columns and rows before the glass, and all those without glass."""
    return offset or (0, 0), (240 - columns, 320 - rows)


def driver() -> Any:
    from adafruit_ili9341 import ILI9341  # here, so that the ring can report it missing

    return ILI9341
