"""Draws the scores as stacks of 10 and 1 tokens, a column for each player."""

from __future__ import annotations

from makenbreak.ui.canvas import CENTRE
from makenbreak.ui.colours import DUSK, GOLD, NIGHT, PLAYER_COLOURS, WHITE, dimmed
from makenbreak.ui.font import GLYPH_HEIGHT, GLYPH_WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.ui.layout import Page

    Entry = tuple[int, str, int]  # player, name, score

SILVER = 0xD0D8E8


def draw_standings(page: Page, entries: list[Entry], top: int, marked: list[int]) -> None:
    """Fills the page from `top` down. The `marked` players get their names on their colours."""
    canvas, unit = page.canvas, page.unit
    column = min(page.width // len(entries), 80 * unit)
    x = (page.width - column * len(entries)) // 2
    longest = max([name for _, name, _ in entries], key=len)
    scale = page.fit(longest, column - 4, unit)
    letters = (column - 2) // (GLYPH_WIDTH * scale)
    name_y = page.bottom - GLYPH_HEIGHT * scale - 2 * unit
    wide = column >= 60 * unit  # room for the number beside the tokens
    for player, name, score in entries:
        colour, middle = PLAYER_COLOURS[player], x + column // 2
        if len(name) > letters:
            name = f"P{player + 1}" if name.startswith("Player ") else name[:letters]
        ink, paper = (NIGHT, colour) if player in marked else (colour, DUSK)
        canvas.fill(x + 1, name_y, column - 2, GLYPH_HEIGHT * scale, paper)
        canvas.text(name, middle, name_y, scale, ink, paper, CENTRE)
        if wide:
            size = page.fit(str(score), 26 * unit, 2 * unit)
            at = middle + 16 * unit * bool(score)
            canvas.text(str(score), at, name_y - size * GLYPH_HEIGHT, size, WHITE, NIGHT, CENTRE)
            _draw_tokens(page, score, middle - 14 * unit, 14 * unit, top, name_y - unit)
        else:
            size = page.fit(str(score), column, unit)
            floor = name_y - size * GLYPH_HEIGHT
            canvas.text(str(score), middle, floor, size, WHITE, NIGHT, CENTRE)
            _draw_tokens(page, score, middle, min(14 * unit, column // 2 - 2), top, floor)
        x += column


def _draw_tokens(page: Page, score: int, middle: int, width: int, top: int, floor: int) -> None:
    canvas = page.canvas
    face = min(width, 12 + 2 * page.unit)
    thickness = max(2, min(3 * page.unit, (floor - top - face) // 9))
    for count, value, colour, x in (
        (score // 10, "10", GOLD, middle - width - 1),
        (score % 10, "1", SILVER, middle + 1),
    ):
        y = floor
        for _ in range(min(count, (floor - top - face) // thickness + 1)):
            y -= thickness
            canvas.fill(x + 1, y - 2, width - 2, thickness + 2, dimmed(colour, 110))
            canvas.fill(x, y - 2, width, thickness + 1, dimmed(colour, 205))
        if count:
            y -= face - thickness // 2
            canvas.rounded(x, y, width, face, face // 3, colour)
            if width >= 14:
                canvas.text(value, x + width // 2, y + face // 2 - 6, 1, NIGHT, colour, CENTRE)
