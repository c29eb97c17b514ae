"""Keeps a board's heap usable. Its collector never moves things, so gaps only get shorter."""

from __future__ import annotations

import gc
import sys

LEFT_TO_THE_SYSTEM = 12_000  # bytes
ROOM_TO_DRAW = 1800  # in one piece, for labels


def has_free(size: int) -> bool:
    return bool(gc.mem_free() >= size)  # type: ignore[attr-defined]


def open_heap() -> list[None]:
    """CircuitPython enlarges its heap only when that is full, so it collects garbage very often.

    A huge list makes it grow at once, and the emptied list keeps it from shrinking again.
    """
    size = gc.mem_free() - LEFT_TO_THE_SYSTEM  # type: ignore[attr-defined]
    while True:
        try:
            anchor: list[None] = [None] * (size // 4)
            anchor.clear()
            anchor.extend([None] * 8)  # a single block would not count
            return anchor
        except MemoryError:
            size -= 1000


def load_later_names() -> None:
    """The names stay, and the module that brought them goes."""
    package = __import__("makenbreak.later_names")
    del sys.modules["makenbreak.later_names"], package.later_names
    gc.collect()


def reserve(size: int = ROOM_TO_DRAW) -> list[None]:
    """Keeps a gap in the heap free of lasting things, until the result is cleared.

    Merely letting go of it would not do: a board takes any stale word for a pointer.
    """
    try:
        return [None] * (size // 4)
    except MemoryError:
        return []
