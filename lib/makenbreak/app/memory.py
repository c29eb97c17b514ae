"""The one rule for memory, on every board: code stays until its room is needed.

No board has room for all of the firmware. docs/performance.md says how the sizes were measured.
"""

from __future__ import annotations

import builtins
import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import ModuleType
    from typing import Any

# All in bytes.
LARGEST_HEAP = 200_000  # more would only make each collection slower
LEFT_TO_THE_SYSTEM = 12_000
ROOM_TO_DRAW = 10_000  # for one drawing or one save, with the code that it loads
ROOM_FOR_A_SCREEN = 20_000  # the same, and the screen's own code
GAP_FOR_A_SCREEN = 3000  # the part of that which should be in one piece
ROOM_FOR_A_TURN = 34_000  # with so much, no card waits for its code or for a collection
ROOM_TO_PLAY, ROOM_A_SEAT, ROOM_A_CARD = 19_500, 500, 2

EMPTIED = ".screens.", ".ui.", ".storage.", ".cards."  # nothing from these outlasts its module


def open_heap() -> list[None]:
    """CircuitPython enlarges its heap only when that is full, so it collects garbage very often.

    A huge list makes it grow at once, and the emptied list keeps it from shrinking again.
    """
    size = min(LARGEST_HEAP, _free() - LEFT_TO_THE_SYSTEM)
    while size > 0:
        try:
            anchor: list[None] = [None] * (size // 4)
            anchor.clear()
            anchor.extend([None] * 8)  # a single block would not count
            return anchor
        except MemoryError:
            size -= 1000
    raise MemoryError


def load_later_names() -> None:
    """The names stay, and the module that brought them goes."""
    __import__("makenbreak.later_names")
    forget("makenbreak.later_names")
    gc.collect()


class Memory:
    """It sees every import from now on. What those load may be dropped again."""

    def __init__(self) -> None:
        self.pulse: Callable[[], None] = lambda: None  # after each import and each collection
        self._room = 0
        self._screens = ""  # the file of the screen that is open
        self._needs: dict[str, list[str]] = {}  # each module that may go, and those it imports
        self._imports: list[str] | None = None  # those of the module that is being loaded
        self._plain_import = builtins.__import__
        builtins.__import__ = self._import  # type: ignore[assignment]

    def keep_all(self) -> None:
        """What is loaded now stays for good, and the rest of the heap is the room for a game."""
        self._needs = {}
        gc.collect()
        self._room = _free()

    def most_seats(self, cards: int) -> int:
        """That a game with a deck of this size has room for."""
        return (self._room - ROOM_TO_PLAY - ROOM_A_CARD * cards) // ROOM_A_SEAT

    def load(self, name: str) -> ModuleType:
        """For one job. Nothing may be moving on the screen."""
        if name not in sys.modules:
            self.make_room()
            self._import(name)
        return sys.modules[name]

    def make_room_for_screens(self, name: str, owners: list[object]) -> None:
        """The last screen must have been closed. What the `owners` hold may be moved."""
        if name not in sys.modules:
            self.make_room(ROOM_FOR_A_SCREEN)  # first without what the last one drew with
            self._screens = ""
            self.make_room(ROOM_FOR_A_SCREEN)
            if not self._needs and not _has_gap():
                repack = self.load("makenbreak.app.repack").repack
                self.collect()
                repack(owners)
                self.drop_all()

    def load_screens(self, name: str) -> ModuleType:
        self._import(name)
        self._screens = name
        return sys.modules[name]

    def load_ahead(self, name: str) -> bool:
        """Only into room that is free. Says whether there is room for more."""
        if name not in sys.modules and self._has_free(ROOM_FOR_A_SCREEN):
            self._import(name)
        return name in sys.modules and self._has_free(ROOM_FOR_A_SCREEN)

    def make_room(self, size: int = ROOM_TO_DRAW) -> None:
        """If less is free, all that the open screen does not import goes. Nothing may be moving."""
        if _free() < size:
            needed = [self._screens]
            for name in needed:
                needed += [other for other in self._needs.get(name, ()) if other not in needed]
            unused = [name for name in self._needs if name not in needed]
            if unused and not self._has_free(size):
                self._drop(unused)

    def drop_all(self) -> None:
        """No screen may be open."""
        self._screens = ""
        self._drop(list(self._needs))

    def collect(self) -> None:
        self.pulse()
        gc.collect()
        self.pulse()

    def _drop(self, names: list[str]) -> None:
        for name in names:
            del self._needs[name]
            forget(name)
        self.collect()

    def _has_free(self, size: int) -> bool:
        if _free() < size:
            self.collect()
        return _free() >= size

    def _import(self, *arguments: Any) -> ModuleType:
        name, importer = arguments[0], self._imports
        if name in sys.modules or name.split(".")[0] not in ("makenbreak", "boards"):
            module = self._plain_import(*arguments)
        else:
            imports: list[str] = []
            self._imports = imports
            try:
                module = self._plain_import(*arguments)
            finally:
                self._imports = importer
            self._needs[name] = imports
            self.pulse()
        if importer is not None and name in self._needs:
            importer.append(name)
        return module


def _has_gap() -> bool:
    try:
        ([None] * (GAP_FOR_A_SCREEN // 4)).clear()
    except MemoryError:
        return False
    return True


def _free() -> int:
    return int(gc.mem_free())  # type: ignore[attr-defined]


def forget(name: str) -> None:
    """Drops a module. Whoever still holds something of it must not use that."""
    dropped = sys.modules.pop(name)
    if any(folder in name for folder in EMPTIED):
        # A board takes any stale word for a pointer, and one would keep the whole module.
        dropped.__dict__.clear()
    package, _, module = name.rpartition(".")
    if hasattr(sys.modules.get(package), module):
        delattr(sys.modules[package], module)
