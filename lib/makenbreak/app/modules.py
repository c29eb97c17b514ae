"""Loads code when it is needed, and drops it again. No board has room for all of it."""

from __future__ import annotations

import builtins
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Container, Iterator
    from types import ModuleType
    from typing import Any


class Modules:
    """What is loaded when this is made stays for good."""

    def __init__(self) -> None:
        self.keep_all()

    def keep_all(self, but: "Container[str]" = ()) -> None:
        self._kept = tuple(name for name in _ours() if name not in but)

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
        """Each comes before its package."""
        return sorted([name for name in _ours() if name not in self._kept], reverse=True)


def _ours() -> Iterator[str]:
    return (n for n in sys.modules if n.startswith("makenbreak") or n.startswith("boards"))
