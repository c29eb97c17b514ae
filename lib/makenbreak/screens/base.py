"""What every screen can do, and which screen a game calls for."""

from __future__ import annotations

import supervisor

from makenbreak.app.loading import game_is_loaded, load_for_game, load_for_menus
from makenbreak.drivers.ring import glow
from makenbreak.game.rules import OVER, TO_BUILD
from makenbreak.game.turn import WAITING
from makenbreak.ui.colours import PLAYER_COLOURS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.app.box import Box

LATE_PRESS_MS = 1500


class Screen:
    """`tap`, `hold` and `tick` return the screen to show next, or None to stay."""

    name = ""
    tap_does = ""
    hold_does = ""
    hold_ms = 600
    deaf_ms = 0  # presses that begin this soon after the screen does are ignored

    def __init__(self, box: Box) -> None:
        self.box = box
        self.page = box.page
        self.canvas = box.page.canvas

    def draw(self) -> None:
        """Draws all but the footer, and sets off the screen's light and sound."""

    def shown(self) -> None:
        print(f"screen={self.name} {self.details()}")

    def details(self) -> str:
        return ""

    def hears(self, gesture: int, began: int) -> bool:
        return True

    def tap(self) -> Screen | None:
        return None

    def hold(self) -> Screen | None:
        return None

    def tick(self) -> Screen | None:
        return None


class GameScreen(Screen):
    """A screen about the player whose turn it is."""

    def __init__(self, box: Box) -> None:
        super().__init__(box)
        assert box.memory.game
        self.game = box.memory.game
        self.name_of = box.settings.name
        self.builder = self.name_of(self.game.now.player)
        self.colour = PLAYER_COLOURS[self.game.now.player]

    def details(self) -> str:
        return f"player={self.game.now.player + 1} round={self.game.now.round}"

    def clear(self) -> None:
        self.box.ring.show(glow(self.colour))
        self.page.clear()

    def hold(self) -> Screen | None:
        load_for_menus()
        from makenbreak.screens.game_menu import GameMenu

        return GameMenu(self)


class Loading(Screen):
    """Stands in for a moment, so that the menu before it is out of the heap."""

    def shown(self) -> None:
        pass

    def tick(self) -> Screen:
        while not game_is_loaded():
            load_for_game()
            self.box.pulse()
        return game_screen(self.box)


def slug(text: str) -> str:
    return "_".join(text.lower().replace(":", "").split())


def listed(numbers: list[int], start: int = 0) -> str:
    return ",".join([str(number + start) for number in numbers])


def game_screen(box: Box) -> Screen:
    """Saves the game, and gives the screen for the point it has reached."""
    box.memory.save()
    if not game_is_loaded():
        return Loading(box)
    # Imported here, as they import this file, and the first screen comes sooner without them.
    from makenbreak.screens import before_turn, bonus, ending, result

    game = box.memory.game
    assert game
    # A computer writes to the drive unasked, and that must not restart a game.
    supervisor.runtime.autoreload = False
    if game.phase == TO_BUILD:
        return before_turn.Turn(box)
    if game.phase == OVER:
        return ending.Winner(box)
    return bonus.BonusReady(box) if WAITING in game.turn.marks else result.Result(box)


def new_game(box: Box) -> Screen:
    box.memory.new_game()
    return game_screen(box)
