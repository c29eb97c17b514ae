"""Text of several lines."""

from __future__ import annotations

from adafruit_display_text import wrap_text_to_pixels

from makenbreak.ui.colours import NIGHT, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.ui.page import Page
    from makenbreak.ui.text import AnyFont


def paragraph(page: Page, text: str, top: int, bottom: int, ink: int = WHITE) -> None:
    """Centred both ways, in the largest type that fits."""
    lines, font = wrap(page, text, bottom - top)
    step = font.size * 5 // 4
    y = max(top, (top + bottom - len(lines) * step) // 2) + step // 2
    for line in lines[: (bottom - top) // step]:
        page.type.put(line, font, (page.width - font.width_of(line)) // 2, y, ink, NIGHT)
        y += step


def wrap(page: Page, text: str, height: int) -> tuple[list[str], AnyFont]:
    """Lines in the largest font that fills no more than the space, and splits no word."""
    fonts, size, room = page.type.fonts, page.normal, page.inner
    longest = max(text.split() or [""], key=len)
    for font in fonts:
        rows = height // (font.size * 5 // 4)
        likely = font.size <= size and len(text) * font.size * 2 < 5 * room * rows
        if likely and font.width_of(longest) <= room or font is fonts[-1]:
            lines = []
            for part in text.split("\n"):
                lines += wrap_text_to_pixels(part, room, font)
                page.canvas.pulse()
            if len(lines) <= rows:
                break
    return lines, font
