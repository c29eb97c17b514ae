"""The menu between turns."""

from __future__ import annotations

from makenbreak.game.between_turns import finish_now, reopen, skip_turn
from makenbreak.game.pace import change_level, next_level
from makenbreak.game.people import LEVELS
from makenbreak.game.rules import OVER, TO_BUILD
from makenbreak.screens.items import sound_item
from makenbreak.screens.menu import Item, Menu
from makenbreak.screens.routes import (
    AGAIN,
    CONFIRM,
    CORRECTIONS,
    FINISH,
    HOME,
    PLAYERS,
    go,
    go_on,
)
from makenbreak.ui.colours import MIST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.game.people import Seat
    from makenbreak.screens.routes import Route


class GameMenu(Menu):
    title = "game"

    def items(self) -> list[Item]:
        game, items = self.game, [self.back_item()]
        for player in game.present if game.phase == OVER else ():
            items += self._offer(game.seats[player])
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

    def _offer(self, seat: Seat) -> list[Item]:
        """The next level, if this one has become too easy."""
        level = next_level(seat)
        if level is None:
            return []

        def take() -> Route:
            change_level(seat.person, level)
            self.at = 0
            return AGAIN

        label = f"{self.page.name_of(seat.person)}: {self.words(LEVELS[level])}?"
        return [Item("next_level", "📶", take, label=label, value=LEVELS[level])]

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

    def open(self, question: str, start: Route | None = None) -> None:
        self._question, self._start, self.title = question, start, "confirm_" + question

    def items(self) -> list[Item]:
        return [self.back_item(), Item(self._question, "✕", self._start or self._end)]

    def explain(self, top: int, bottom: int) -> None:
        self.paragraph(self.words("scores_lost"), top, bottom, MIST)

    def _end(self) -> Route:
        self.state.game = None
        return go(HOME)
