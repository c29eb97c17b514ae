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

    from makenbreak.screens import Screen

LARGEST_HEAP = 200_000  # more would only make each collection slower
LEFT_TO_THE_SYSTEM = 12_000
BYTES_TO_COMPILE = 18_000  # on top of all others, where the firmware is source
BYTES_TO_DRAW = 10_000  # for one drawing or one save, with the code that it loads
BYTES_FOR_A_SCREEN = 20_000  # the same, and the screen's own code
BYTES_FOR_A_TURN = 34_000  # with so much, no card waits for its code or for a collection
BYTES_TO_PLAY, BYTES_A_SEAT, BYTES_A_CARD = 20_700, 700, 2

IS_SOURCE = __file__.endswith(".py")
EMPTIED = ".screens.", ".ui.", ".storage.", ".cards."  # nothing from these outlasts its module


def open_heap() -> list[None]:
    """CircuitPython enlarges its heap only when that is full, so it collects garbage very often.

    A huge list makes it grow at once, and the emptied list keeps it from shrinking again.
    """
    size = min(LARGEST_HEAP, gc.mem_free() - LEFT_TO_THE_SYSTEM)  # type: ignore[attr-defined]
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
        self._bytes_for_a_game = 0
        self._open_module = ""  # that of the screen
        self._needs: dict[str, list[str]] = {}  # each module that may go, and those it imports
        self._imports: list[str] | None = None  # those of the module that is being loaded
        self._plain_import = builtins.__import__
        builtins.__import__ = self._import  # type: ignore[assignment]

    def keep_all(self) -> None:
        """What is loaded now stays for good, and the rest of the heap is for a game."""
        self._needs = {}
        gc.collect()
        self._bytes_for_a_game = _free_bytes()

    def most_seats(self, cards: int) -> int:
        """That a game with a deck of this size can have."""
        return (self._bytes_for_a_game - BYTES_TO_PLAY - BYTES_A_CARD * cards) // BYTES_A_SEAT

    def load(self, name: str) -> ModuleType:
        """For one job beside the open screen. Nothing may be moving."""
        if name not in sys.modules:
            self.make_room()
            self._import(name)
        return sys.modules[name]

    def load_alone(self, name: str) -> ModuleType:
        """In place of the last screen, which must have been closed."""
        if name not in sys.modules:
            self.make_room(BYTES_FOR_A_SCREEN)  # first without what the last one drew with
            self._open_module = ""
            self.make_room(BYTES_FOR_A_SCREEN)
            self._import(name)
        self._open_module = name
        return sys.modules[name]

    def load_screen(self, destination: str) -> type[Screen]:
        module, name = _split(destination)
        screen: type[Screen] = getattr(self.load_alone(module), name)
        return screen

    def load_ahead(self, destination: str) -> None:
        """A screen and what it draws, as far as they fit."""
        module, name = _split(destination)
        if destination and self._load_if_free(module):
            for drawing in getattr(sys.modules[module], name).draws:
                self._load_if_free("makenbreak.ui." + drawing)

    def make_room(self, size: int = BYTES_TO_DRAW) -> None:
        """If less is free, all that the open screen does not import goes. Nothing may be moving."""
        if _free_bytes() < size:
            needed = [self._open_module]
            for name in needed:
                needed += [other for other in self._needs.get(name, ()) if other not in needed]
            unused = [name for name in self._needs if name not in needed]
            if unused and not self._has_free(size):
                self._drop(unused)

    def drop_all(self) -> None:
        """No screen may be open."""
        self._open_module = ""
        self._drop(list(self._needs))

    def collect(self) -> None:
        self.pulse()
        gc.collect()
        self.pulse()

    def _load_if_free(self, name: str) -> bool:
        if name not in sys.modules and self._has_free(BYTES_FOR_A_SCREEN):
            try:
                self._import(name)
            except Exception:  # it is loaded again when it is needed, and only then is it an error
                pass
        return name in sys.modules

    def _drop(self, names: list[str]) -> None:
        for name in names:
            del self._needs[name]
            forget(name)
        if names:
            self.collect()

    def _has_free(self, size: int) -> bool:
        if _free_bytes() < size:
            self.collect()
        return _free_bytes() >= size

    def _import(self, *arguments: Any) -> ModuleType:
        name, importer = arguments[0], self._imports
        if name in sys.modules or name.split(".")[0] not in ("makenbreak", "boards"):
            module = self._plain_import(*arguments)
        else:
            imports: list[str] = []
            self._imports = imports
            if IS_SOURCE:  # what the last compiling left would scatter this one's code
                gc.collect()
            try:
                module = self._plain_import(*arguments)
            finally:
                self._imports = importer
            self._needs[name] = imports
            self.pulse()
        if importer is not None and name in self._needs:
            importer.append(name)
        return module


def _split(destination: str) -> tuple[str, str]:
    module, _, name = destination.rpartition(".")
    return "makenbreak.screens." + module, name


def _free_bytes() -> int:
    free: int = gc.mem_free()  # type: ignore[attr-defined]
    return free - BYTES_TO_COMPILE if IS_SOURCE else free


def forget(name: str) -> None:
    """Drops a module. Whoever still holds something of it must not use that."""
    dropped = sys.modules.pop(name)
    if any(folder in name for folder in EMPTIED):
        # A board takes any stale word for a pointer, and one would keep the whole module.
        dropped.__dict__.clear()
    package, _, module = name.rpartition(".")
    if hasattr(sys.modules.get(package), module):
        delattr(sys.modules[package], module)
