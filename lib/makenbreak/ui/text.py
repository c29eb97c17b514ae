"""Has `adafruit_display_text` lay out and render text, and sends its bitmaps to the panel."""

from __future__ import annotations

import os

from adafruit_display_text import wrap_text_to_pixels
from adafruit_display_text.bitmap_label import Label
from displayio import Palette

from makenbreak.ui.canvas import LINE
from makenbreak.ui.colours import pixel
from makenbreak.ui.font import FOLDER, TOO_WIDE, Font

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.ui.canvas import Canvas
    from makenbreak.ui.plain_font import PlainFont

    AnyFont = Font | PlainFont

LEFT, CENTRE, RIGHT = range(3)
LABEL_AREA = 3500  # about the most pixels in one label


def open_fonts() -> list[AnyFont]:
    """The largest first."""
    try:
        with open(FOLDER + "letters.txt", "rb") as file:
            letters = file.read().decode()
        sizes = [int(name[:-4]) for name in os.listdir(FOLDER[:-1]) if name[:-4].isdigit()]
        if sizes:
            return [Font(size, letters) for size in sorted(sizes, reverse=True)]
    except OSError:
        pass
    from makenbreak.ui.plain_font import PlainFont

    return [PlainFont(scale) for scale in (4, 3, 2, 1)]


class Typesetter:
    """Text waits until `flush`, which the loop calls: a label needs most of a board's stack."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self.fonts = open_fonts()
        self._label = Label(
            self.fonts[0], color_palette=Palette(4), background_tight=True, base_alignment=True
        )
        self.waiting: list[tuple[str, AnyFont, int, int, int, int]] = []
        self._is_kept = False

    def fit(self, text: str, size: int, room: int) -> tuple[str, AnyFont, int]:
        """The text, its font and its width. It shrinks from `size`, and only then is cut."""
        width = last_size = 0
        for font in self.fonts:
            hopeless = room < width * (font.size - 1) // (last_size or 1) < TOO_WIDE // 2
            if font.size <= size and not hopeless or font is self.fonts[-1]:
                width, last_size = font.width_of(text), font.size
                self._canvas.pulse()
                if width <= room:
                    break
        while width > room and len(text) > 2:
            text = text[: min(len(text) - 2, len(text) * room // width)] + "…"
            width = font.width_of(text)
        return text, font, width

    def wrap(self, text: str, size: int, room: int, height: int) -> tuple[list[str], AnyFont]:
        """Lines in the largest font that fills no more than the space, and splits no word."""
        longest = max(text.split() or [""], key=len)
        for font in self.fonts:
            rows = height // (font.size * 5 // 4)
            likely = font.size <= size and len(text) * font.size * 2 < 5 * room * rows
            if likely and font.width_of(longest) <= room or font is self.fonts[-1]:
                lines = []
                for part in text.split("\n"):
                    lines += wrap_text_to_pixels(part, room // font.scale, font)
                    self._canvas.pulse()
                if len(lines) <= rows:
                    break
        return lines, font

    def put(self, text: str, font: AnyFont, x: int, middle: int, ink: int, paper: int) -> None:
        self.waiting.append((text, font, x, middle + (font.size * 7 + 10) // 20, ink, paper))

    def flush(self, keep: bool = False) -> None:
        """A word at a time, since laying out cannot be interrupted and takes a gap in the heap.

        It can `keep` the last word laid out, for a motion that will draw it again.
        """
        if not self.waiting and (keep or not self._is_kept):
            return
        label, colours, waiting = self._label, None, self.waiting
        waiting.sort(key=lambda line: (line[4], line[5], line[1].size))
        for text, font, x, baseline, ink, paper in waiting if self._canvas.panel else ():
            if colours != (ink, paper, font.scale):
                colours, pairs = (ink, paper, font.scale), _pixel_pairs(ink, paper, font.scale)
            if font is not label.font:
                label.text = ""
                label.font = font
            letters = 1 + LABEL_AREA // font.size**2
            for word in text.split(" "):
                at = 0
                while at < len(word):
                    try:
                        label.text = word[at : at + letters]
                    except MemoryError:  # a well-used heap may have only short gaps
                        label.text = ""
                        if letters > 1:
                            letters //= 2
                        elif font.scale == 1 and font is not self.fonts[-1]:
                            label.font = font = self.fonts[self.fonts.index(font) + 1]
                        else:
                            raise
                        continue
                    at += letters
                    self._canvas.pulse()
                    self._send(x, baseline + label.bounding_box[1] * font.scale, pairs)
                    x += label.width * font.scale
                x += font.get_glyph(32).shift_x * font.scale
        waiting.clear()
        self._is_kept = keep
        if not keep:
            label.text = ""

    def _send(self, x: int, y: int, pairs: list[bytes]) -> None:
        """Each byte of the label's bitmap is two pairs of pixels. This makes next to no garbage."""
        bitmap, scale, band = self._label.bitmap, self._label.font.scale, self._canvas.lines[0]
        data, width = memoryview(bitmap), min(bitmap.width * scale, self._canvas.width - x)
        stride, used = (bitmap.width + 15) // 16 * 4, (bitmap.width + 3) // 4
        band[:], blank, rows, last = b"", pairs[0] * 2, 0, bitmap.height * scale - 1
        for row in range(last + 1):
            start = row // scale * stride
            for byte in data[start : start + used]:
                if byte:
                    band += pairs[byte >> 4]
                    band += pairs[byte & 15]
                else:
                    band += blank
            rows += 1
            band[2 * width * rows :] = b""
            if row == last or len(band) + 8 * used * scale > LINE:
                self._canvas.send(x, y, width, rows, band)
                band[:], y, rows = b"", y + rows, 0


def _pixel_pairs(ink: int, paper: int, scale: int) -> list[bytes]:
    shades = []
    for share in 0, 3, 1, 2:
        colour = 0
        for at in 0, 8, 16:
            mixed = ((ink >> at) & 255) * share + ((paper >> at) & 255) * (3 - share)
            colour |= (mixed // 3) << at
        shades.append(pixel(colour) * scale)
    return [first + second for first in shades for second in shades]
