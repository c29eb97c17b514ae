"""Draws the score sheet: a row for each player, in one column or two."""

from __future__ import annotations

from makenbreak.ui.colours import DUSK, GOLD, NIGHT, PLAYER_COLOURS, WHITE
from makenbreak.ui.text import LEFT, RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.game.people import Person
    from makenbreak.game.rules import Game
    from makenbreak.ui.page import Page

SILVER, EDGE = 0xD0D8E8, 0x504838


def draw_standings(page: Page, game: Game, top: int, bottom: int, final: bool = False) -> None:
    """In seating order with the builder marked; or if `final`, by rank with the evening's wins."""
    now, unit = game.now, page.unit
    players, scores, marked = now.contenders, game.tally, [now.player]
    if final:
        scores, marked = now.scores, now.contenders
        players = sorted(game.present, key=lambda p: (p not in marked, -scores[p], p))
    columns = 1 if len(players) * 12 * unit <= bottom - top else 2
    rows = (len(players) + columns - 1) // columns
    step, width = min(24 * unit, (bottom - top) // rows), (page.width - 2 * unit) // columns
    top += (bottom - top - rows * step) // 2
    for place, player in enumerate(players):
        area = 2 * unit + place // rows * width, top + place % rows * step, width - 2 * unit, step
        person = game.people[player]
        wins = person.wins_tonight if final and len(players) > 1 else 0
        _draw_row(page, area, person, scores[player], wins, player in marked)


def _draw_row(
    page: Page, area: tuple[int, ...], person: Person, score: int, wins: int, marked: bool
) -> None:
    x, y, width, height = area
    unit, colour = page.unit, PLAYER_COLOURS[person.colour]
    height -= 2 * unit if height > 16 * unit else unit
    size, middle = min(page.normal, height - 2), y + height // 2
    ink, paper = (NIGHT, colour) if marked else (colour, DUSK)
    page.canvas.rounded(x, y, width, height, 2 * unit, paper)
    x, right = x + 2 * unit, x + width - 2 * unit
    right -= page.text(
        str(score), right, middle, size, width, ink if marked else WHITE, paper, RIGHT
    )
    cups = "🏆" * wins if wins < 3 else f"🏆{wins}"
    cups, font, kept = page.type.fit(cups and " " + cups, size - 3, 99)
    name = page.name_of(person, True)
    x += page.text(name, x, middle, size, right - x - kept - unit, ink, paper, LEFT)
    if wins:
        page.type.put(cups, font, x, middle, ink if marked else GOLD, paper)
        x += kept
    if width > 100 * unit:
        _draw_tokens(page, score, x + 4 * unit, right - 4 * unit, y + 2 * unit, height - 4 * unit)


def _draw_tokens(page: Page, score: int, left: int, right: int, y: int, height: int) -> None:
    """Two stacks: gold tokens are worth 10, and silver ones 1."""
    width, thickness = 10 * page.unit, height // 9
    if right - left < 2 * width + 2 * page.unit or thickness < 2:
        return
    for count, colour in (score % 10, SILVER), (min(9, score // 10), GOLD):
        top, right = y + height - count * thickness, right - width - 2 * page.unit
        if count:
            page.canvas.rounded(right - 1, top - 1, width + 2, count * thickness + 1, 2, EDGE)
        for token in range(count):
            page.canvas.fill(
                right + token % 2, top + token * thickness, width - 1, thickness - 1, colour
            )
