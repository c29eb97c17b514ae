"""Choosing the game. A picture explains each."""

from __future__ import annotations

from makenbreak.cards.easy_picture import easy_picture
from makenbreak.game.modes import MODES
from makenbreak.game.people import NORMAL
from makenbreak.game.seating import fill_seats
from makenbreak.screens.menu import Choice, Item
from makenbreak.ui.colours import NIGHT, PLAYER_COLOURS
from makenbreak.ui.faces import draw_face, draw_paper

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.game.modes import Mode
    from makenbreak.ui.motion import Steps

TILE, GAP = 34, 4  # units


class Games(Choice):
    title = "which_game"
    pictured = True

    def open(self) -> None:
        self.offer(MODES, self.state.setup.mode)

    def item_for(self, mode: Mode) -> Item:
        return Item(mode.name, mode.icon)

    def illustrate(self, mode: Mode, top: int, bottom: int) -> None:
        page, unit, deck = self.page, self.page.unit, self.state.shelf.deck
        side, step = TILE * unit, (TILE + GAP) * unit
        x = (page.width + GAP * unit - step * len(mode.picture)) // 2
        for place, icon in enumerate(mode.picture):
            if icon == "🃏":
                area = draw_paper(page.canvas, (x, top, side, side), hollow=True)
                draw_face(page, easy_picture(deck), deck, area, hidden=mode.view(NORMAL))
            else:
                paper, middle = PLAYER_COLOURS[place], top + side // 2
                page.canvas.rounded(x, top, side, side, 3 * unit, paper)
                page.text(icon, x + side // 2, middle, size=page.large, ink=NIGHT, paper=paper)
            x += step
        self._words_from = top + side + unit

    def motion(self) -> Steps:
        """The picture first, and then the words. Somebody who taps on need not wait for them."""
        yield 0
        if self.at < len(MODES):
            about = self.words("about_" + self.selected.name)
            self.paragraph(about, self._words_from, self.page.bottom)

    def choose(self, mode: Mode) -> None:
        self.state.setup.mode = mode
        fill_seats(self.state.people, self.state.setup)
