"""Says what is wrong in every way the box has: screen, ring, buzzer and console."""

from __future__ import annotations

import supervisor

from makenbreak.drivers.ring import blinks
from makenbreak.drivers.sound import TROUBLE
from makenbreak.screens.base import Screen
from makenbreak.ui.colours import RED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from makenbreak.app.box import Box
    from makenbreak.fault import Fault

    Action = Callable[[], Screen | None]

# How a cause starts, its heading, and the ring's colour. The ring blinks its place in this list.
SIGNALS = (
    ("display", "No display", 0x0000FF),
    ("deck", "Deck trouble", 0xFF7000),
    ("setting", "Bad setting", 0x9000FF),
    ("crash", "Something broke", 0xFF0000),
    ("save", "Another deck", 0x00C0C0),
)


def report(fault: Fault) -> None:
    print("screen=error cause=" + fault.cause)
    print(fault.advice)


class Error(Screen):
    name = "error"

    def __init__(
        self, box: Box, fault: Fault, tap_does: str, on_tap: Action, on_hold: Action | None = None
    ) -> None:
        super().__init__(box)
        self.fault = fault
        self.tap_does, self.hold_does = tap_does, "home" if on_hold else ""
        self._on_tap, self._on_hold = on_tap, on_hold or on_tap
        if on_hold:
            self.deaf_ms = 500  # the press that met the crash may have a twin

    def draw(self) -> None:
        supervisor.runtime.autoreload = True  # mending the file then restarts the box
        self.page.clear()
        for place, (cause, heading, colour) in enumerate(SIGNALS):
            if self.fault.cause.startswith(cause):
                self.box.ring.show(blinks(colour, place + 1))
                self.page.heading(heading, RED)
        self.page.paragraph(self.fault.advice, self.page.top, self.page.bottom)
        self.box.sound.play(TROUBLE)

    def shown(self) -> None:
        report(self.fault)

    def tap(self) -> Screen | None:
        return self._on_tap()

    def hold(self) -> Screen | None:
        return self._on_hold()
