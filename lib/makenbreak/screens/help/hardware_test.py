"""Leads a maker to the right settings. With no readable picture, the console and ring do it."""

from __future__ import annotations

from makenbreak.drivers.sound import FANFARE
from makenbreak.lang import Words
from makenbreak.screens import AGAIN, BACK, Screen
from makenbreak.ui.colours import GOLD, INK, NIGHT, WHITE
from makenbreak.ui.signals import both_ends, tally

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.screens import Route
    from makenbreak.storage.settings import Settings

PAGES = ("noise", "mirror", "rotation", "edges", "inversion", "colours", "ring", "buzzer", "button")
SIGNS = {
    "mirror": "123",
    "rotation": "↑",
    "edges": "+",
    "ring": "☀",
    "buzzer": "🔊",
    "button": "👇",
}
SWATCHES = {
    "inversion": (("black", INK, WHITE), ("white", WHITE, INK)),
    "colours": (("red", 0xFF0000, WHITE), ("green", 0x00FF00, INK), ("blue", 0x0000FF, WHITE)),
}


class HardwareTest(Screen):
    name = "test"
    tap_does = "do_next"
    hold_does = "do_back"
    needs = ("settings", "scratch")
    may_reload = True  # so that a new setting shows at once
    settings: Settings
    scratch: bytearray

    def draw(self) -> None:
        page, unit, name = self.page, self.page.unit, PAGES[self.at]
        page.begin(f"{self.words('test_' + name)}  {self.at + 1}/{len(PAGES)}")
        self.ring.show(both_ends if name == "ring" else tally(self.at + 1))
        top = page.top + unit
        if name == "buzzer":
            self.sound.play(FANFARE, always=True)
        if name in SIGNS:
            page.say(SIGNS[name], top + 16 * unit, page.huge, GOLD, NIGHT)
        elif name in SWATCHES:
            self._draw_swatches(SWATCHES[name], top)
        else:  # fine stripes, which a bus that is too fast garbles
            page.canvas.repeat(
                3 * unit, top, 30 * unit, bytearray(b"\xff\xff\0\0" * (page.inner // 2))
            )
        page.paragraph(self.words("check_" + name, self._fix()), top + 32 * unit, page.bottom)

    def details(self) -> str:
        return "page=" + PAGES[self.at]

    def shown(self) -> None:
        canvas, name = self.page.canvas, PAGES[self.at]
        if name == "edges":  # now, so that it lies over the footer too
            for x, y in (0, 0), (canvas.width - 1, canvas.height - 1):
                canvas.fill(0, y, canvas.width, 1, GOLD)
                canvas.fill(x, 0, 1, canvas.height, GOLD)
            self.page.forget()
        super().shown()
        print(Words(self.scratch)("check_" + name, self._fix()).replace("\n", " "))

    def tap(self) -> Route:
        if self.at + 1 == len(PAGES):
            return BACK
        self.at += 1
        return AGAIN

    def hold(self) -> Route:
        return BACK

    def _draw_swatches(self, swatches: tuple[tuple[str, int, int], ...], top: int) -> None:
        page, unit = self.page, self.page.unit
        width = page.inner // len(swatches)
        for index, (key, colour, ink) in enumerate(swatches):
            x, y = 3 * unit + index * width, top + 15 * unit
            page.canvas.fill(x, top, width, 30 * unit, colour)
            page.text(self.words(key), x + width // 2, y, page.normal, width, ink, colour)

    def _fix(self) -> object:
        """The setting to try next, given those in use."""
        settings, name = self.settings, PAGES[self.at]
        if name == "noise":
            return f"MNB_SPI_MHZ = {max(1, settings.spi_mhz // 2) if settings.spi_mhz else 16}"
        if name == "rotation":
            return f"MNB_ROTATION = {(settings.rotation + 180) % 360}"
        if name == "edges":
            return 'MNB_OFFSET = "{},{}"'.format(*self._other_offset())
        if name == "colours":
            return 'MNB_COLOUR_ORDER = "{}"'.format("RGB" if settings.bgr else "BGR")
        key, is_set = (
            ("MIRROR", settings.mirror) if name == "mirror" else ("INVERT", settings.invert)
        )
        line = 'MNB_{} = "{}"'.format(key, "no" if is_set else "yes")
        return line if name in ("mirror", "inversion") else self.ring.count

    def _other_offset(self) -> tuple[int, int]:
        """The glass is at the other end of the memory; or the memory has a border, or has none."""
        panel = self.page.canvas.panel
        assert panel
        other = panel.hidden[0] - panel.offset[0], panel.hidden[1] - panel.offset[1]
        if other != panel.offset:
            return other
        return (2, 1) if other == (0, 0) and self.settings.panel[0] == "st7735" else (0, 0)
