"""Leads a maker through the display, ring, buzzer and button, and names what to change."""

from __future__ import annotations

from makenbreak.drivers.ring import glow
from makenbreak.drivers.sound import FANFARE
from makenbreak.screens import AGAIN, BACK, Screen
from makenbreak.ui.colours import GOLD, INK, NIGHT, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from neopixel import NeoPixel

    from makenbreak.screens import Route
    from makenbreak.storage.settings import Settings

PAGES = ("rotation", "inversion", "colours", "ring", "buzzer", "button")
SWATCHES = {
    "inversion": (("black", INK, WHITE), ("white", WHITE, INK)),
    "colours": (("red", 0xFF0000, WHITE), ("green", 0x00FF00, INK), ("blue", 0x0000FF, WHITE)),
}


def mark_ends(pixels: NeoPixel, age: int) -> None:
    pixels.fill(0x000080)
    pixels[len(pixels) - 1] = 0xFF0000
    pixels[0] = 0x00FF00


class HardwareTest(Screen):
    name = "test"
    tap_does = "do_next"
    hold_does = "do_back"
    needs = ("settings",)
    settings: Settings

    def draw(self) -> None:
        page, unit, name = self.page, self.page.unit, PAGES[self.at]
        page.begin(f"{self.words('test_' + name)}  {self.at + 1}/{len(PAGES)}")
        self.ring.show(mark_ends if name == "ring" else glow(0))
        top = page.top + unit
        if name == "buzzer":
            self.sound.play(FANFARE, always=True)
        if name in SWATCHES:
            width = page.inner // len(SWATCHES[name])
            for index, (key, colour, ink) in enumerate(SWATCHES[name]):
                x = 3 * unit + index * width
                page.canvas.fill(x, top, width, 30 * unit, colour)
                page.text(
                    self.words(key),
                    x + width // 2,
                    top + 15 * unit,
                    page.normal,
                    width,
                    ink,
                    colour,
                )
        else:
            page.say("↑  ☀🔊👇"[self.at], top + 16 * unit, page.huge, GOLD, NIGHT)
        page.paragraph(self.words("check_" + name, self._cure()), top + 32 * unit, page.bottom)

    def details(self) -> str:
        return "page=" + PAGES[self.at]

    def tap(self) -> Route:
        self.at += 1
        return AGAIN if self.at < len(PAGES) else BACK

    def hold(self) -> Route:
        return BACK

    def _cure(self) -> object:
        """The opposite of what is set now."""
        settings = self.settings
        return {
            "rotation": f"MNB_ROTATION = {(settings.rotation + 180) % 360}",
            "inversion": 'MNB_INVERT = "{}"'.format("no" if settings.invert else "yes"),
            "colours": 'MNB_COLOUR_ORDER = "{}"'.format("RGB" if settings.bgr else "BGR"),
        }.get(PAGES[self.at], self.ring.count)
