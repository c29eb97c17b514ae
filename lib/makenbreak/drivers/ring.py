"""The ring of pixels. A pattern is a function that paints it for a given age in milliseconds."""

from __future__ import annotations

from adafruit_ticks import ticks_add, ticks_diff, ticks_ms
from neopixel import NeoPixel

from makenbreak.ui.colours import dimmed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from microcontroller import Pin

    Pattern = Callable[[NeoPixel, int], None]

FRAME_MS = 30
FULL_PIXELS = 7  # the ring never draws more current than this many pixels fully lit
ALARM_MS = 1500
FULL = 1024  # a whole countdown, as a share
RAINBOW = (0xFF0000, 0xFF7000, 0xC0C000, 0x00FF00, 0x0060FF, 0x9000FF)


def time_colour(share: int) -> int:
    """Green through amber to red, as `share` falls from FULL to 0."""
    red = min(255, (FULL - share) // 2)
    green = 255 if share > FULL * 3 // 4 else share // 3
    return red << 16 | min(255, green) << 8


def glow(colour: int) -> Pattern:
    return lambda pixels, _: pixels.fill(dimmed(colour, 70))


def spin(pixels: NeoPixel, age: int) -> None:
    for index in range(len(pixels)):
        pixels[index] = RAINBOW[(index * len(RAINBOW) // len(pixels) + age // 90) % len(RAINBOW)]


def blinks(colour: int, count: int) -> Pattern:
    """`count` blinks and a rest, over and over."""

    def paint(pixels: NeoPixel, age: int) -> None:
        beat = age // 250 % (2 * count + 4)
        pixels.fill(colour if beat < 2 * count and beat % 2 == 0 else 0)

    return paint


class Ring:
    """`facing` is whether the players can see the pixels along with the screen."""

    def __init__(self, pin: Pin, count: int, percent: int, facing: bool = True) -> None:
        brightness = min(1, FULL_PIXELS / count) * percent / 100
        self._pixels = NeoPixel(pin, count, brightness=brightness, auto_write=False)
        self.count = count
        self.tells_time = facing and count >= 10 and percent > 0
        self._pattern: Pattern = glow(0)
        self._since = self._painted = ticks_ms()
        self._alarm_at: int | None = None
        self.dark = False

    def show(self, pattern: Pattern) -> None:
        self._pattern, self._since = pattern, ticks_ms()

    def alarm(self, now: int) -> None:
        """Flashes red for a while, over whatever pattern is set."""
        self._alarm_at, self._painted = now, ticks_add(now, -FRAME_MS)

    def is_due(self, now: int) -> bool:
        return not 0 <= ticks_diff(now, self._painted) < FRAME_MS

    def paint(self, now: int, pressed: bool) -> None:
        pixels = self._pixels
        pixels.fill(0)
        if self._alarm_at is not None:
            age = ticks_diff(now, self._alarm_at)
            pixels.fill(0 if age // 125 % 2 else 0xFF0000)
            if age >= ALARM_MS:
                self._alarm_at = None
        elif not self.dark:
            self._pattern(pixels, max(0, ticks_diff(now, self._since)))
        if pressed:
            for index in range(0, self.count, 4):
                pixels[index] = 0x909090
        pixels.show()
        self._painted = now
