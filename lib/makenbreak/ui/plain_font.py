"""CircuitPython's own font, for a drive that was copied by hand. It is ASCII only."""

from __future__ import annotations

from fontio import Glyph
from terminalio import FONT

# These stand in for U+00A0 to U+017F.
LATIN = (
    " !cLoY|S\"ca<--r-o+23'uP.,1o>///?"
    "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYTsaaaaaaaceeeeiiiidnooooo-ouuuuyty"
    "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlL"
    "lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs"
)
OTHERS = {"’": "'", "…": ".", "←": "<", "⌫": "<", "⭐": "*", "✓": "!", "✕": "x", "➕": "+"}
FIRST_ICON = 0x2190


class PlainFont:
    ascent = descent = 0

    def __init__(self, scale: int) -> None:
        self.scale = scale
        self.size = (0, 10, 17, 32, 44)[scale]

    def get_bounding_box(self) -> tuple[int, int]:
        return 6, 12

    def get_glyph(self, code: int) -> Glyph:
        letter = LATIN[code - 0xA0] if 0xA0 <= code < 0x180 else OTHERS.get(chr(code), chr(code))
        if not self.has(letter):
            letter = " " if code >= FIRST_ICON else "?"
        g = FONT.get_glyph(ord(letter))
        return Glyph(g.bitmap, g.tile_index, g.width, g.height, 0, -2, g.shift_x, 0)

    def width_of(self, text: str) -> int:
        return 6 * self.scale * len(text)

    def has(self, letter: str) -> bool:
        return " " <= letter <= "~"
