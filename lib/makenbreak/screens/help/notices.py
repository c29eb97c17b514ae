"""Notices of what is wrong, one after the other."""

from __future__ import annotations

import microcontroller
import supervisor

from makenbreak.screens.routes import AGAIN, RESTART, restart
from makenbreak.screens.trouble import Trouble

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.screens.routes import Route
    from makenbreak.storage.settings import Notice


class Notices(Trouble):
    """Shows each notice in turn, and `then` takes that route, or with none resets the board."""

    is_saved, reloads = False, True

    def open(self, notices: list[Notice], then: Route | None) -> None:
        self.notices, self.then, self.notice = notices, then, notices[0]
        if self.notice.cause == "crash":
            self.tap_does, self.hold_does = "do_resume", "do_home"
            self.deaf_ms = 500  # the press that met the crash may have a twin
        elif then and then.to == RESTART:
            self.tap_does = "do_retry"

    def tap(self) -> Route | None:
        if self.notice.cause == "display":
            supervisor.reload()
        if not self.then:
            microcontroller.reset()
        self.at += 1
        if self.at == len(self.notices):
            return self.then
        self.notice = self.notices[self.at]
        return AGAIN

    def hold(self) -> Route | None:
        return restart() if self.notice.cause == "crash" and self.then else self.tap()
