"""Draws rectangles, slopes and text straight onto the panel.

`displayio` spends about 5 microseconds on every pixel of a layer. The bus takes a quarter of
one, so a whole screen drawn here is ready sooner than two large digits drawn there.
"""

from __future__ import annotations

from struct import pack_into

from adafruit_ticks import ticks_ms

from makenbreak.ui.font import GLYPH_HEIGHT, GLYPH_WIDTH, enlarged_dots, rows_of, stripe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from makenbreak.drivers.hardware import Panel

COLUMNS, ROWS, PIXELS = 0x2A, 0x2B, 0x2C
BUFFER_SIZE = 4096
LARGEST_STRIPED = 5  # a larger glyph would not fit the buffer, so it is drawn dot by dot
PULSE_MS = 4
LEFT, CENTRE = 0, 1

_pixels = bytearray(BUFFER_SIZE)


def pixel(colour: int) -> bytes:
    """0xRRGGBB as the panel's two bytes."""
    return bytes((colour >> 16 & 0xF8 | colour >> 13 & 7, colour >> 5 & 0xE0 | colour >> 3 & 31))


class Canvas:
    """Calls `pulse` every few milliseconds of drawing, so that sound and light keep time.

    With no panel it draws nothing.
    """

    def __init__(self, panel: Panel | None, pulse: Callable[[], None]) -> None:
        self._panel = panel
        self._pulse = pulse
        self._beat = 0
        self.width: int = panel.width if panel else 160
        self.height: int = panel.height if panel else 128
        self._span = bytearray(4)
        self._buffer = memoryview(_pixels)
        self._colour = self._filled = -1

    def lend_buffer(self) -> bytearray:
        """For use until the next drawing. A used heap may have no other gap this long."""
        self._colour = -1
        return _pixels

    def backlight(self, level: float) -> None:
        if self._panel:
            self._panel.display.brightness = level

    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        if width <= 0 or height <= 0:
            return
        buffer = self._buffer
        if colour != self._colour:
            buffer[:128] = pixel(colour) * 64
            self._colour, self._filled = colour, 128
        rows = min(height, BUFFER_SIZE // 2 // width)
        size = 2 * width * rows
        while (filled := self._filled) < size:
            buffer[filled : 2 * filled] = buffer[:filled]
            self._filled = 2 * filled
        while height > rows:
            self._send(x, y, width, rows, buffer[:size])
            y += rows
            height -= rows
        self._send(x, y, width, height, buffer[: 2 * width * height])

    def rounded(self, x: int, y: int, width: int, height: int, radius: int, colour: int) -> None:
        radius = min(radius, width // 2, height // 2)
        inset, top = radius, 0
        for row in range(radius):
            # Rows that are equally wide go out together.
            rise, was = 2 * (radius - row) - 1, inset
            while inset and (2 * (radius - inset) + 1) ** 2 + rise * rise <= 4 * radius * radius:
                inset -= 1
            if inset != was:
                self.fill(x + was, y + top, width - 2 * was, row - top, colour)
                self.fill(x + was, y + height - row, width - 2 * was, row - top, colour)
                top = row
        self.fill(x, y + top, width, height - 2 * top, colour)

    def slope(self, x: int, y: int, rows: list[tuple[str, int]], strip: bytes) -> None:
        """A square of diagonal bands. `strip` is the 2 * size - 1 pixels that run across them."""
        size, self._colour = len(rows), -1
        for form, at in rows:
            pack_into(form, _pixels, at, strip)
        self._send(x, y, size, size, self._buffer[2 * size : 2 * size * (size + 1)])

    def text(
        self, text: str, x: int, y: int, scale: int, ink: int, paper: int, align: int = LEFT
    ) -> None:
        width = GLYPH_WIDTH * scale
        x -= len(text) * width * align // 2
        dots = enlarged_dots(scale, pixel(ink), pixel(paper))
        stripes: dict[int, bytes] = {}
        form = f"{2 * width * scale}s" * GLYPH_HEIGHT
        pixels = self._buffer[: 2 * width * scale * GLYPH_HEIGHT]
        for character in text:
            rows = rows_of(character) if character != " " else b""
            if scale > LARGEST_STRIPED:
                self._fill_glyph(rows, x, y, scale, ink)
            elif rows:
                for bits in rows:
                    if bits not in stripes:
                        stripes[bits] = stripe(bits, dots) * scale
                self._colour = -1
                pack_into(form, _pixels, 0, *[stripes[bits] for bits in rows])
                self._send(x, y, width, GLYPH_HEIGHT * scale, pixels)
            x += width

    def _fill_glyph(self, rows: bytes | bytearray, x: int, y: int, scale: int, ink: int) -> None:
        for row, bits in enumerate(rows):
            for column in range(GLYPH_WIDTH):
                if bits >> column & 1:
                    self.fill(x + column * scale, y + row * scale, scale * 3 // 2, scale, ink)

    def _send(self, x: int, y: int, width: int, height: int, pixels: memoryview) -> None:
        panel, span = self._panel, self._span
        if not panel or x < 0 or y < 0 or x + width > self.width or y + height > self.height:
            return
        pack_into(">HH", span, 0, panel.left + x, panel.left + x + width - 1)
        panel.send(COLUMNS, span)
        pack_into(">HH", span, 0, panel.top + y, panel.top + y + height - 1)
        panel.send(ROWS, span)
        panel.send(PIXELS, pixels)
        if (beat := ticks_ms() // PULSE_MS) != self._beat:
            self._beat = beat
            self._pulse()


def slope_rows(size: int, rising: bool) -> list[tuple[str, int]]:
    """How to copy each row of a slope from its strip with `pack_into`, which beats slicing.

    It can copy only the start of the strip, so the unwanted part lands on the row above.
    Hence the rows go from the bottom up, and there is a spare one on top.
    """
    skips = [row if rising else size - 1 - row for row in range(size)]
    rows = [(f"{2 * (size + n)}s", 2 * (size * (row + 1) - n)) for row, n in enumerate(skips)]
    return rows[::-1]
