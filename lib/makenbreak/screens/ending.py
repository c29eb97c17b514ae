"""A tie, and the winner."""

from __future__ import annotations

from makenbreak.drivers.ring import spin
from makenbreak.drivers.sound import FANFARE, TIE
from makenbreak.game.pile import Chance
from makenbreak.screens.base import (
    LATE_PRESS_MS,
    GameScreen,
    Screen,
    game_screen,
    listed,
    new_game,
)
from makenbreak.ui.colours import GOLD, PLAYER_COLOURS, WHITE
from makenbreak.ui.standings import draw_standings


class Ending(GameScreen):
    """The final scores under a headline."""

    hold_does = "menu"
    deaf_ms = LATE_PRESS_MS

    def draw_ending(self, headline: str, colour: int, remark: str) -> None:
        page, now = self.page, self.game.now
        page.say(headline, 8 * page.unit, colour, 2)
        page.say(remark, 34 * page.unit, WHITE)
        order = sorted(
            range(len(now.scores)), key=lambda p: (p not in now.contenders, -now.scores[p], p)
        )
        entries = [(player, self.name_of(player), now.scores[player]) for player in order]
        draw_standings(page, entries, 48 * page.unit, now.contenders)


class Tie(Ending):
    name = "tie"
    tap_does = "go on"

    def draw(self) -> None:
        self.clear()
        self.box.sound.play(TIE)
        names = [self.name_of(player) for player in self.game.now.contenders]
        who = " v ".join(names)
        fits = len(who) <= self.page.letters
        self.draw_ending("Tie-break!", GOLD, who if fits else f"{len(names)} play off")

    def details(self) -> str:
        now = self.game.now
        return f"players={listed(now.contenders, 1)} scores={listed(now.scores)}"

    def tap(self) -> Screen:
        return game_screen(self.box)


class Winner(Ending):
    name = "winner"
    tap_does = "rematch"

    def draw(self) -> None:
        game, record = self.game, self.box.memory.record
        self.box.ring.show(spin)
        self.box.sound.play(FANFARE)
        self.page.clear()
        self._draw_confetti()
        score = game.tally[game.winner]
        headline, remark = self.name_of(game.winner), f"wins with {score}"
        if game.setup.players == 1:
            headline = "New best!" if score > record else "Well built!"
            remark = f"Best before: {record}" if record else "A score to beat"
        elif game.tie_break:
            remark = "wins the tie-break"
        self.draw_ending(headline, PLAYER_COLOURS[game.winner], remark)

    def details(self) -> str:
        line = f"player={self.game.winner + 1} scores={listed(self.game.now.scores)}"
        return line + f" best={self.box.memory.best}" if self.game.setup.players == 1 else line

    def tap(self) -> Screen:
        return new_game(self.box)

    def _draw_confetti(self) -> None:
        unit, chance = self.page.unit, Chance(0)
        for index, x in enumerate(range(unit, self.page.width - 3 * unit, 6 * unit)):
            colour = PLAYER_COLOURS[index % len(PLAYER_COLOURS)]
            self.canvas.fill(x, (1 + chance.below(5)) * unit, 3 * unit, 3 * unit, colour)
