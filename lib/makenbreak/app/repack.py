"""Moves what the box remembers to the start of the free heap, by copying it.

A board's collector never moves things, so people, decks and games end up spread over the heap, and
leave no gap for code. Copies that are made just after a collection lie side by side.
"""

from __future__ import annotations

from makenbreak.game.modes import MODES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

TEXTS = str, bytes, bytearray
LARGEST_MOVED = 300  # bytes; there may be no gap for the copy of a longer thing


def repack(owners: list[Any]) -> None:
    """The owners stay where they are. Nothing else may still use what they hold."""
    copies = {id(thing): thing for thing in owners + MODES}
    moved = [_copy(owner.__dict__, copies) for owner in owners]
    for owner, values in zip(owners, moved):
        for name in values:
            setattr(owner, name, values[name])


def _copy(thing: Any, copies: dict[int, Any]) -> Any:
    """It makes next to no garbage, which would come between the copies."""
    kind = type(thing)
    if kind is list or kind is dict:
        copy: Any = thing.copy()
        for at in thing if kind is dict else range(len(thing)):
            copy[at] = _copy(thing[at], copies)
        return copy
    if kind in TEXTS and len(thing) < LARGEST_MOVED:
        return bytearray(thing) if kind is bytearray else thing * 1
    if kind is int or not getattr(kind, "__module__", "").startswith("makenbreak."):
        return thing
    if id(thing) not in copies:
        copy = copies[id(thing)] = object.__new__(kind)
        values = thing.__dict__
        for name in values:
            setattr(copy, name, _copy(values[name], copies))
    return copies[id(thing)]
