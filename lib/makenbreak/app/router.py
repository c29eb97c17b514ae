"""Turns routes into screens. It alone loads and drops them, saves, and switches auto-reload."""

from __future__ import annotations

import supervisor

from makenbreak.app.modules import ROOM_FOR_A_SCREEN
from makenbreak.game.rules import OVER, TO_SCORE
from makenbreak.game.turn import WAITING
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
    Route,
    go,
    go_on,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.app.modules import Modules
    from makenbreak.screens import Parts, Screen

ROOM_FOR_A_TURN = 34_000  # bytes, so that no card has to wait for a collection
FIRST_SCREEN, SAVING = "makenbreak.app.first_screen", "makenbreak.storage.saving"
# A countdown is not over, or something is wrong, or the screen changes nothing from page to page.
UNSAVED = (BUILD, BONUS, PAUSE, NOTICES, DEMO, HARDWARE_TEST, AGES)


class Router:
    screen: Screen

    def __init__(self, parts: Parts, modules: Modules) -> None:
        self._parts, self.modules = parts, modules
        self._route = go(HOME)
        self._close()
        self._trail: list[Route] = []  # the way back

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
        """So that it comes up at once."""
        if destination:
            self.modules.load_ahead(_module_of(destination), self.screen.prepare)

    def tidy(self) -> None:
        """A small board drops what the last drawing loaded; another gets ready to save."""
        if not self.modules.is_roomy:
            self.modules.drop_what_drew()
        elif not self.modules.has(SAVING):
            self.modules.load_for_good(SAVING)

    def unload(self) -> None:
        self._close()
        self._trail.clear()
        self.modules.drop_all()

    def _close(self) -> None:
        self.screen = None  # type: ignore[assignment]  # after `del`, a board would still keep it

    def _stay(self) -> None:
        """A small board has no room to save beside a screen, so it opens that again."""
        if self._must_save() and not self.modules.has(SAVING):
            place = self.screen.at
            self._open(self._route)
            self.screen.at = place
        else:
            self._save()

    def _go_forward(self, route: Route) -> None:
        """Coming to a screen that is on the trail cuts the trail there."""
        self._leave()
        trail = self._trail
        visited = [earlier.to for earlier in trail]
        if route.to in visited or route.to == HOME:
            del trail[0 if route.to == HOME else visited.index(route.to) :]
        self._open(route)

    def _leave(self) -> None:
        if self.screen and not self.screen.passing:
            self._route.place = self.screen.at
            self._trail.append(self._route)
        self._close()

    def _go_back(self, select: str, past: str) -> None:
        trail, route = self._trail, self._route
        while past and route.to != past:
            route = trail.pop()
        route = trail.pop() if trail else go(HOME)
        self._open(route)
        self.screen.at, self.screen.wanted, self.screen.deaf_ms = route.place, select, 0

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
        self.modules.make_room()
        deck_name, deck = state.next_deck()
        if person := state.setup.left_out_by(deck):
            return go(NO_CARDS, person=person, before_game=True)
        if not state.setup.mode.keeps_score:
            return go(PRACTICE)  # a game that is on can be resumed afterwards
        self.modules.make_room()  # so that the game, which lasts, falls into the heap's crumbs
        state.start_game(deck_name, deck, goal)
        return go_on()

    def _restart(self, resuming: bool) -> Route:
        if self.screen:
            self.unload()
        self._parts.page.canvas.panel = self._parts.panel  # a crash may have left it out
        self.modules.measure_room()
        self.modules.load(FIRST_SCREEN).read_state(self._parts)
        self.modules.make_room()
        route: Route = self.modules.load(FIRST_SCREEN).first_screen(self._parts, resuming)
        self.unload()
        return route

    def _open(self, route: Route) -> None:
        modules, self._route = self.modules, route
        self._close()
        modules.change_screens(_module_of(route.to))
        if self._must_save() and not modules.has(SAVING):
            modules.make_room()
        self._save()
        room = ROOM_FOR_A_TURN if route.to in (READY, BONUS_READY) else ROOM_FOR_A_SCREEN
        screens = modules.load_screens(room)
        # Made just after a collection, a copy falls into a crumb of the heap and splits no gap.
        self._route = Route(route.to, route.arguments.copy())
        self._route.place = 0
        self.screen = getattr(screens, route.to.rpartition(".")[2])(self._parts)
        self.screen.open(**route.arguments)

    def _must_save(self) -> bool:
        return self._may_save and self._route.to not in UNSAVED

    def _save(self) -> None:
        if self._must_save():
            parts = self._parts
            self.modules.load(SAVING).save(parts.state, parts.journal, self._starts_game)
            parts.page.canvas.pulse()


def _module_of(destination: str) -> str:
    return "makenbreak.screens." + destination.rpartition(".")[0]
