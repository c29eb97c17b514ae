"""Turns routes into screens. It alone loads and drops them, saves, and switches auto-reload."""

from __future__ import annotations

import supervisor

from makenbreak.game.rules import OVER, TO_BUILD
from makenbreak.game.turn import WAITING
from makenbreak.heap import reserve
from makenbreak.screens import AGAIN, BACK, GAME, HOME, NEW_GAME, RESTART, Screen, nothing_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from makenbreak.app.modules import Modules
    from makenbreak.screens import Route
    from makenbreak.storage.memory import Memory
    from makenbreak.ui.page import Page

WORKING_ROOM = 11_000  # bytes


class Router:
    page: Page
    memory: Memory
    screen: Screen

    def __init__(self, parts: dict[str, Any], modules: Modules) -> None:
        """`parts` are what a screen can ask for in its `needs`."""
        self.parts = parts
        self._modules = modules
        self._group = self._module = ""
        self._trail: list[tuple[Route, int]] = []  # the way back: routes, and places in them
        self._route: Route = HOME

    def follow(self, route: Route) -> None:
        """Makes `screen` the one that the route leads to, ready to be drawn."""
        may_save = route[0] != RESTART[0]  # switching on writes nothing
        if not may_save:
            route = self._restart(len(route) > 1)
        whole_game = route == NEW_GAME
        if whole_game:
            person = self.memory.new_game()
            route = nothing_for(self.page.name_of(person)) if person else GAME
        if route != AGAIN:
            self._open(route)
        memory, screen, parts = self.memory, self.screen, self.parts
        if may_save and screen.saves:
            self.page.canvas.pulse()
            memory.save(whole_game)
            self.page.canvas.pulse()
        # A computer writes to the drive unasked, and that must not restart a game.
        may_reload = not memory.playing if screen.may_reload is None else screen.may_reload
        supervisor.runtime.autoreload = may_reload
        parts["sound"].level = memory.sound
        parts["ring"].set_brightness(memory.brightness)
        self.page.words.use(memory.language)

    def unload(self) -> None:
        self._group = ""
        if hasattr(self, "screen"):
            del self.screen
        self._modules.drop()

    def _open(self, route: Route) -> None:
        trail, place, returning = self._trail, None, route[0] == BACK[0]
        if returning:
            for _ in range(route[1] if len(route) > 1 else 1):
                earlier, place = trail.pop() if trail else (HOME, 0)
            route, place = earlier, route[2] if len(route) > 2 else place
        elif route[0] == GAME[0]:
            route, returning = (self._stage(),), len(route) > 1
            trail.clear()
        elif route == HOME:
            trail.clear()
        elif self._group and route[0] != self._route[0]:
            trail.append((self._route, self.screen.at))
        self._route, parts = route, self.parts
        self.screen = self._load(route[0])(self.page, parts["ring"], parts["sound"], self.memory)
        for need in self.screen.needs:
            setattr(self.screen, need, parts[need])
        self.screen.open(*route[1:])
        if place is not None:
            self.screen.at = place
        if returning:
            self.screen.deaf_ms = 0

    def _load(self, path: str) -> type[Screen]:
        """Keeps one module of screens at a time, and what its group draws with."""
        group, module, name = path.split(".")
        module, pulse = f"makenbreak.screens.{group}.{module}", self.page.canvas.pulse
        pulse()
        if group != self._group:
            self.unload()
        else:
            del self.screen  # its things lie all over the heap
            if module != self._module:
                self._modules.drop(self._module)
        pulse()
        self._group, self._module = group, module
        try:
            loaded = self._modules.load(module, pulse)
        except MemoryError:  # compiling source may need the room of the rest of the group
            self._modules.drop()
            loaded = self._modules.load(module, pulse)
        screen: type[Screen] = getattr(loaded, name)
        return screen

    def _stage(self) -> str:
        game = self.memory.game
        assert game
        self.memory.same_evening = True
        if game.phase == TO_BUILD:
            return "scores.turn.Turn"
        if game.phase == OVER:
            return "scores.ending.Winner"
        return "play.ready.BonusReady" if WAITING in game.turn.marks else "play.result.Result"

    def _restart(self, resume: bool) -> Route:
        self.unload()
        self._trail.clear()
        self.page.canvas.panel = self.parts["panel"]  # a crash may have left it out
        _gap = reserve(WORKING_ROOM)
        waking = self._modules.load("makenbreak.app.waking", self.page.canvas.pulse)
        route: Route = waking.wake(self.memory, self.parts["settings"], self.page, resume)
        return route
