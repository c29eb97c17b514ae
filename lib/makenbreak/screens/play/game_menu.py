"""The menu between turns."""

from __future__ import annotations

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
        from makenbreak.game.between_turns import reopen

        reopen(self.game)
        return go_on() if self.game.phase == TO_BUILD else go(CORRECTIONS)

    def _skip(self) -> Route:
        from makenbreak.game.between_turns import skip_turn

        skip_turn(self.game)
        return go_on()
