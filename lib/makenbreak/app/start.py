"""Puts the box together, and keeps it going whatever happens."""

from __future__ import annotations

import os
import traceback

import microcontroller

from makenbreak.app.loop import Loop
from makenbreak.app.modules import Modules
from makenbreak.app.router import Router
from makenbreak.drivers.countdown import Countdown
from makenbreak.game.pile import Chance
from makenbreak.lang import Words
from makenbreak.screens import Parts
from makenbreak.screens.routes import NOTICES, go, restart
from makenbreak.storage.journal import BANK, Journal
from makenbreak.storage.settings import Notice
from makenbreak.storage.state import State
from makenbreak.ui.canvas import Canvas
from makenbreak.ui.page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.screens.routes import Route


def start() -> None:
    """It has few variables, as they lie under every drawing on a board's small stack."""
    parts = Parts()
    router = Router(parts, Modules())  # what is imported after this can be dropped
    if not _open_board(parts):
        return
    loop = _assemble(parts, router)
    route = _no_display(parts.panel_error) if parts.panel_error else restart()
    failures = handled = 0
    while True:  # a notice waits for a press, so this cannot go round and round by itself
        try:
            loop.run(route)
        except BaseException as error:
            failures = failures + 1 if handled == loop.gestures_handled else 1
            handled = loop.gestures_handled
            if failures > 2 or not isinstance(error, Exception):  # the latter is Ctrl-C or a reload
                if parts.panel:
                    parts.panel.hand_back()
                raise
            loop.motion.start(None)
            router.unload()
            route = _after_crash(parts, failures, error)


def _open_board(parts: Parts) -> bool:
    # Drawing, words and saving take turns with this. A used heap has no other gap so long.
    parts.scratch = bytearray(BANK)
    from makenbreak.app.board_parts import open_board_parts
    from makenbreak.storage.settings_file import read_settings

    parts.settings = read_settings()
    return open_board_parts(parts)


def _assemble(parts: Parts, router: Router) -> Loop:
    router.unload()
    parts.countdown = Countdown(parts.ring, parts.sound)
    loop = Loop(parts, router)
    router.modules.pulse = loop.pulse
    parts.page = Page(Canvas(parts.panel, parts.scratch, loop.pulse), Words(parts.scratch))
    parts.journal = Journal(microcontroller.nvm or bytearray(), parts.scratch)
    # A new seed at every start deals fresh cards to a countdown that was cut off.
    parts.state = State(Chance(int.from_bytes(os.urandom(4), "little")), loop.pulse)
    router.modules.keep_all()
    return loop


def _after_crash(parts: Parts, failures: int, error: Exception) -> Route:
    """If even the notice failed, the ring and the console alone tell of it."""
    parts.countdown.running = False
    traceback.print_exception(error)
    parts.page.forget()
    canvas = parts.page.canvas
    canvas.panel = parts.panel
    try:
        canvas.fill(0, 0, 1, 1, 0)
    except Exception as fault:
        canvas.panel = None
        return _no_display(fault)
    if failures > 1:
        canvas.panel = None
    can_save = parts.journal.banks > 0
    notice = Notice("crash", "crash" if can_save else "crash_unsaved")
    needs_new_heap = can_save and isinstance(error, MemoryError)
    return go(NOTICES, notices=[notice], then=None if needs_new_heap else restart(resuming=True))


def _no_display(error: Exception) -> Route:
    library = str(error).split("'")[-2:-1] if isinstance(error, ImportError) else []
    notice = Notice("display", "library_missing" if library else "no_display", *library)
    return go(NOTICES, notices=[notice], then=restart())
