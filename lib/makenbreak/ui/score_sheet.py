"""Chooses the drawing of a game's scores. A game needs only one of the two."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.game.rules import Game
    from makenbreak.ui.page import Page
    from makenbreak.ui.pictures import Area
    from makenbreak.ui.standings import Standings
    from makenbreak.ui.tower import Tower


def score_sheet(
    page: Page, game: Game, area: Area, ranked: bool, most: int = 16
) -> Standings | Tower:
    if game.goal:
        from makenbreak.ui.tower import Tower

        return Tower(page, game, area)
    from makenbreak.ui.standings import Standings

    return Standings(page, game, area, ranked, most)
