"""Loads code when it is needed, and drops it again. No board has room for all of it."""

from __future__ import annotations

import builtins
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import ModuleType
    from typing import Any


class Modules:
    """What is loaded when this is made stays for good."""

    def __init__(self) -> None:
        self.keep_all()

    def keep_all(self) -> None:
        self._kept = _ours()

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

        pulse()
        if not self.has(name):
            builtins.__import__ = pulsing  # type: ignore[assignment]
            try:
                pulsing(name)
            finally:
                builtins.__import__ = real
        return sys.modules[name]

    def drop(self, only: str = "") -> None:
        """All that has been loaded since, or only one module."""
        for name in [only] if only else sorted(_ours(), reverse=True):
            if name not in self._kept:
                dropped = sys.modules.pop(name)
                if name.startswith("makenbreak.screens."):
                    # A board takes any stale word for a pointer, and one would keep all of it.
                    dropped.__dict__.clear()
                package, _, module = name.rpartition(".")
                if hasattr(sys.modules.get(package), module):
                    delattr(sys.modules[package], module)


def _ours() -> list[str]:
    return [name for name in sys.modules if name.split(".")[0] in ("makenbreak", "boards")]
