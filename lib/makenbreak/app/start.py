"""Puts the box together, and keeps it going whatever happens."""

from __future__ import annotations

import os
import traceback

import microcontroller

from makenbreak.app.loop import Loop
from makenbreak.app.modules import Modules
from makenbreak.app.router import Router
from makenbreak.drivers.countdown import Countdown
from makenbreak.drivers.sound import Sound
from makenbreak.game.pile import Chance
from makenbreak.lang import Words
from makenbreak.screens import RESTART
from makenbreak.storage.journal import BANK, Journal
from makenbreak.storage.memory import Memory
from makenbreak.ui.canvas import Canvas
from makenbreak.ui.page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from makenbreak.screens import Route

NOTICE = "menus.notice.Notices"


def start() -> None:
    """It has few variables, as they lie under every drawing on a board's small stack."""
    parts = _open_parts()
    if not parts:
        return
    router, loop, route = _assemble(parts)
    failures = handled = 0
    while True:  # a notice waits for a press, so this cannot go round and round by itself
        try:
            loop.run(route)
        except BaseException as error:
            failures = failures + 1 if handled == loop.gestures_handled else 1
            handled = loop.gestures_handled
            if failures > 2 or not isinstance(error, Exception):  # the latter is Ctrl-C or a reload
                if parts["panel"]:
                    parts["panel"].hand_back()
                raise
            route = _after_crash(router, failures, error)


def _assemble(parts: dict[str, Any]) -> tuple[Router, Loop, Route]:
    scratch, parts["sound"] = parts["scratch"], Sound(parts["tone"])
    parts["countdown"] = Countdown(parts["ring"], parts["sound"])
    router = Router(parts, parts.pop("modules"))
    router.unload()
    loop = Loop(router)
    router.page = Page(Canvas(parts["panel"], scratch, loop.pulse), Words(scratch))
    # A new seed at every start deals fresh cards to a countdown that was cut off.
    chance = Chance(int.from_bytes(os.urandom(4), "little"))
    journal = Journal(microcontroller.nvm or bytearray(), scratch)
    router.memory = Memory(journal, chance, parts["settings"].seconds)
    return router, loop, RESTART if parts["panel"] else _no_display(parts.pop("error"))


def _open_parts() -> dict[str, Any] | None:
    modules = Modules()  # what is imported after this can be dropped
    # Drawing, words and saving take turns with this. A used heap has no other gap so long.
    scratch = bytearray(BANK)
    from makenbreak.app.wiring import open_parts
    from makenbreak.storage.settings_file import read_settings

    settings = read_settings()
    parts = open_parts(settings)
    if parts:
        parts["settings"], parts["scratch"], parts["modules"] = settings, scratch, modules
    return parts


def _after_crash(router: Router, failures: int, error: Exception) -> Route:
    """If even the notice failed, the ring and the console alone tell of it."""
    router.parts["countdown"].running = False
    router.unload()
    traceback.print_exception(error)
    canvas, heap_is_worn = router.page.canvas, isinstance(error, MemoryError)
    router.page.forget()
    canvas.panel = router.parts["panel"]
    try:
        canvas.fill(0, 0, 1, 1, 0)
    except Exception as fault:
        canvas.panel = None
        return _no_display(fault)
    if failures > 1:
        canvas.panel = None
    if not router.memory.journal.banks:
        return NOTICE, [("crash", "crash_unsaved")], RESTART + (True,)
    return NOTICE, [("crash", "crash")], None if heap_is_worn else RESTART + (True,)


def _no_display(error: Exception) -> Route:
    missing = str(error).split("'")[-2:-1] if isinstance(error, ImportError) else []
    advice = ("library_missing", missing[0]) if missing else ("no_display",)
    return NOTICE, [("display",) + advice], RESTART
