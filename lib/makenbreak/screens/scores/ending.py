"""A tie, and the winner."""

from __future__ import annotations

from makenbreak.drivers.ring import glow, spin
from makenbreak.drivers.sound import FANFARE, TIE
from makenbreak.screens import GAME, LATE_PRESS_MS, NEW_GAME, listed
from makenbreak.screens.in_game import GameScreen
from makenbreak.ui.colours import GOLD, MIST, NIGHT, PLAYER_COLOURS
from makenbreak.ui.standings import draw_standings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.screens import Route


class Ending(GameScreen):
    """The final scores under a headline."""

    deaf_ms = LATE_PRESS_MS

    def draw_ending(self, headline: str, colour: int, remark: str) -> None:
        page, unit, now = self.page, self.page.unit, self.game.now
        page.canvas.fill(0, 0, page.width, 36 * unit, colour)
        page.canvas.fill(0, 36 * unit, page.width, page.bottom - 36 * unit, NIGHT)
        for index, x in enumerate(range(2 * unit, page.width - 2 * unit, 9 * unit)):
            confetti = PLAYER_COLOURS[index % 8]
            page.canvas.fill(x, (36 + index * 2 % 3) * unit, 3 * unit, 2 * unit, confetti)
        page.say(headline, 13 * unit, page.large, NIGHT, colour)
        page.say(remark, 29 * unit, page.small, NIGHT, colour)
        bottom = page.bottom - unit
        if now.fastest_tenths:
            bottom -= 11 * unit
            name = self.name_of(now.fastest_player)
            line = "⚡ " + self.words("fastest", name, *divmod(now.fastest_tenths, 10))
            page.say(line, bottom + 6 * unit, page.small, MIST)
        draw_standings(page, self.game, 41 * unit, bottom, True)


class Tie(Ending):
    name = "tie"
    tap_does = "do_go_on"

    def draw(self) -> None:
        self.ring.show(glow(GOLD))
        self.sound.play(TIE)
        remark = self.words("tie_players", len(self.game.now.contenders))
        self.draw_ending(self.words("tie_break"), GOLD, remark)

    def details(self) -> str:
        now = self.game.now
        return f"players={listed(now.contenders, 1)} scores={listed(now.scores)}"

    def tap(self) -> Route:
        return GAME


class Winner(Ending):
    name = "winner"
    tap_does = "do_rematch"

    def draw(self) -> None:
        game, words = self.game, self.words
        self.ring.show(spin)
        self.sound.play(FANFARE)
        winners = game.now.contenders
        score, headline = game.now.scores[winners[0]], self.name_of(winners[0])
        remark = words("wins_tie" if game.tie_break else "wins", score)
        if len(game.people) == 1:
            headline = words("new_best" if score > game.record else "well_built")
            remark = words("best_before", game.record)
        elif len(winners) > 1:
            headline, remark = words("shared_win"), words("shared_by", len(winners))
        self.draw_ending("🏆 " + headline, self.colour_of(winners[0]), remark)

    def details(self) -> str:
        game, now = self.game, self.game.now
        line = f"player={now.contenders[0] + 1} scores={listed(now.scores)}"
        if len(game.people) == 1:
            return line + f" best={game.people[0].record}"
        return line + f" shared={listed(now.contenders, 1)}" if len(now.contenders) > 1 else line

    def tap(self) -> Route:
        return NEW_GAME
