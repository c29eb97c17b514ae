"""The parts of the box, and the one loop that drives them."""

from __future__ import annotations

import time

from adafruit_ticks import ticks_add, ticks_diff, ticks_ms
from microcontroller import delay_us

from makenbreak.drivers.button import HOLD, TAP, Button
from makenbreak.drivers.sound import CLICK, Sound
from makenbreak.ui.canvas import Canvas
from makenbreak.ui.layout import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType

    from makenbreak.cards.deck import Deck
    from makenbreak.drivers.countdown import Countdown
    from makenbreak.drivers.hardware import Panel
    from makenbreak.drivers.ring import Ring
    from makenbreak.screens.base import Screen
    from makenbreak.storage.memory import Memory
    from makenbreak.storage.settings import Settings

REST_MS, DARK_REST_MS = 5, 20
COLLECTION_MS = 40
PROGRESS_FROM_MS = 150  # so that a tap does not flash the hold bar
DIM_AFTER_MS, DARK_AFTER_MS = 120_000, 300_000
AWAKE, DIM, DARK = 1.0, 0.15, 0.0


class Box:
    screen: Screen
    deck: Deck
    memory: Memory

    def __init__(self, board: ModuleType, settings: Settings) -> None:
        self.board = board
        self.settings = settings
        self.ring: Ring = board.open_ring(settings)
        self.button: Button = board.open_button()
        self.sound = Sound(board.open_buzzer())
        self.countdown: Countdown | None = None
        self.gestures_handled = 0
        self._active_at = self._hears_from = ticks_ms()
        self._progress = 0
        self.use_panel(None)

    def use_panel(self, panel: Panel | None) -> None:
        self.page = Page(Canvas(panel, self.pulse))
        self._backlight = -1.0

    def show(self, screen: Screen) -> None:
        self.screen = screen
        self._active_at = ticks_ms()
        self._hears_from = ticks_add(self._active_at, screen.deaf_ms)
        self.button.hold_ms = screen.hold_ms
        self._progress = 0
        screen.draw()
        self.page.footer(screen.tap_does, screen.hold_does)
        self._light(AWAKE)
        screen.shown()

    def step(self) -> None:
        self.pulse()
        following = self._handle_gesture() if self.button.gestures else self.screen.tick()
        if following:
            self.show(following)
        elif not self.button.gestures:
            self._show_hold_progress()
            self._doze()
            self._rest()

    def pulse(self) -> None:
        """All that cannot wait for a drawing to end. It must not draw, or call deep."""
        countdown = self.countdown
        while True:
            now = ticks_ms()
            if countdown:
                countdown.update(now)
            if pressed := self.button.scan(now):
                self._greet_press(now)
            self.sound.update(now)
            if pressed or self.ring.is_due(now):
                self.ring.paint(now, pressed or self.button.began is not None)
            # Just before time is up, other work could set off a collection and delay the signal.
            if not (countdown and countdown.running and countdown.left < COLLECTION_MS):
                return
            delay_us(1000)

    def _greet_press(self, now: int) -> None:
        self.sound.blip(CLICK)
        self._active_at = now
        if self._backlight in (DIM, DARK):
            self.button.cancel()
            self._hears_from = now  # the old time may be too far back to compare

    def _handle_gesture(self) -> Screen | None:
        gesture, began = self.button.gestures.pop(0)
        if not self._hears(gesture, began):
            return None
        self.gestures_handled += 1
        return self.screen.tap() if gesture == TAP else self.screen.hold()

    def _hears(self, gesture: int, began: int) -> bool:
        return ticks_diff(began, self._hears_from) >= 0 and self.screen.hears(gesture, began)

    def _show_hold_progress(self) -> None:
        began, width = self.button.began, 0
        if began is not None and self.screen.hold_does and self._hears(HOLD, began):
            held = ticks_diff(ticks_ms(), began) - PROGRESS_FROM_MS
            share = max(0, held) * 20 // (self.button.hold_ms - PROGRESS_FROM_MS)
            width = min(20, share) * self.page.width // 20
        if width != self._progress:
            self._progress = width
            self.page.hold_progress(width)

    def _doze(self) -> None:
        idle = ticks_diff(ticks_ms(), self._active_at)
        if self.countdown and self.countdown.running or idle < DIM_AFTER_MS:
            self._light(AWAKE)
        else:
            self._light(DIM if idle < DARK_AFTER_MS else DARK)
            if self._backlight == DARK:
                self._active_at = ticks_add(ticks_ms(), -DARK_AFTER_MS)  # outlasts the clock's wrap

    def _rest(self) -> None:
        if self._backlight == DARK:
            time.sleep(DARK_REST_MS / 1000)
        else:  # sleep would save a few milliamperes, but an emulator can miss the wake-up
            delay_us(1000 * REST_MS)

    def _light(self, level: float) -> None:
        if level != self._backlight:
            self._backlight = level
            self.ring.dark = level != AWAKE
            self.page.canvas.backlight(level)
