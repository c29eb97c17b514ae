"""The standings, and whose turn it is."""

from __future__ import annotations

from makenbreak.drivers.ring import glow
from makenbreak.game.modes import RIGHT
from makenbreak.screens import listed
from makenbreak.screens.in_game import GameScreen
from makenbreak.ui.colours import NIGHT
from makenbreak.ui.standings import draw_standings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.screens import Route


class Turn(GameScreen):
    name = "turn"

    def draw(self) -> None:
        game, page, unit = self.game, self.page, self.page.unit
        self.tap_does = "do_go_on" if game.fixed_position() else "do_roll"
        player, partner = game.now.player, game.mode.partner
        colour = self.colour_of(player)
        self.ring.show(glow(colour))
        page.canvas.fill(0, 0, page.width, 40 * unit, colour)
        page.canvas.fill(0, 40 * unit, page.width, page.bottom - 40 * unit, NIGHT)
        page.say(self.stage(), 6 * unit, page.small, NIGHT, colour)
        page.say(self.name_of(player, True), 20 * unit, page.large, NIGHT, colour)
        if len(game.present) == 1:
            helper = self.words("best", game.record)
        else:
            role = "role_" + game.mode.name if partner else "role_presses"
            helper = self.words(role, self.name_of(game.neighbour(partner or RIGHT)))
        page.say(helper, 34 * unit, page.small, NIGHT, colour)
        draw_standings(page, game, 42 * unit, page.bottom - unit)

    def details(self) -> str:
        line = f"{super().details()} scores={listed(self.game.now.scores)}"
        return line + f" tie_scores={listed(self.game.tally)}" if self.game.tie_break else line

    def tap(self) -> Route:
        game = self.game
        earlier = [p for p in game.now.contenders if p < game.now.player and not game.children[p]]
        known = game.fixed_position() or game.mode.shared_luck and earlier
        return ("play.ready.Ready" if known else "play.ready.Roll",)
