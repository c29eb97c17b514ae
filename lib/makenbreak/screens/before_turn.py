"""The standings, and whose turn it is."""

from __future__ import annotations

from makenbreak.screens.base import GameScreen, Screen, listed
from makenbreak.screens.ready import Ready
from makenbreak.screens.roll import Roll
from makenbreak.ui.colours import MIST
from makenbreak.ui.standings import draw_standings


class Turn(GameScreen):
    name = "turn"
    hold_does = "menu"

    def draw(self) -> None:
        game, page = self.game, self.page
        self.tap_does = "go on" if game.fixed_position() else "roll"
        self.clear()
        stage = f"Round {game.now.round} of {game.mode.rounds}"
        page.heading("Tie-break" if game.tie_break else stage)
        headline = self.builder + " builds"
        reads_well = page.fit(headline, page.inner, 2 * page.unit) > page.unit
        page.say(headline if reads_well else self.builder, page.top, self.colour, 2)
        if game.setup.players == 1:
            helper = f"Best score: {self.box.memory.best}"
        else:
            helper = f"{self.name_of(game.presser)} {game.mode.presser_does}"
        page.say(helper, page.top + 22 * page.unit, MIST)
        entries = [(p, self.name_of(p), game.tally[p]) for p in game.now.contenders]
        draw_standings(page, entries, page.top + 36 * page.unit, [game.now.player])

    def details(self) -> str:
        line = f"{super().details()} scores={listed(self.game.now.scores)}"
        return line + f" tie_scores={listed(self.game.tally)}" if self.game.tie_break else line

    def tap(self) -> Screen:
        known = self.game.fixed_position() or self.game.mode.shared_luck and self.game.die
        self.game.position()
        self.box.memory.save()  # before the roll shows, so that a power cut cannot change it
        return Ready(self.box) if known else Roll(self.box)
