"""A laptop's keys, as further buttons of the simulated board."""

from collections.abc import Callable
from typing import Any

MEANINGS = ("next", "previous", "choose", "back", "pause", "delete")
FIRST_KEY, FIRST_LETTER = 100, 200  # past any real board's key numbers
# Added to the end of each board file on the simulated drive.
WIRING = b"\nfrom mnb.sim.keyboard import wired\n\nopen_button = wired(open_button)\n"


class _Shortcuts(dict[int, str]):
    def get(self, key: int, default: Any = None) -> Any:
        return chr(key - FIRST_LETTER) if key >= FIRST_LETTER else super().get(key, default)


def wired(open_button: Callable[[], Any]) -> Callable[[], Any]:
    def open_with_keyboard() -> Any:
        button = open_button()
        button.shortcuts = _Shortcuts({**button.shortcuts, **dict(enumerate(MEANINGS, FIRST_KEY))})
        return button

    return open_with_keyboard


def key_number(meaning: str) -> int:
    """For one of MEANINGS, or a letter."""
    return FIRST_LETTER + ord(meaning) if len(meaning) == 1 else FIRST_KEY + MEANINGS.index(meaning)
