"""The tape that `layout` writes to. The one that reads is in `loading`."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    Thing = TypeVar("Thing")
    Data = TypeVar("Data", bound=bytes | bytearray)


class Tape:
    """Bits go in from the lowest. It is in parts, as a used heap may have no gap for the whole."""

    def __init__(self) -> None:
        self._bytes = bytearray()
        self.parts: "list[bytes | bytearray]" = [self._bytes]
        self.bits = self._count = 0  # those that are not yet a whole byte

    def number(self, value: int, bits: int = 16) -> int:
        if value >> bits:  # as it is for one below 0
            raise ValueError(f"{value} does not fit {bits} bits of the save")
        self.bits |= value << self._count
        self._count += bits
        while self._count >= 8:
            self._bytes.append(self.bits & 255)
            self.bits >>= 8
            self._count -= 8
        return value

    def numbers(self, values: list[int], bits: int = 16) -> None:
        for at, value in enumerate(values):
            values[at] = self.number(value, bits)

    def members(self, members: list[int], bits: int) -> list[int]:
        """Small numbers, as a bit for each."""
        self.number(sum([1 << member for member in members]), bits)
        return members

    def data(self, data: "Data", size: int) -> "Data | bytes":
        """`size` is what to read."""
        self._bytes = bytearray()
        self.parts += [data, self._bytes]
        return data

    def lines(self, lines: list[str], size: int) -> list[str]:
        self.data("\n".join(lines).encode(), size)
        return lines

    def fill(self, things: "list[Thing]", count: int, new: "Callable[[], Thing]") -> None:
        """For reading: gives the list so many things to read into."""

    def has_more(self, more: bool) -> bool:
        return more
