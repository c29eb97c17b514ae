"""The first screen."""

from __future__ import annotations

from makenbreak.drivers.ring import glow
from makenbreak.screens import GAME, NEW_GAME, listed
from makenbreak.screens.in_game import GameScreen
from makenbreak.ui.colours import GOLD, MIST, NIGHT, PLAYER_COLOURS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.screens import Route


class Home(GameScreen):
    name = "home"
    may_reload = None

    def draw(self) -> None:
        memory, page, unit = self.memory, self.page, self.page.unit
        self.tap_does = "do_resume" if memory.playing else "do_play"
        self.ring.show(glow(0x2060FF))
        page.clear()
        if memory.game:
            self._spell("MAKEnBREAK", 2 * unit, min(14 * unit, page.inner // 10), 0)
            self._draw_game()
            return
        top, setup = (page.bottom - 100 * unit) // 2, memory.setup
        self._spell("MAKEn", top + 2 * unit, 23 * unit, 0)
        self._spell("BREAK", top + 26 * unit, 23 * unit, 3)
        people = setup.players
        who = (
            self.words("players_count", len(people)) if len(people) > 1 else page.name_of(people[0])
        )
        page.say(who, top + 66 * unit, page.large)
        mode = self.words(setup.mode.name)
        best = self.words("best", people[0].record)
        page.say(
            mode if len(people) > 1 else f"{mode} · {best}", top + 86 * unit, page.normal, GOLD
        )

    def details(self) -> str:
        memory = self.memory
        game, setup = memory.game, memory.setup
        if game and memory.playing:
            line = f"players={len(game.present)} mode={game.mode.name} resume=1"
            return f"{line} round={game.now.round} scores={listed(game.now.scores)}"
        line = f"players={len(setup.players)} mode={setup.mode.name}"
        if game:
            line += f" winner={game.now.contenders[0] + 1} scores={listed(game.now.scores)}"
        return line

    def tap(self) -> Route:
        return GAME if self.memory.playing else NEW_GAME

    def hold(self) -> Route:
        return ("menus.home.HomeMenu",)

    def _draw_game(self) -> None:
        from makenbreak.ui.standings import draw_standings  # a new box starts sooner without

        page, unit, playing = self.page, self.page.unit, self.memory.playing
        line = self.stage() if playing else "🏆 " + self.words("last_game")
        page.say(line, 25 * unit, page.normal, GOLD if playing else MIST)
        draw_standings(page, self.game, 34 * unit, page.bottom - unit, not playing)

    def _spell(self, word: str, y: int, step: int, first_colour: int) -> None:
        """The title, a letter to a toy block."""
        page, side = self.page, step - step // 10
        x = (page.width - step * len(word) + step - side) // 2
        for index, letter in enumerate(word):
            colour = PLAYER_COLOURS[(first_colour + index) % 8]
            page.canvas.rounded(x, y, side, side, step // 8, colour)
            page.text(letter, x + side // 2, y + side // 2, side - 2, side, NIGHT, colour)
            x += step
