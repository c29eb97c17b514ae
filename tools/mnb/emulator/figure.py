"""One measured figure, and what it must reach."""

from collections.abc import Callable
from typing import NamedTuple

from mnb.files import Files
from mnb.install.uf2 import CircuitPython


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    most: float | None = None
    least: float | None = None

    @property
    def holds(self) -> bool:
        return (self.most is None or self.value <= self.most) and self.value >= (self.least or -1e9)

    def line(self) -> str:
        goal = "" if self.least is None else f"at least {self.least:g}"
        goal = goal if self.most is None else f"at most {self.most:g}"
        verdict = f"{goal}: {'ok' if self.holds else 'MISSED'}" if goal else ""
        value = f"{self.value:.{0 if abs(self.value) >= 50 or self.value % 1 == 0 else 1}f}"
        return f"{self.name:46}{value:>6} {self.unit:6}{verdict}".rstrip()


Job = Callable[[CircuitPython, Files, int], list[Figure]]  # the number is a seed
