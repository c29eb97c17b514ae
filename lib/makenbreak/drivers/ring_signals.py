"""What the ring says when the screen may be unreadable. A pattern outlasts its screen."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from neopixel import NeoPixel

    from makenbreak.drivers.ring import Pattern


def blink(colour: int, count: int) -> Pattern:
    def paint(pixels: NeoPixel, age: int) -> None:
        beat = age // 250 % (2 * count + 4)
        pixels.fill(colour if beat < 2 * count and beat % 2 == 0 else 0)

    return paint


def tally(count: int) -> Pattern:
    def paint(pixels: NeoPixel, age: int) -> None:
        for index in range(min(len(pixels), count)):
            pixels[index] = 0x806000

    return paint


def both_ends(pixels: NeoPixel, age: int) -> None:
    pixels.fill(0x000080)
    pixels[len(pixels) - 1] = 0xFF0000
    pixels[0] = 0x00FF00
