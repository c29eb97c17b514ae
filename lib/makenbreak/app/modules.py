"""Loads code when it is needed, and drops it again. No board has room for all of it."""

from __future__ import annotations

import builtins
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Container
    from types import ModuleType
    from typing import Any


class Modules:
    """What is loaded when this is made stays for good."""

    def __init__(self) -> None:
        self.keep_all()

    def keep_all(self, but: "Container[str]" = ()) -> None:
        self._kept = tuple(name for name in sys.modules if name not in but)

    def has(self, name: str) -> bool:
        return name in sys.modules

    def load(self, name: str, pulse: Callable[[], None]) -> ModuleType:
        """Calls `pulse` after each module that this one imports, so that presses get answers."""
        real = builtins.__import__

        def pulsing(*arguments: Any) -> ModuleType:
            count, module = len(sys.modules), real(*arguments)
            if len(sys.modules) != count:
                pulse()
            return module

        if not self.has(name):
            pulse()
            builtins.__import__ = pulsing  # type: ignore[assignment]
            try:
                pulsing(name)
            finally:
                builtins.__import__ = real
        return sys.modules[name]

    def drop(self, keeping: "Container[str]" = ()) -> None:
        for name in self.loaded_since():
            if name not in keeping:
                self.drop_one(name)

    def drop_one(self, name: str) -> None:
        dropped = sys.modules.pop(name, None)
        if dropped and name.startswith("makenbreak.screens."):
            # A board takes any stale word for a pointer, and one would keep all of it.
            dropped.__dict__.clear()
        package, _, module = name.rpartition(".")
        if hasattr(sys.modules.get(package), module):
            delattr(sys.modules[package], module)

    def loaded_since(self) -> list[str]:
        """Ours, each before its package."""
        new = [name for name in sys.modules if name not in self._kept]
        return sorted([n for n in new if n.split(".")[0] in ("makenbreak", "boards")], reverse=True)
