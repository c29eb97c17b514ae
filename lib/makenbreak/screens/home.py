"""The first screen."""

from __future__ import annotations

import supervisor

from makenbreak.app.loading import load_for_game, load_for_menus
from makenbreak.drivers.ring import glow
from makenbreak.screens.base import Screen, game_screen, listed, new_game, slug
from makenbreak.ui.canvas import CENTRE
from makenbreak.ui.colours import GOLD, MIST, NIGHT, PLAYER_COLOURS, WHITE


class Home(Screen):
    name = "home"
    hold_does = "menu"

    def draw(self) -> None:
        supervisor.runtime.autoreload = not self.box.memory.playing
        self.tap_does = "resume" if self.box.memory.playing else "play"
        self.box.ring.show(glow(0x2060FF))
        page, unit = self.page, self.page.unit
        page.clear()
        top = (page.bottom - 100 * unit) // 2
        self._spell("MAKEn", top, 0)
        self._spell("BREAK", top + 26 * unit, 3)
        large, middle, small = self._words()
        top += (52 if small else 58) * unit
        page.say(large, top, WHITE, 2)
        page.say(middle, top + 24 * unit, GOLD)
        page.say(small, top + 36 * unit, MIST)

    def details(self) -> str:
        memory = self.box.memory
        game = memory.game if memory.playing else None
        setup = game.setup if game else memory.setup
        line = f"players={setup.players} mode={slug(setup.mode.name)}"
        if game:
            line += f" resume=1 round={game.now.round} scores={listed(game.now.scores)}"
        return line

    def tap(self) -> Screen:
        return game_screen(self.box) if self.box.memory.playing else new_game(self.box)

    def hold(self) -> Screen:
        load_for_menus()
        from makenbreak.screens.home_menu import HomeMenu

        return HomeMenu(self.box)

    def tick(self) -> None:
        """Loads the game's screens while the players find the button."""
        if self.box.button.began is None:
            load_for_game()

    def _words(self) -> tuple[str, str, str]:
        memory = self.box.memory
        game, setup = memory.game, memory.setup
        if game and memory.playing:
            stage = "Tie-break" if game.tie_break else f"Round {game.now.round}"
            return (
                "Resume",
                f"{game.mode.name}, {stage}",
                listed(game.now.scores).replace(",", " - "),
            )
        if setup.players == 1:
            return setup.mode.name, f"Best score: {memory.best}", ""
        last = ""
        if game and game.setup.players > 1:
            last = self.box.settings.name(game.winner) + " won last"
        return f"{setup.players} players", setup.mode.name, last

    def _spell(self, word: str, y: int, first_colour: int) -> None:
        """The title, a letter to a toy block."""
        unit = self.page.unit
        x = (self.page.width - (23 * len(word) - 2) * unit) // 2
        for index, letter in enumerate(word):
            colour = PLAYER_COLOURS[first_colour + index]
            self.canvas.rounded(x, y, 21 * unit, 24 * unit, 3 * unit, colour)
            self.canvas.text(letter, x + 11 * unit, y, 2 * unit, NIGHT, colour, CENTRE)
            x += 23 * unit
