"""The ST7789: 240 columns and 320 rows of memory, of which small panels show a part."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Pair = tuple[int, int]

HERTZ = 31_250_000  # twice this is the panel's very limit, and too much for jumper wires
TRAITS = False, True, False  # mirrored, inverted, BGR


def margins(columns: int, rows: int, offset: Pair | None) -> tuple[Pair, Pair]:
    """The columns and rows before the glass, and all those without glass."""
    hidden = 240 - columns, 320 - rows
    usual = (0, 0) if columns == rows == 240 else (hidden[0] // 2, hidden[1] // 2)
    return offset or usual, hidden


def driver() -> Any:
    import adafruit_st7789 as library  # here, so that the ring can report it missing

    # It waits 150 ms where the datasheet asks for 120, and twice 500 ms where that asks for 5.
    if hasattr(library, "_INIT_SEQUENCE"):
        sequence = library._INIT_SEQUENCE.replace(b"\x01\x80\x96", b"\x01\x80\x78")
        library._INIT_SEQUENCE = sequence.replace(b"\x80\xff", b"\x80\x0a")
    return library.ST7789
