"""Fills the box's state at start-up, from `nvm` and the settings."""

import gc

from makenbreak.storage.apply_settings import apply_settings
from makenbreak.storage.journal_reader import read_journal
from makenbreak.storage.layout import pass_through
from makenbreak.storage.roster import forget_guests
from makenbreak.storage.tape import Tape

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from makenbreak.storage.journal import Journal
    from makenbreak.storage.settings import Settings
    from makenbreak.storage.state import State
    from makenbreak.storage.tape import Data, Thing


class ReadingTape(Tape):
    def __init__(self, saved: "bytes | memoryview") -> None:
        self.saved, self.at = saved, 0  # in bits

    def number(self, value: int, bits: int = 16) -> int:
        """It makes no garbage, among which the people and the game would lie scattered."""
        start, value = self.at, 0
        self.at += bits
        for at in range((self.at - 1) // 8, start // 8 - 1, -1):
            value = value << 8 | self.saved[at]
        return (value >> start % 8) % (1 << bits)

    def members(self, members: list[int], bits: int) -> list[int]:
        flags = self.number(0, bits)
        return [member for member in range(bits) if flags & (1 << member)]

    def data(self, data: "Data", size: int) -> bytes:
        self.at += 8 * size
        return bytes(self.saved[self.at // 8 - size : self.at // 8])

    def lines(self, lines: list[str], size: int) -> list[str]:
        return self.data(b"", size).decode().split("\n")

    def fill(self, things: "list[Thing]", count: int, new: "Callable[[], Thing]") -> None:
        if count > len(self.saved):
            raise ValueError
        things += [new() for _ in range(count - len(things))]

    def has_more(self, more: bool) -> bool:
        return self.at < 8 * len(self.saved)


def load_state(state: "State", journal: "Journal", settings: "Settings") -> None:
    """A saved game is left waiting for its deck."""
    state.forget()
    version_1 = read_journal(journal)
    gc.collect()  # so that what lasts is not scattered among what does not
    try:
        if version_1:
            from makenbreak.storage.migrations.version1 import read_state

            apply_settings(state, settings)
            read_state(state, version_1)
        elif journal.image:
            pass_through(ReadingTape(memoryview(journal.image)[2:]), state)
        else:
            from makenbreak.storage.spare import read_spare

            if spare := read_spare(journal.scratch)[1]:
                pass_through(ReadingTape(spare), state)
    except (IndexError, StopIteration, RuntimeError, ValueError):  # sound bytes, but not a state
        state.forget()
    apply_settings(state, settings)
    forget_guests(state)
