"""A tie, and the end of a game."""

from __future__ import annotations

from makenbreak.drivers.ring import chase, glow
from makenbreak.game.aims import aim_of
from makenbreak.game.scoring import winners_of
from makenbreak.screens import LATE_PRESS_MS
from makenbreak.screens.in_game import GameScreen, listed
from makenbreak.screens.routes import TURN, go, new_game
from makenbreak.ui.banner import HEIGHT, Banner, tune_of
from makenbreak.ui.colours import DUSK, GOLD, MIST, NIGHT, PLAYER_COLOURS
from makenbreak.ui.page import animal_of
from makenbreak.ui.tunes import FANFARE, NEXT_TIME, TIE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.screens.routes import Route
    from makenbreak.ui.motion import Steps
    from makenbreak.ui.standings import Standings
    from makenbreak.ui.tower import Tower

SUSPENSE_MS = 250
CONFETTI = 4  # units
ROOMY_SEATS = 8  # with more, the fastest card has no line


class Ending(GameScreen):
    """The final scores under a banner."""

    deaf_ms = LATE_PRESS_MS

    def places(self) -> Standings | Tower:
        page, top = self.page, (HEIGHT + CONFETTI) * self.page.unit
        bottom = page.bottom - (11 if self._has_fastest() else 0) * page.unit
        return self.score_sheet((3 * page.unit, top, page.inner, bottom - top), ranked=True)

    def draw_fastest(self) -> None:
        page, now = self.page, self.game.now
        if self._has_fastest():
            name = self.name_of(now.fastest_player)
            line = "⚡ " + self.words("fastest", name, *divmod(now.fastest_tenths, 10))
            page.say(line, page.bottom - 6 * page.unit, size=page.small, ink=MIST)

    def _has_fastest(self) -> bool:
        return self.game.now.fastest_tenths > 0 and len(self.game.seats) <= ROOMY_SEATS


class Tie(Ending):
    name = "tie"
    tap_does = "do_go_on"

    def draw(self) -> None:
        self.ring.show(glow(GOLD))
        self.sound.play(TIE)
        self.page.split(HEIGHT * self.page.unit, GOLD)
        remark = self.words("tie_players", len(self.game.now.contenders))
        Banner(self.page, GOLD, "⚖").write("", self.words("tie_break"), remark)

    def motion(self) -> Steps:
        yield from self.places().show()
        self.draw_fastest()

    def details(self) -> str:
        now = self.game.now
        return f"players={listed(now.contenders, 1)} scores={listed(now.scores)}"

    def tap(self) -> Route:
        return go(TURN)


class Winner(Ending):
    name = "winner"
    tap_does = "do_rematch"

    def draw(self) -> None:
        page = self.page
        self.ring.show(chase(MIST))
        page.split(HEIGHT * page.unit, DUSK)
        page.say("🏁", HEIGHT * page.unit // 2, size=page.huge, paper=DUSK)

    def motion(self) -> Steps:
        page, game, winners = self.page, self.game, winners_of(self.game)
        yield from self.places().reveal(self.sound)
        yield SUSPENSE_MS
        icon, colour = ("🏆", GOLD) if winners else ("🙂", MIST)
        tune: tuple[int, ...] = FANFARE if winners else NEXT_TIME
        if len(winners) == 1:
            person = game.seats[winners[0]].person
            icon, colour, tune = (
                animal_of(person),
                self.colour_of(winners[0]),
                tune_of(person) + tune,
            )
        self.sound.play(tune)
        self.ring.show(chase(colour) if winners else glow(colour))
        page.canvas.fill(0, 0, page.width, HEIGHT * page.unit, colour)
        banner = Banner(page, colour, icon)
        banner.write("🏆" * (len(winners) == 1), *self._verdict(winners))
        yield 0
        self.draw_fastest()
        yield 0
        for frame, wait in enumerate(banner.hop(2 if winners else 0)):
            self._draw_confetti(frame)
            yield wait

    def details(self) -> str:
        game, now = self.game, self.game.now
        line = f"player={now.contenders[0] + 1} scores={listed(now.scores)}"
        return line + aim_of(game.mode).outcome(game, winners_of(game))

    def tap(self) -> Route:
        game = self.game
        return new_game(goal=sum(game.now.scores) + 1 if game.goal and winners_of(game) else 0)

    def _verdict(self, winners: list[int]) -> tuple[str, str]:
        key, remark = aim_of(self.game.mode).verdict(self.game, winners)
        return self.words(key) if key else self.name_of(winners[0]), self.words(*remark)

    def _draw_confetti(self, frame: int) -> None:
        page, unit = self.page, self.page.unit
        page.canvas.fill(0, HEIGHT * unit, page.width, CONFETTI * unit, NIGHT)
        for index, x in enumerate(range(4 * unit, page.width - 4 * unit, page.width // 10)):
            y = (HEIGHT + (2 * index + frame) % 3) * unit
            page.canvas.fill(x, y, 4 * unit, 2 * unit, PLAYER_COLOURS[(index + frame // 3) % 8])
