"""A page that is laid out from the display's size."""

from __future__ import annotations

from makenbreak.ui.canvas import CENTRE, Canvas
from makenbreak.ui.colours import DUSK, GOLD, MIST, NIGHT, WHITE
from makenbreak.ui.font import GLYPH_HEIGHT, GLYPH_WIDTH


def wrap(text: str, letters: int) -> list[str]:
    lines = []
    for rest in text.split("\n"):
        while len(rest) > letters:
            space = rest.rfind(" ", 0, letters + 1)
            end = space if space > 0 else letters
            lines.append(rest[:end])
            rest = rest[end:].lstrip()
        lines.append(rest)
    return lines


class Page:
    """Lengths are in `unit`s: the smallest display has one pixel to a unit, the others two.

    That makes every page at least 120 units each way, or 19 letters by 10 lines.
    """

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.width = canvas.width
        self.unit = unit = max(1, min(canvas.width, canvas.height) // 120)
        self.line = GLYPH_HEIGHT * unit
        self.inner = self.width - 4 * unit  # between the margins
        self.letters = self.inner // (GLYPH_WIDTH * unit)
        self.top = 15 * unit  # below the heading
        self.bottom = canvas.height - 15 * unit  # above the footer

    def fit(self, text: str, width: int, largest: int) -> int:
        """The largest scale, up to `largest`, at which the text fits the width."""
        return max(1, min(largest, width // (GLYPH_WIDTH * max(1, len(text)))))

    def clear(self) -> None:
        self.canvas.fill(0, 0, self.width, self.bottom, NIGHT)

    def heading(self, text: str, colour: int = DUSK, ink: int = WHITE) -> None:
        self.canvas.fill(0, 0, self.width, 14 * self.unit, colour)
        self.say(text, self.unit, ink, 1, colour)

    def say(self, text: str, y: int, ink: int = WHITE, size: int = 1, paper: int = NIGHT) -> None:
        """A centred line, `size` lines high, in smaller type if it would not fit."""
        scale = self.fit(text, self.inner, size * self.unit)
        y += (size * self.unit - scale) * GLYPH_HEIGHT // 2
        self.canvas.text(text, self.width // 2, y, scale, ink, paper, CENTRE)

    def paragraph(self, text: str, top: int, bottom: int, ink: int = WHITE) -> None:
        """Centred both ways, in the largest type that fits."""
        for scale in range(self.unit, 0, -1):
            lines = wrap(text, self.inner // (GLYPH_WIDTH * scale))
            height = GLYPH_HEIGHT * scale
            if len(lines) * height <= bottom - top:
                break
        y = max(top, (top + bottom - len(lines) * height) // 2)
        for line in lines[: (bottom - top) // height]:
            self.canvas.text(line, self.width // 2, y, scale, ink, NIGHT, CENTRE)
            y += height

    def footer(self, tap: str, hold: str) -> None:
        unit = self.unit
        self.canvas.fill(0, self.bottom, self.width, 15 * unit, DUSK)
        if tap:
            self._legend("TAP", tap, 2 * unit, GOLD)
        if hold:
            width = 4 * GLYPH_WIDTH + 4 + (len(hold) * GLYPH_WIDTH + 4) * unit
            self._legend("HOLD", hold, self.width - width, MIST)

    def hold_progress(self, width: int) -> None:
        self.canvas.fill(
            0, self.bottom, width or self.width, 2 * self.unit, GOLD if width else DUSK
        )

    def _legend(self, gesture: str, action: str, x: int, colour: int) -> None:
        unit, width = self.unit, len(gesture) * GLYPH_WIDTH + 4
        y = self.bottom + 2 * unit
        self.canvas.fill(x, y + 5 * unit - 5, width, 10 + 2 * unit, colour)
        self.canvas.text(gesture, x + 2, y + 6 * unit - 6, 1, NIGHT, colour)
        self.canvas.text(action, x + width + 2 * unit, y, unit, WHITE, DUSK)
