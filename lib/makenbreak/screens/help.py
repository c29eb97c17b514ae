"""How to play."""

from makenbreak.screens.booklet import Booklet
from makenbreak.ui.canvas import CENTRE
from makenbreak.ui.colours import DUSK, MIST, NIGHT, PAPER, PLAYER_COLOURS
from makenbreak.ui.faces import draw_blocks


class Help(Booklet):
    name = "help"
    pages = (
        ("The race", "Copy the cards with your blocks before time runs out. Most points wins."),
        ("The blocks", ""),
        ("Seating", "Youngest is 1. Play passes to the left."),
        ("Your turn", "Tap to roll for time. Then build, while the player on your right presses."),
        ("Building", "Match shapes and colours. Once it stands, tap, break it up and go on."),
        ("Extreme", "Cards with a big number or a hand: build anything, at most 2 on the table."),
        ("The 10 card", "It earns a try after your turn: all 10 blocks, for 5 points."),
        ("Mistakes", "Hold the button to pause, take a card back or correct a score."),
    )

    def draw_page(self, heading: str, words: str) -> None:
        page, unit, top = self.page, self.page.unit, self.page.top
        if heading == "The blocks":
            area = unit, top, page.width - 2 * unit, page.bottom - top - unit
            self.canvas.rounded(*area, 3 * unit, PAPER)
            draw_blocks(self.canvas, self.box.deck.blocks, area, True)
            return
        if heading == "Seating":
            self._draw_table(page.width // 2, top + 32 * unit)
            top += 64 * unit
        page.paragraph(words, top, page.bottom)

    def _draw_table(self, x: int, y: int) -> None:
        canvas, unit = self.canvas, self.page.unit
        canvas.rounded(x - 28 * unit, y - 14 * unit, 56 * unit, 28 * unit, 10 * unit, DUSK)
        canvas.text("table", x, y - 6 * unit, unit, MIST, DUSK, CENTRE)
        for player, (across, down) in enumerate(((0, 23), (-38, 0), (0, -23), (38, 0))):
            left, top, colour = x + across * unit, y + down * unit, PLAYER_COLOURS[player]
            canvas.rounded(left - 8 * unit, top - 8 * unit, 16 * unit, 16 * unit, 8 * unit, colour)
            canvas.text(str(player + 1), left, top - 6 * unit, unit, NIGHT, colour, CENTRE)
