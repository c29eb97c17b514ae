"""The one loop: it keeps time, sound and light going, and hands gestures to the screen."""

from __future__ import annotations

import gc
import time

from adafruit_ticks import ticks_add, ticks_diff, ticks_ms
from microcontroller import delay_us

from makenbreak.drivers.button import HOLD, HOLD_MS, TAP
from makenbreak.drivers.sound import CLICK
from makenbreak.screens.routes import UPDATED
from makenbreak.ui.motion import Motion

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.app.router import Router
    from makenbreak.screens import Parts
    from makenbreak.screens.routes import Route

BUSY_SLEEP, IDLE_SLEEP, DARK_SLEEP = 0.003, 0.010, 0.025  # seconds
COLLECTION_MS, TIDY_UNTIL_MS = 60, 100
PROGRESS_FROM_MS = 150  # so that a tap does not flash the hold bar
DIM_AFTER_MS, DARK_AFTER_MS = 120_000, 300_000
AWAKE, DIM, DARK = 1.0, 0.15, 0.0


class Loop:
    def __init__(self, parts: Parts, router: Router) -> None:
        self._parts, self._router = parts, router
        self._ring, self._button = parts.ring, parts.button
        self._sound, self._countdown = parts.sound, parts.countdown
        self.motion = Motion()
        self.gestures_handled = self._progress = 0
        self._active_at = self._hears_from = ticks_ms()
        self._backlight = -1.0
        self._tidied_for: int | None = None  # a press

    def run(self, route: Route | None) -> None:
        router = self._router
        while True:
            with router.modules:
                if route:
                    self._show(route)
                self.pulse()
                route = self._handle_gesture() if self._button.gestures else router.screen.tick()
                if route:
                    continue
                self._move()
                seconds = self._rest()
            if seconds:
                time.sleep(seconds)

    def pulse(self) -> None:
        """All that cannot wait for a drawing to end. It must not draw, or call deep."""
        countdown, button = self._countdown, self._button
        while True:
            now = ticks_ms()
            countdown.update(now)
            if pressed := button.scan(now):
                self._greet_press(now)
            self._sound.update(now)
            if pressed or self._ring.is_due(now):
                self._ring.paint(now, pressed or button.began is not None)
            # Just before time is up, other work could set off a collection and delay the signal.
            if not self._is_nearly_up(COLLECTION_MS):
                return
            delay_us(1000)

    def _is_nearly_up(self, ms: int) -> bool:
        return self._countdown.running and self._countdown.left < ms

    def _show(self, route: Route) -> None:
        router, page, began = self._router, self._parts.page, ticks_ms()
        self.motion.start(None)
        if route is not UPDATED:
            page.type.flush()  # lets go of a label that the motion kept
            router.follow(route)
            self._hears_from = ticks_add(began, router.screen.deaf_ms)
            router.screen.draw()
            if page.canvas.panel:
                page.footer(router.screen.tap_does, router.screen.hold_does)
            self._active_at, self._progress = began, 0
        page.type.flush()
        self._light(AWAKE)
        router.screen.shown()
        router.tidy()
        router.load_ahead(router.screen.leads_to)
        self.motion.start(router.screen.motion())

    def _move(self) -> None:
        self.motion.advance()
        self._parts.page.type.flush(keep=bool(self.motion.steps) and self._router.modules.is_roomy)

    def _greet_press(self, now: int) -> None:
        self._sound.blip(CLICK)
        self._active_at = now
        if self._backlight in (DIM, DARK):
            self._button.cancel()
            self._hears_from = now  # the old time may be too far back to compare

    def _handle_gesture(self) -> Route | None:
        gesture, began = self._button.gestures.pop(0)
        if not self._hears(gesture, began):
            return None
        self.gestures_handled += 1
        if gesture in (TAP, HOLD) and not self._countdown.running:
            self.motion.start(None)  # these always draw, and may need its room
            self._router.tidy()
        screen = self._router.screen
        if gesture == TAP:
            return screen.tap()
        return screen.hold() if gesture == HOLD else screen.key(gesture)

    def _hears(self, gesture: str, began: int) -> bool:
        is_early = ticks_diff(began, self._hears_from) < 0
        return not is_early and self._router.screen.hears(gesture, began)

    def _rest(self) -> float:
        """Returns how long the box may sleep."""
        if self._button.gestures:
            return 0
        now, began, width, page = ticks_ms(), self._button.began, 0, self._parts.page
        if began not in (None, self._tidied_for) and not self._is_nearly_up(TIDY_UNTIL_MS):
            self._tidied_for = began
            self.pulse()
            gc.collect()  # while the button is down, or it would happen in the next drawing
            return 0
        if began is not None and self._router.screen.hold_does and self._hears(HOLD, began):
            held = max(0, ticks_diff(now, began) - PROGRESS_FROM_MS)
            width = min(20, held * 20 // (HOLD_MS - PROGRESS_FROM_MS)) * page.width // 20
        if width != self._progress:
            if not self._progress:  # it will probably be a hold
                self._router.load_ahead(self._router.screen.hold_leads_to)
            self._progress = width
            page.hold_progress(width)
        idle = 0 if self._countdown.running else ticks_diff(now, self._active_at)
        self._light(AWAKE if idle < DIM_AFTER_MS else DIM if idle < DARK_AFTER_MS else DARK)
        if self._backlight == DARK:
            self._active_at = ticks_add(now, -DARK_AFTER_MS)  # outlasts the clock's wrap
            return DARK_SLEEP
        busy = self._countdown.running or began is not None or self._sound.playing
        return BUSY_SLEEP if busy or self.motion.steps else IDLE_SLEEP

    def _light(self, level: float) -> None:
        if level != self._backlight:
            self._backlight = level
            self._ring.dark = level != AWAKE
            if panel := self._parts.page.canvas.panel:
                panel.light(level)
