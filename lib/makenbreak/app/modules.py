"""Loads code when it is needed, and drops it again. No board has room for all of it."""

from __future__ import annotations

import builtins
import gc
import sys

from makenbreak.heap import has_free, reserve

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Container, Iterator
    from types import ModuleType
    from typing import Any

ROOM_FOR_A_SCREEN = 22_000  # bytes; with less free, all that came with earlier screens is dropped
ROOM_TO_LOAD_AHEAD = 17_000
ROOMY = 34_000  # with less at start-up, a board keeps no more than it must, and loads nothing ahead
EMPTIED = ".screens.", ".ui.", ".storage.", ".cards."  # nothing from these outlasts its module


class Modules:
    """What is loaded when this is made stays for good.

    Inside `with modules`, every import is followed by a `pulse`, so that presses get answers.
    """

    pulse: Callable[[], None]

    def __init__(self) -> None:
        self.is_roomy = False
        self.keep_all()
        self._screens = ""  # the one file of them that is in use
        self._screens_own: list[str] = []  # the modules that came with it
        self._plain_import, self._import = builtins.__import__, self._import_and_pulse

    def __enter__(self) -> None:
        builtins.__import__ = self._import  # type: ignore[assignment]

    def __exit__(self, kind: object, error: object, trace: object) -> None:
        builtins.__import__ = self._plain_import

    def _import_and_pulse(self, *arguments: Any) -> ModuleType:
        count, module = len(sys.modules), self._plain_import(*arguments)
        if len(sys.modules) != count and arguments[0].startswith("makenbreak"):
            self.pulse()
        return module

    def measure_room(self) -> None:
        self.is_roomy = has_free(ROOMY)

    def has(self, name: str) -> bool:
        return name in sys.modules

    def load(self, name: str) -> ModuleType:
        self._import_and_pulse(name)
        return sys.modules[name]

    def load_for_good(self, name: str) -> None:
        others = self._loaded_since()
        self.load(name)
        self.keep_all(but=others)

    def keep_all(self, but: "Container[str]" = ()) -> None:
        self._kept = tuple(name for name in _ours() if name not in but)

    def load_ahead(self, name: str, prepare: Callable[[], None]) -> None:
        """Only a board with room for two files of screens does this."""
        if self.is_roomy and not self.has(name):
            gc.collect()
            self.pulse()
            try:
                if has_free(ROOM_TO_LOAD_AHEAD):
                    self.load(name)
                    prepare()
            except MemoryError:  # source needs far more room, to be compiled
                self.is_roomy = False

    def change_screens(self, name: str) -> None:
        """Drops the file of screens that was in use, unless it is this one."""
        if self._screens not in ("", name):
            _drop(self._screens)
        self._screens = name

    def load_screens(self, room: int) -> ModuleType:
        """What earlier screens drew with stays, while there is this much `room`."""
        if not self.has(self._screens):
            self.make_room(room)
        gap = reserve()
        try:
            module = self.load(self._screens)
        except MemoryError:
            self.is_roomy = False
            gap.clear()
            self.drop_all()
            module = self.load(self._screens)
        gap.clear()
        self._screens_own = self._loaded_since()
        return module

    def make_room(self, size: int = ROOM_FOR_A_SCREEN) -> None:
        if has_free(size):
            return
        self.pulse()
        gc.collect()
        self.pulse()
        if not has_free(size):
            self.drop_all()
            self.pulse()

    def drop_what_drew(self) -> None:
        """All that was loaded since the screens were. No motion may be running."""
        for name in self._loaded_since():
            if name not in self._screens_own:
                _drop(name)

    def drop_all(self) -> None:
        for name in self._loaded_since():
            _drop(name)
        gc.collect()

    def _loaded_since(self) -> list[str]:
        """Each comes before its package."""
        return sorted([name for name in _ours() if name not in self._kept], reverse=True)


def _drop(name: str) -> None:
    dropped = sys.modules.pop(name, None)
    if dropped and any(folder in name for folder in EMPTIED):
        # A board takes any stale word for a pointer, and one would keep all of it.
        dropped.__dict__.clear()
    package, _, module = name.rpartition(".")
    if hasattr(sys.modules.get(package), module):
        delattr(sys.modules[package], module)


def _ours() -> Iterator[str]:
    return (n for n in sys.modules if n.startswith("makenbreak") or n.startswith("boards"))
