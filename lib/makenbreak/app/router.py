"""Turns routes into screens. It alone opens them, and switches auto-reload."""

from __future__ import annotations

import supervisor

from makenbreak.app.memory import ROOM_FOR_A_TURN
from makenbreak.app.saver import Saver
from makenbreak.game.rules import OVER, TO_SCORE
from makenbreak.game.turn import WAITING
from makenbreak.screens.routes import (
    AGAIN,
    BACK,
    BONUS_READY,
    GAME,
    HOME,
    JOIN,
    JOIN_GAME,
    NEW_GAME,
    NO_RELOAD,
    NO_ROOM,
    RELOADS,
    RESTART,
    RESULT,
    TIE,
    TURN,
    WINNER,
    Route,
    go,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType

    from makenbreak.app.memory import Memory
    from makenbreak.screens import Parts, Screen

FIRST_SCREEN, STARTING = "makenbreak.app.first_screen", "makenbreak.app.new_game"
JOINING = "makenbreak.app.join_game"


class Way:
    """The route to the open screen, and the way back from it."""

    def __init__(self) -> None:
        self.route = go(HOME)
        self.trail: list[Route] = []


class Router:
    screen: Screen = None  # type: ignore[assignment]  # between two screens, and at start-up

    def __init__(self, parts: Parts, memory: Memory) -> None:
        self._parts, self._memory = parts, memory
        self.saver = Saver(parts, memory)
        self._way = Way()

    def follow(self, route: Route) -> None:
        """Makes `screen` the one that the route leads to, ready to be drawn."""
        parts, state, asked = self._parts, self._parts.state, route.to
        if asked == RESTART:
            route = self._restart(**route.arguments)
        elif asked == NEW_GAME:
            route = self._start_game(route)
        elif asked == JOIN_GAME:
            route = self._load_alone(JOINING).join_game(state, **route.arguments)
        elif asked == JOIN and not self._has_room_to_join():
            route = go(NO_ROOM, most_seats=self._memory.most_seats, before_game=False)
        if route.to == BACK:
            self._go_back(**route.arguments)
        elif route.to == GAME:
            self._go_to_game(**route.arguments)
        elif route is not AGAIN:
            self._go_forward(route)
        to = self._way.route.to
        self.saver.arrive(to)
        if not self.screen:  # memory ran out, so the save and the screen take turns
            self.saver.save_if_due()
            self._memory.drop_all()
            self._open(self._way.route)
        if asked == RESTART:
            self.saver.forget()
        # A computer writes to the drive unasked, and that must not restart a game.
        supervisor.runtime.autoreload = RELOADS in to or not (NO_RELOAD in to or state.playing)
        parts.sound.level = state.preferences.sound
        parts.ring.set_brightness(state.preferences.brightness)
        parts.page.words.use(state.preferences.language)

    def load_ahead(self, destination: str) -> bool:
        """So that it comes up at once. Says whether there is room for more."""
        return bool(destination) and self._memory.load_ahead(_module_of(destination))

    def prepare_countdown(self) -> None:
        """If the screen leads to one. Nothing may be moving."""
        if self.screen.leads_to:
            self._memory.make_room(ROOM_FOR_A_TURN)
            if self.load_ahead(self.screen.leads_to):
                self.screen.prepare()

    def unload(self) -> None:
        """AGAIN then opens the same screen anew."""
        self._close()
        self._memory.drop_all()

    def _close(self) -> None:
        if self.screen:
            self._way.route.place = self.screen.at
        self.screen = None  # type: ignore[assignment]  # after `del`, a board would still keep it

    def _go_forward(self, route: Route) -> None:
        """Coming to a screen that is on the trail cuts the trail there."""
        self._leave()
        trail = self._way.trail
        visited = [earlier.to for earlier in trail]
        if route.to in visited or route.to == HOME:
            del trail[0 if route.to == HOME else visited.index(route.to) :]
        self._open(route)

    def _leave(self) -> None:
        if self.screen and not self.screen.passing:
            self._way.trail.append(self._way.route)
        self._close()

    def _go_back(self, select: str, past: str) -> None:
        trail, route = self._way.trail, self._way.route
        while past and route.to != past:
            route = trail.pop()
        self._open(trail.pop() if trail else go(HOME))
        self.screen.wanted, self.screen.deaf_ms = select, 0

    def _go_to_game(self, from_menu: bool) -> None:
        self._way.trail.clear()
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

    def _start_game(self, asked: Route) -> Route:
        state, most_seats = self._parts.state, self._memory.most_seats
        route: Route = self._load_alone(STARTING).new_game(state, most_seats, **asked.arguments)
        if route.to == GAME:
            self.saver.begin_game()
        return route

    def _load_alone(self, name: str) -> ModuleType:
        """For a job that needs the room of a screen."""
        self._leave()
        self._memory.make_room_for_screens(name, [])
        return self._memory.load(name)

    def _has_room_to_join(self) -> bool:
        game = self._parts.state.game
        return not game or len(game.present) < self._memory.most_seats(game.deck.count)

    def _restart(self, resuming: bool) -> Route:
        memory, parts = self._memory, self._parts
        self._close()
        self._way.trail.clear()
        parts.page.canvas.panel = parts.panel  # a crash may have left it out
        memory.drop_all()
        memory.load(FIRST_SCREEN).read_state(parts)
        memory.drop_all()
        route: Route = memory.load(FIRST_SCREEN).first_screen(parts, resuming, memory.most_seats)
        return route

    def _open(self, route: Route) -> None:
        self._close()
        self._way.route, module, state = route, _module_of(route.to), self._parts.state
        self._memory.make_room_for_screens(module, [self._way, state, state.shelf])
        route = self._way.route  # with its arguments in their new places
        name = route.to.split()[0].rpartition(".")[2]
        screen = getattr(self._memory.load_screens(module), name)(self._parts)
        screen.open(**route.arguments)
        if route.place is not None:
            screen.at = route.place
        self.screen = screen


def _module_of(destination: str) -> str:
    return "makenbreak.screens." + destination.rpartition(".")[0]
