"""The time for this turn, and the tap that starts it."""

from __future__ import annotations

from makenbreak.screens.base import GameScreen, Screen
from makenbreak.screens.build import Build
from makenbreak.ui.canvas import CENTRE
from makenbreak.ui.colours import GOLD, MIST, NIGHT, WHITE
from makenbreak.ui.die import DIE_SIZE, die_centre, draw_die


class Ready(GameScreen):
    name = "ready"
    tap_does = "start"
    hold_does = "menu"
    deaf_ms = 200  # a double tap on the turn screen must not start the clock

    def draw(self) -> None:
        game, page, unit = self.game, self.page, self.page.unit
        self.clear()
        page.heading(self.builder + ", ready?", self.colour, NIGHT)
        x, y = die_centre(page)
        if game.fixed_position():
            half = DIE_SIZE * unit // 2
            self.canvas.rounded(x - half, y - half, 2 * half, 2 * half, half, GOLD)
            self.canvas.text(str(game.position()), x, y - 18 * unit, 3 * unit, NIGHT, GOLD, CENTRE)
        else:
            draw_die(page, game.position(), x, y)
        page.say(f"{self._seconds()} seconds", y + 24 * unit, WHITE, 2)
        page.say(self._why(), y + 48 * unit, MIST)

    def details(self) -> str:
        return f"{super().details()} position={self.game.position()}"

    def tap(self) -> Screen:
        return Build(self.box, self._seconds()).or_end()

    def _seconds(self) -> int:
        return self.box.settings.seconds[self.game.position() - 1]

    def _why(self) -> str:
        game = self.game
        if game.mode.presser_scores:
            return "Hide the screen!"
        if game.child:
            return "A child always has 3"
        if game.tie_break:
            return "Tie-breaks are on 2"
        if game.fixed_position():
            return f"{game.mode.name}: round {game.now.round}"
        return "This round's roll" if game.mode.shared_luck else ""
