"""The menu between turns."""

from __future__ import annotations

from makenbreak.game.between_turns import finish_now, reopen, skip_turn
from makenbreak.game.rules import OVER, TO_BUILD
from makenbreak.screens.items import sound_item
from makenbreak.screens.menu import Item, Menu
from makenbreak.screens.routes import (
    CONFIRM,
    CORRECTIONS,
    FINISH,
    HOME,
    PLAYERS,
    go,
    go_on,
    new_game,
)
from makenbreak.ui.colours import MIST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.screens.routes import Route


class GameMenu(Menu):
    title = "game"

    def items(self) -> list[Item]:
        game, items = self.game, [self.back_item()]
        if game.before:
            items.append(Item("correct_last_turn", "↺", self._correct))
        if game.phase == TO_BUILD:
            items += [
                Item("skip_turn", "⏭", self._skip),
                Item("players", "👥", go(PLAYERS)),
                Item("finish_game", "🏁", go(FINISH)),
            ]
        if game.phase != OVER:
            items.append(Item("end_game", "✕", go(CONFIRM, question="end_game")))
        return items + [Item("home", "🏠", go(HOME)), sound_item(self.state)]

    def _correct(self) -> Route:
        reopen(self.game)
        return go_on() if self.game.phase == TO_BUILD else go(CORRECTIONS)

    def _skip(self) -> Route:
        skip_turn(self.game)
        return go_on()


class Finish(Menu):
    title = "finish_game"
    pictured = True

    def items(self) -> list[Item]:
        game, items = self.game, [Item("now", "🏁", self._now), self.back_item()]
        if game.now.round < game.last_round:
            items.insert(0, Item("after_this_round", "⏭", lambda: self._after(game.now.round)))
        elif game.last_round < game.rounds and not game.tie_break:
            items.insert(0, Item("all_rounds", "↻", lambda: self._after(game.rounds)))
        return items

    def explain(self, top: int, bottom: int) -> None:
        from makenbreak.game.aims import aim_of

        name = self.selected.name
        key = aim_of(self.game.mode).about_now if name == "now" else "about_" + name
        self.paragraph(self.words(key), top, bottom)

    def _after(self, last_round: int) -> Route:
        self.game.last_round = last_round
        return go_on()

    def _now(self) -> Route:
        finish_now(self.game)
        return go_on()


class Confirm(Menu):
    """The question before a game is thrown away."""

    def open(self, question: str) -> None:
        self._question, self.title = question, "confirm_" + question

    def items(self) -> list[Item]:
        action = self._end if self._question == "end_game" else new_game
        return [self.back_item(), Item(self._question, "✕", action)]

    def explain(self, top: int, bottom: int) -> None:
        self.paragraph(self.words("scores_lost"), top, bottom, MIST)

    def _end(self) -> Route:
        self.state.game = None
        return go(HOME)
