"""The menu between turns."""

from __future__ import annotations

from makenbreak.game import changes
from makenbreak.game.rules import OVER, TO_BUILD
from makenbreak.screens import GAME, HOME, NEW_GAME
from makenbreak.screens.menu import Menu, sound_item
from makenbreak.ui.colours import MIST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.screens import Route
    from makenbreak.screens.menu import Item


class GameMenu(Menu):
    title = "game"
    may_reload = False

    def items(self) -> list[Item]:
        game, items = self.game, [self.back()]
        if game.before:
            items.append(self.entry("correct_last_turn", "↶", self._correct))
        if game.phase == TO_BUILD:
            items += [
                self.entry("skip_turn", "⏭", self._skip),
                self.entry("players", "👥", ("people.seats.Players",)),
                self.entry("finish_game", "⚑", ("menus.game.Finish",)),
            ]
        if game.phase != OVER:
            items.append(self.entry("end_game", "✕", ("menus.game.Confirm", "end_game")))
        return items + [self.entry("home", "⌂", HOME), sound_item(self)]

    def _correct(self) -> Route:
        changes.reopen(self.game)
        return GAME if self.game.phase == TO_BUILD else ("fixes.corrections.Corrections",)

    def _skip(self) -> Route:
        changes.skip_turn(self.game)
        return GAME


class Finish(Menu):
    title = "finish_game"
    pictured = True

    def items(self) -> list[Item]:
        game, items = self.game, [self.entry("now", "⚑", self._now), self.back()]
        if game.now.round < game.last_round:
            items.insert(0, self.entry("after_this_round", "⏭", lambda: self._at(game.now.round)))
        elif game.last_round < game.rounds and not game.tie_break:
            items.insert(0, self.entry("all_rounds", "↻", lambda: self._at(game.rounds)))
        return items

    def explain(self, top: int, bottom: int) -> None:
        self.page.paragraph(self.words("about_" + self.item(self.at)[0]), top, bottom)

    def _at(self, last_round: int) -> Route:
        self.game.last_round = last_round
        return GAME

    def _now(self) -> Route:
        changes.finish_now(self.game)
        return GAME


class Confirm(Menu):
    """The question before a game is thrown away."""

    def open(self, action: str) -> None:
        self._action, self.title = action, "confirm_" + action

    def items(self) -> list[Item]:
        action = self._end if self._action == "end_game" else NEW_GAME
        return [self.back(), self.entry(self._action, "✕", action)]

    def explain(self, top: int, bottom: int) -> None:
        self.page.paragraph(self.words("scores_lost"), top, bottom, MIST)

    def _end(self) -> Route:
        self.memory.game = None
        return HOME
