"""The set-up of players and variants."""

from __future__ import annotations

from makenbreak.game.modes import LEVELS, MODES
from makenbreak.screens.base import Screen
from makenbreak.screens.gallery import Gallery
from makenbreak.screens.home import Home
from makenbreak.screens.home_menu import new_game_item
from makenbreak.screens.menu import Menu
from makenbreak.ui.colours import MIST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from makenbreak.screens.menu import Item


class Choice(Gallery):
    """Picks one of some options, each a name and its explanation, and saves the set-up."""

    def __init__(
        self,
        back: Menu,
        title: str,
        options: list[tuple[str, str]],
        at: int,
        choose: Callable[[int], None],
    ) -> None:
        super().__init__(back.box)
        self.title, self.at = title, at
        self._back, self._choose = back, choose
        self._options = options + [("Back", "Leave it as it is.")]

    def items(self) -> list[Item]:
        return [(name, self._pick) for name, _ in self._options]

    def explain(self, top: int, bottom: int) -> None:
        self.page.paragraph(self._options[self.at][1], top, bottom)

    def _pick(self) -> Screen:
        if self.at < len(self._options) - 1:
            self._choose(self.at)
            self.box.memory.save()
        return self._back


class SetupMenu(Menu):
    name = "setup"
    title = "Players & variants"

    def items(self) -> list[Item]:
        setup = self.box.memory.setup
        items: list[Item] = [
            (f"Players: {setup.players}", self._choose_players),
            ("Game: " + setup.mode.name, self._choose_mode),
        ]
        items += [self._player_item(player) for player in range(setup.players)]
        return items + [new_game_item(self), ("Back", lambda: Home(self.box))]

    def _player_item(self, player: int) -> Item:
        setup = self.box.memory.setup
        level = LEVELS[setup.levels[player]][0]
        level = "Child" if setup.children[player] else level
        label = self.box.settings.name(player)[: self.page.letters - len(level) - 2] + ": " + level
        return label, lambda: PlayerMenu(self, player)

    def _choose_players(self) -> Screen:
        setup = self.box.memory.setup
        if setup.mode.most_players == 1:
            return self._choose_mode()
        counts = range(setup.mode.fewest_players, setup.mode.most_players + 1)
        seating = "The youngest is player 1. The others follow to the left."

        def choose(at: int) -> None:
            setup.seats = counts[at]

        options = [(f"{count} players", seating) for count in counts]
        return Choice(self, "How many?", options, setup.players - counts[0], choose)

    def _choose_mode(self) -> Screen:
        setup = self.box.memory.setup

        def choose(at: int) -> None:
            setup.mode = MODES[at]

        options = [(mode.name, mode.about) for mode in MODES]
        return Choice(self, "Which game?", options, MODES.index(setup.mode), choose)


class PlayerMenu(Menu):
    name = "setup"

    def __init__(self, back: Menu, player: int) -> None:
        super().__init__(back.box)
        self._back, self._player = back, player
        self._setup = back.box.memory.setup
        self.title = back.box.settings.name(player)

    def items(self) -> list[Item]:
        child = "yes" if self._setup.children[self._player] else "no"
        return [
            ("Child: " + child, self._switch_child),
            ("Level: " + LEVELS[self._setup.levels[self._player]][0], self._choose_level),
            ("Back", lambda: self._back),
        ]

    def draw(self) -> None:
        super().draw()
        top = self.page.top + 4 * self.page.line
        words = "A child needs no die, and always has the longest time."
        self.page.paragraph(words, top, self.page.bottom, MIST)

    def _switch_child(self) -> Screen:
        self._setup.children[self._player] = not self._setup.children[self._player]
        self.box.memory.save()
        return self

    def _choose_level(self) -> Screen:
        levels = self._setup.levels

        def choose(at: int) -> None:
            levels[self._player] = at

        return Choice(self, "Which level?", list(LEVELS), levels[self._player], choose)
