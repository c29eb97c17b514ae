"""Turns routes into screens. It alone loads and drops them, saves, and switches auto-reload."""

from __future__ import annotations

import gc

import supervisor

from makenbreak.game.rules import OVER, TO_SCORE
from makenbreak.game.turn import WAITING
from makenbreak.heap import has_free, reserve
from makenbreak.screens.routes import (
    AGAIN,
    AGES,
    BACK,
    BONUS,
    BONUS_READY,
    BUILD,
    DEMO,
    GAME,
    HARDWARE_TEST,
    HOME,
    NEW_GAME,
    NO_CARDS,
    NOTICES,
    PAUSE,
    PRACTICE,
    READY,
    RESTART,
    RESULT,
    TIE,
    TURN,
    WINNER,
    go,
    go_on,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType

    from makenbreak.app.modules import Modules
    from makenbreak.screens import Parts, Screen
    from makenbreak.screens.routes import Route

ROOM_FOR_A_SCREEN = 22_000  # bytes; with less free, all that came with earlier screens is dropped
ROOM_FOR_A_TURN = 34_000  # so that no card has to wait for a collection
ROOM_TO_DRAW = 1800  # in one piece, which a screen's code must leave for its labels
ROOM_TO_LOAD_AHEAD = 17_000
ROOMY = 38_000  # with less, the code that saves comes and goes as well, and nothing is loaded ahead
SAVING = "makenbreak.storage.saving"
# A countdown is not over, or something is wrong, or the screen changes nothing from page to page.
UNSAVED = (BUILD, BONUS, PAUSE, NOTICES, DEMO, HARDWARE_TEST, AGES)


class Router:
    screen: Screen

    def __init__(self, parts: Parts, modules: Modules) -> None:
        self._parts, self._modules = parts, modules
        self._module = ""  # of the screen
        self._route = go(HOME)
        self._is_roomy = False
        self._screens_own: list[str] = []  # the modules that came with it
        self._close()
        self._trail: list[tuple[Route, int]] = []  # the way back: routes, and places in them

    def follow(self, route: Route) -> None:
        """Makes `screen` the one that the route leads to, ready to be drawn."""
        parts, state, asked = self._parts, self._parts.state, route.to
        if asked == RESTART:
            route = self._restart(**route.arguments)
        elif asked == NEW_GAME:
            route = self._start_game(**route.arguments)
        # Switching on writes nothing.
        self._may_save, self._starts_game = asked != RESTART, asked == NEW_GAME and route.to == GAME
        if route is AGAIN:
            self._stay()
        elif route.to == BACK:
            self._go_back(**route.arguments)
        elif route.to == GAME:
            self._go_to_game(**route.arguments)
        else:
            self._go_forward(route)
        # A computer writes to the drive unasked, and that must not restart a game.
        may_reload = self.screen.may_reload
        supervisor.runtime.autoreload = not state.playing if may_reload is None else may_reload
        parts.sound.level = state.preferences.sound
        parts.ring.set_brightness(state.preferences.brightness)
        parts.page.words.use(state.preferences.language)

    def load_ahead(self, destination: str) -> None:
        """So that it comes up at once. Only a board with room for two screens does this."""
        if destination and self._is_roomy and not self._modules.has(_module_of(destination)):
            gc.collect()
            try:
                if has_free(ROOM_TO_LOAD_AHEAD):
                    self._load(_module_of(destination))
                    self.screen.prepare()
            except MemoryError:  # source needs far more room, to be compiled
                self._is_roomy = False

    def tidy(self) -> None:
        """A small board drops what the last drawing loaded; another gets ready to save."""
        if not self._is_roomy:
            self._modules.drop(keeping=self._screens_own)
        elif not self._modules.has(SAVING):
            others = self._modules.loaded_since()
            self._load(SAVING)
            self._modules.keep_all(but=others)

    def unload(self) -> None:
        self._close()
        self._modules.drop()
        gc.collect()
        self._module = ""
        self._trail.clear()

    def _close(self) -> None:
        self.screen = None  # type: ignore[assignment]  # after `del`, a board would still keep it

    def _stay(self) -> None:
        """A small board has no room to save beside a screen, so it opens that again."""
        if self._must_save() and not self._modules.has(SAVING):
            place = self.screen.at
            self._open(self._route)
            self.screen.at = place
        else:
            self._save()

    def _go_forward(self, route: Route) -> None:
        """Coming to a screen that is on the trail cuts the trail there."""
        self._leave()
        trail = self._trail
        visited = [earlier.to for earlier, _ in trail]
        if route.to in visited or route.to == HOME:
            del trail[0 if route.to == HOME else visited.index(route.to) :]
        self._open(route)

    def _leave(self) -> None:
        if self.screen and not self.screen.passing:
            self._trail.append((self._route, self.screen.at))
        self._close()

    def _go_back(self, select: str, past: str) -> None:
        trail, route, place = self._trail, self._route, 0
        while past and route.to != past:
            route, place = trail.pop()
        route, place = trail.pop() if trail else (go(HOME), 0)
        self._open(route)
        self.screen.at, self.screen.wanted, self.screen.deaf_ms = place, select, 0

    def _go_to_game(self, from_menu: bool) -> None:
        self._trail.clear()
        self._parts.state.same_evening = True
        self._open(go(self._stage()))
        if from_menu:
            self.screen.deaf_ms = 0

    def _stage(self) -> str:
        game = self._parts.state.game
        assert game
        if game.phase == OVER:
            return WINNER
        if game.phase == TO_SCORE:
            return BONUS_READY if WAITING in game.turn.marks else RESULT
        return TIE if game.tie_break and game.now.player == game.now.contenders[0] else TURN

    def _start_game(self, goal: int) -> Route:
        state = self._parts.state
        self._leave()
        self._make_room(ROOM_FOR_A_SCREEN)
        deck_name, deck = state.next_deck()
        if person := state.setup.left_out_by(deck):
            return go(NO_CARDS, person=person, before_game=True)
        if not state.setup.mode.keeps_score:
            return go(PRACTICE)  # a game that is on can be resumed afterwards
        state.start_game(deck_name, deck, goal)
        return go_on()

    def _restart(self, resuming: bool) -> Route:
        if self._module:
            self.unload()
        self._parts.page.canvas.panel = self._parts.panel  # a crash may have left it out
        self._is_roomy = has_free(ROOMY)
        module = self._load("makenbreak.app.first_screen")
        route: Route = module.first_screen(self._parts, resuming)
        del module
        self.unload()
        return route

    def _open(self, route: Route) -> None:
        """Keeps one file of screens at a time, and what they draw with while there is room."""
        module, modules = _module_of(route.to), self._modules
        self._close()
        if self._module not in ("", module):
            modules.drop_one(self._module)
        self._route, self._module = route, module
        if self._must_save() and not modules.has(SAVING):
            self._make_room(ROOM_FOR_A_SCREEN)
        self._save()
        if not modules.has(module):
            self._make_room(
                ROOM_FOR_A_TURN if route.to in (READY, BONUS_READY) else ROOM_FOR_A_SCREEN
            )
        self.screen = getattr(self._load_screens(module), route.to.rpartition(".")[2])(self._parts)
        self._screens_own = modules.loaded_since()
        self.screen.open(**route.arguments)

    def _load_screens(self, module: str) -> ModuleType:
        try:
            _gap = reserve(ROOM_TO_DRAW)
            return self._load(module)
        except MemoryError:
            _gap, self._is_roomy = None, False
        self._modules.drop()
        gc.collect()
        return self._load(module)

    def _make_room(self, size: int) -> None:
        self._parts.page.canvas.pulse()
        gc.collect()
        if not has_free(size):
            self._parts.page.canvas.pulse()
            self._modules.drop()
            gc.collect()

    def _must_save(self) -> bool:
        return self._may_save and self._route.to not in UNSAVED

    def _save(self) -> None:
        if self._must_save():
            self._load(SAVING).save(self._parts.state, self._parts.journal, self._starts_game)
            self._parts.page.canvas.pulse()

    def _load(self, module: str) -> ModuleType:
        return self._modules.load(module, self._parts.page.canvas.pulse)


def _module_of(destination: str) -> str:
    return "makenbreak.screens." + destination.rpartition(".")[0]
