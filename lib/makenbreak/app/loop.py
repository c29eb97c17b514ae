"""The one loop: it keeps time, sound and light going, and hands gestures to the screen."""

from __future__ import annotations

from adafruit_ticks import ticks_add, ticks_diff, ticks_ms
from microcontroller import delay_us

from makenbreak.app.router import Router
from makenbreak.drivers.button import HOLD, HOLD_MS, TAP
from makenbreak.drivers.sound import CLICK
from makenbreak.screens.routes import AGAIN, NOTICES, RESTART, UPDATED, back, go, restart
from makenbreak.storage.settings import Notice
from makenbreak.ui.motion import Motion

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.app.memory import Memory
    from makenbreak.screens import Parts
    from makenbreak.screens.routes import Route

BUSY_SLEEP, IDLE_SLEEP, DARK_SLEEP = 0.003, 0.010, 0.025  # seconds
COLLECTION_MS, TIDY_UNTIL_MS = 60, 100
PROGRESS_FROM_MS = 150  # so that a tap does not flash the hold bar
DIM_MS = 180_000  # before the screen goes dark
AWAKE, DIM, DARK = 1.0, 0.15, 0.0
RECOVERY = "makenbreak.app.recovery"


class Loop:
    def __init__(self, parts: Parts, memory: Memory) -> None:
        self.parts, self._memory, self._router = parts, memory, Router(parts, memory)
        self._ring, self._button = parts.ring, parts.button
        self._sound, self._countdown = parts.sound, parts.countdown
        self._motion = Motion()
        self._route: Route | None = restart()  # which the next step follows
        self._failures = self._progress = 0  # the failures since the last gesture
        self._has_retried = False
        self._active_at = self._hears_from = ticks_ms()
        self._backlight = -1.0
        self._tidied_for: int | None = None  # a press

    def step(self) -> float:
        """Does what is due, and returns the seconds until it should be called again."""
        try:
            if self._route:
                self._show(self._route)
            self.pulse()
            if not self._route:
                gestures = self._button.gestures
                self._route = self._handle_gesture() if gestures else self._router.screen.tick()
            if self._route:
                return 0
            self._move()
            return self._rest()
        except BaseException as error:
            if self._failures == 2 or not isinstance(error, Exception):  # as Ctrl-C is not
                if self.parts.panel:
                    self.parts.panel.hand_back()
                raise
            self._route = self.recover(error)
            return 0

    def recover(self, error: Exception) -> Route:
        """A notice waits for a press, so this cannot go round and round by itself."""
        self._motion.start(None)
        self.parts.page.forget()
        self._router.unload()
        if isinstance(error, MemoryError) and not self._has_retried:
            self._has_retried = True
            return self._route if self._route and self._route.to == RESTART else AGAIN
        self._failures += 1
        recovery = self._memory.load(RECOVERY)
        route: Route = recovery.after_error(self.parts, error, self._failures > 1)
        return route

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
        router, page, began = self._router, self.parts.page, ticks_ms()
        self._motion.start(None)
        if route is not UPDATED:
            router.follow(route)
            self._memory.make_room()
            self._hears_from = ticks_add(began, router.screen.deaf_ms)
            router.screen.draw()
            if page.canvas.panel:
                page.footer(router.screen.tap_does, router.screen.hold_does)
            self._active_at, self._progress = began, 0
        self._route = None
        page.type.flush()
        self._light(AWAKE)
        self._save()
        router.screen.shown()
        self._memory.make_room()
        router.prepare_countdown()
        self._motion.start(router.screen.motion())

    def _move(self) -> None:
        if self._motion.steps:
            if self._motion.advance():
                self._memory.make_room()
        elif not self._countdown.is_signalling:
            self._save()  # one that had to wait
        self.parts.page.type.flush()

    def _save(self) -> None:
        saver = self._router.saver
        saver.save_if_due()
        if saver.found_wear:
            saver.found_wear = False
            self._route = go(NOTICES, notices=[Notice("save", "worn_out")], then=back())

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
        self._failures, self._has_retried = 0, False
        if gesture in (TAP, HOLD):
            self._motion.start(None)  # these always draw, and may need its room
            self._memory.make_room()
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
        now, began, width, page = ticks_ms(), self._button.began, 0, self.parts.page
        if began not in (None, self._tidied_for) and not self._is_nearly_up(TIDY_UNTIL_MS):
            self._tidied_for = began
            self._memory.collect()  # now, or it would happen in the next drawing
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
        lit = self._router.screen.lit_ms
        self._light(AWAKE if idle < lit else DIM if idle < lit + DIM_MS else DARK)
        if self._backlight == DARK:
            self._active_at = ticks_add(now, -lit - DIM_MS)  # outlasts the clock's wrap
            return DARK_SLEEP
        busy = self._countdown.running or began is not None or self._sound.playing
        return BUSY_SLEEP if busy or self._motion.steps else IDLE_SLEEP

    def _light(self, level: float) -> None:
        if level != self._backlight:
            self._backlight = level
            self._ring.dark = level != AWAKE
            if level == DIM:  # the players have walked away
                self._router.saver.leave_menus()
            if panel := self.parts.page.canvas.panel:
                panel.light(level)
