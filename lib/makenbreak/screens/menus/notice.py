"""Says what is wrong in every way that the box has: screen, ring, buzzer and console."""

from __future__ import annotations

import microcontroller
import supervisor

from makenbreak.drivers.sound import TROUBLE
from makenbreak.lang import Words
from makenbreak.screens import HOME, RESTART, Screen
from makenbreak.ui.colours import RED
from makenbreak.ui.signals import blink

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.screens import Route
    from makenbreak.storage.settings import Notice

# How a cause starts, and the ring's colour. The ring blinks its place in this list.
SIGNALS = (
    ("display", 0x0000FF),
    ("deck", 0xFF7000),
    ("setting", 0x9000FF),
    ("crash", 0xFF0000),
    ("save", 0x00C0C0),
)


class Notices(Screen):
    """Shows each notice in turn, then takes the route `after`, or with none resets the board."""

    name = "error"
    needs = ("scratch",)
    saves = False
    may_reload = True  # so that fixing the file restarts the box
    scratch: bytearray

    def open(self, notices: list[Notice], after: Route | None = HOME) -> None:
        self._notices, self._after = notices, after
        self._cause = notices[0][0]
        self._signal = [self._cause.startswith(start) for start, _ in SIGNALS].index(True)
        self.tap_does = "do_retry" if after == RESTART else "do_go_on"
        if self._cause == "crash":
            self.tap_does, self.hold_does = "do_resume", "do_home"
            self.deaf_ms = 500  # the press that met the crash may have a twin

    def draw(self) -> None:
        self.ring.show(blink(SIGNALS[self._signal][1], self._signal + 1))
        self.sound.play(TROUBLE)
        page = self.page
        if page.canvas.panel:
            page.begin("⚠ " + self.words("trouble_" + SIGNALS[self._signal][0]), RED)
            page.paragraph(self._advice(self.words), page.top, page.bottom)

    def shown(self) -> None:
        print("screen=error cause=" + self._cause)
        print(self._advice(Words(self.scratch)).replace("\n", " "))

    def tap(self) -> Route | None:
        if self._cause == "display":
            supervisor.reload()
        if not self._after:
            microcontroller.reset()
        if len(self._notices) > 1:
            return "menus.notice.Notices", self._notices[1:], self._after
        return self._after

    def hold(self) -> Route | None:
        return RESTART if self._cause == "crash" and self._after else self.tap()

    def _advice(self, words: Words) -> str:
        advice = words(*self._notices[0][1:])
        return advice + "\n" + words("fix_settings") if self._cause[:7] == "setting" else advice
