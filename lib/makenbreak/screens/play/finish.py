"""Ending a game before its time: with a winner, or with none."""

from __future__ import annotations

from makenbreak.game.aims import drops_a_round
from makenbreak.screens.menu import Item, Menu
from makenbreak.screens.routes import FINISH_NOW, HOME, after, go, go_on
from makenbreak.ui.colours import MIST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.screens.routes import Route


class Finish(Menu):
    title = "finish_game"
    pictured = True

    def items(self) -> list[Item]:
        game, items = self.game, [Item("now", "🏁", after(go_on(), FINISH_NOW)), self.back_item()]
        if game.now.round < game.last_round:
            items.insert(0, Item("after_this_round", "⏭", lambda: self._after(game.now.round)))
        elif game.last_round < game.rounds and not game.tie_break:
            items.insert(0, Item("all_rounds", "↻", lambda: self._after(game.rounds)))
        return items

    def explain(self, top: int, bottom: int) -> None:
        game, key = self.game, "about_" + self.selected.name
        if key == "about_now" and not drops_a_round(game):
            key += "_together" if game.goal else "_tied" if game.tie_break else "_all"
        self.page.paragraph(self.words(key), top, bottom)

    def _after(self, last_round: int) -> Route:
        self.game.last_round = last_round
        return go_on()


class Confirm(Menu):
    """The question before a game is thrown away."""

    def open(self, question: str, start: Route | None = None) -> None:
        self.question, self._start, self.title = question, start, "confirm_" + question

    def items(self) -> list[Item]:
        return [self.back_item(), Item(self.question, "✕", self._start or self._end)]

    def explain(self, top: int, bottom: int) -> None:
        self.page.paragraph(self.words("scores_lost"), top, bottom, MIST)

    def _end(self) -> Route:
        self.state.game = self.state.finished_game = None
        return go(HOME)
