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
    REOPEN,
    SKIP_TURN,
    after,
    go,
    go_on,
)
from makenbreak.ui.page import animal_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.game.people import Person
    from makenbreak.game.rules import Game
    from makenbreak.screens.routes import Route


class GameMenu(Menu):
    title = "game"
    reloads = False

    def items(self) -> list[Item]:
        game, items = self.game, [self.back_item()]
        for player in game.present if game.phase == OVER else ():
            items += self._offer(game.seats[player].person)
        if game.before or self.finished_game():
            items.append(Item("correct_last_turn", "↺", self.correct))
        if game.phase == TO_BUILD:
            items += [
                Item("skip_turn", "⏭", after(go_on(), SKIP_TURN)),
                Item("players", "👥", go(PLAYERS)),
                Item("finish_game", "🏁", go(FINISH)),
            ]
        if game.phase != OVER:
            items.append(Item("end_game", "✕", go(CONFIRM, question="end_game")))
        return items + [Item("home", "🏠", go(HOME)), sound_item(self.state)]

    def _offer(self, person: Person) -> list[Item]:
        """The next level, if this one has become too easy."""
        level = next_level(person)
        if level is None:
            return []

        def take() -> Route:
            change_level(person, level)
            self.at = 0
            return AGAIN

        label = f"{self.page.name_of(person)}: {self.words(LEVELS[level])}?"
        return [Item("next_level", animal_of(person), take, label=label, value=LEVELS[level])]

    def finished_game(self) -> Game | None:
        """The one before this, if its last turn can still be corrected."""
        game = self.state.finished_game
        return (
            game if game and game.before and game.deck_checksum == self.game.deck_checksum else None
        )

    def correct(self) -> Route:
        state, finished = self.state, self.finished_game()
        if finished and not self.game.before:
            finished.deal_from(state.shelf.pile, state.shelf.name)
            state.game, state.finished_game = finished, None
        return after(go(CORRECTIONS) if self.game.turn.cards else go_on(), REOPEN)
