"""Walks a maker through the display, ring, buzzer and button, naming what to change."""

from __future__ import annotations

from makenbreak.drivers.ring import glow
from makenbreak.drivers.sound import FANFARE
from makenbreak.screens.base import Screen
from makenbreak.screens.booklet import Booklet
from makenbreak.ui.canvas import CENTRE
from makenbreak.ui.colours import GOLD, INK, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from neopixel import NeoPixel

SWATCHES = {
    "Inversion": (("black", INK, WHITE), ("white", WHITE, INK)),
    "Colours": (("red", 0xFF0000, WHITE), ("green", 0x00FF00, INK), ("blue", 0x0000FF, WHITE)),
}


def mark_ends(pixels: NeoPixel, age: int) -> None:
    pixels.fill(0x000080)
    pixels[len(pixels) - 1] = 0xFF0000
    pixels[0] = 0x00FF00


class HardwareTest(Booklet):
    name = "test"

    def __init__(self, back: Screen) -> None:
        super().__init__(back)
        settings, count = self.box.settings, self.box.ring.count
        # Each cure is the opposite of what is set now.
        upside_down = (settings.rotation + 180) % 360
        invert = "no" if settings.invert else "yes"
        order = "RGB" if settings.bgr else "BGR"
        lights = f"{count} lights: green, blues, red" if count > 1 else "One green light"
        self.pages = (
            ("Rotation", f"Upside down? In settings.toml put\nMNB_ROTATION = {upside_down}"),
            ("Inversion", f'Swapped? Put\nMNB_INVERT = "{invert}"'),
            ("Colours", f'Red is blue? Put\nMNB_COLOUR_ORDER = "{order}"'),
            ("Ring", f"{lights}. If not, count yours and set\nMNB_RING_PIXELS"),
            ("Buzzer", "No tune? Check the buzzer's wires. It must be a passive one."),
            ("Button", "Taps work. Now hold: a bar grows below, and the test ends."),
        )

    def draw_page(self, heading: str, words: str) -> None:
        box, page, unit, top = self.box, self.page, self.page.unit, self.page.top
        box.ring.show(mark_ends if heading == "Ring" else glow(0))
        if heading == "Buzzer":
            box.sound.on = True
            box.sound.play(FANFARE)
            box.sound.on = box.memory.sound
        if heading == "Rotation":
            self._draw_arrow(page.width // 2, top + 2 * unit)
            top += 30 * unit
        if heading in SWATCHES:
            width = page.width // len(SWATCHES[heading])
            for index, (name, colour, ink) in enumerate(SWATCHES[heading]):
                x = index * width
                self.canvas.fill(x, top, width, 30 * unit, colour)
                self.canvas.text(name, x + width // 2, top + 9 * unit, unit, ink, colour, CENTRE)
            top += 30 * unit
        page.paragraph(words, top, page.bottom)

    def _draw_arrow(self, x: int, y: int) -> None:
        unit = self.page.unit
        for row in range(14 * unit):
            self.canvas.fill(x - row - 1, y + row, 2 * row + 2, 1, GOLD)
        self.canvas.fill(x - 5 * unit, y + 14 * unit, 10 * unit, 14 * unit, GOLD)
