"""What every screen can do, and the routes that it can answer with.

A route is a name and its arguments. A name like "scores.turn.Turn" is a class under this package.
Only the router turns a route into a screen, so screens never import each other.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from makenbreak.drivers.ring import Ring
    from makenbreak.drivers.sound import Sound
    from makenbreak.game.rules import Game
    from makenbreak.storage.memory import Memory
    from makenbreak.ui.page import Page

    Route = tuple[Any, ...]

HOME = ("scores.home.Home",)
GAME = ("game",)  # the screen for the point that the game has reached
NEW_GAME = ("new_game",)
BACK = ("back",)  # may also give the number of screens, and then the item to go to
AGAIN = ("again",)  # this screen, drawn afresh
UPDATED = ("updated",)  # this screen has redrawn a part of itself
RESTART = ("restart",)  # reads the drive and the saved game again

LATE_PRESS_MS = 1500


class Screen:
    """`tap`, `hold`, `key` and `tick` return a route, or None to stay."""

    name = ""  # on the console; a screen without one prints no line
    tap_does = hold_does = ""  # keys of the footer's words
    needs: tuple[str, ...] = ()  # further parts for the router to hand over
    deaf_ms = 0  # presses that begin this soon after the screen does are ignored
    saves = True
    may_reload: bool | None = None  # on a computer's write; None is "unless a game is on"
    at = 0  # its place in a list, which is kept for the way back

    def __init__(self, page: Page, ring: Ring, sound: Sound, memory: Memory) -> None:
        self.page = page
        self.words = page.words
        self.ring = ring
        self.sound = sound
        self.memory = memory

    @property
    def game(self) -> Game:
        assert self.memory.game
        return self.memory.game

    def open(self, *arguments: Any, **_: Any) -> None:
        """Takes the route's arguments. It runs again on the way back, so it changes nothing."""

    def draw(self) -> None:
        """Draws all but the footer, and sets off the screen's light and sound."""

    def details(self) -> str:
        return ""

    def shown(self) -> None:
        """Comes after the last pixel."""
        if self.name:
            print(f"screen={self.name} {self.details()}")

    def hears(self, gesture: str, began: int) -> bool:
        return True

    def tap(self) -> Route | None:
        return None

    def hold(self) -> Route | None:
        return None

    def key(self, meaning: str) -> Route | None:
        """For a board with more buttons."""
        if meaning in ("back", "pause"):
            return self.hold()
        return self.tap() if meaning == "choose" else None

    def tick(self) -> Route | None:
        return None


def listed(numbers: list[int], start: int = 0) -> str:
    return ",".join([str(number + start) for number in numbers])


def nothing_for(name: str) -> Route:
    return "menus.notice.Notices", [("deck_empty", "deck_empty", name)], BACK
