"""After the winner: something of their own for each player."""

from __future__ import annotations

from makenbreak.drivers.ring import glow
from makenbreak.game.aims import next_goal
from makenbreak.game.awards import awards_of
from makenbreak.game.pace import next_level
from makenbreak.screens.in_game import GameScreen
from makenbreak.screens.routes import new_game
from makenbreak.ui.colours import GOLD, NIGHT, WHITE
from makenbreak.ui.page import animal_of
from makenbreak.ui.text import LEFT, RIGHT
from makenbreak.ui.tunes import rising

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.screens.routes import Route
    from makenbreak.ui.motion import Steps

ALL_ROWS_MS, HIGHEST_ROW, TWO_LINES = 1400, 30, 20  # the last two in units


class Awards(GameScreen):
    name = "awards"
    tap_does = "do_rematch"

    def draw(self) -> None:
        game = self.game
        self._awards = awards_of(game)
        if any(next_level(game.seats[player]) is not None for player in game.present):
            self.hold_does = "do_harder"
        self.ring.show(glow(GOLD))
        self.page.begin("🏅 " + self.words("well_built"), GOLD, NIGHT)

    def motion(self) -> Steps:
        page, players = self.page, self.game.present
        room = page.bottom - page.top
        step = min(HIGHEST_ROW * page.unit, room // len(players))
        for row, player in enumerate(players):
            self.sound.play(rising(row + 2))
            self._draw_row(
                row, player, page.top + (room - step * len(players)) // 2 + row * step, step
            )
            yield ALL_ROWS_MS // len(players)

    def details(self) -> str:
        return "awards=" + ",".join([award[0] for award in self._awards])

    def tap(self) -> Route:
        return new_game(goal=next_goal(self.game))

    def _draw_row(self, row: int, player: int, top: int, height: int) -> None:
        page, unit, seat = self.page, self.page.unit, self.game.seats[player]
        (name, icon, number), colour = self._awards[row], self.colour_of(player)
        words = self.words(
            "award_" + name, *(divmod(number, 10) if name == "fastest_card" else [number])
        )
        is_roomy, middle, right = (
            height >= TWO_LINES * unit,
            top + height // 2,
            page.width - 3 * unit,
        )
        size, x = (page.large, 25 * unit) if is_roomy else (page.small, 15 * unit)
        page.text(animal_of(seat.person), x // 2 + unit, middle, size=size, ink=colour)
        if is_roomy:
            score = "📶↑  " * (next_level(seat) is not None) + str(self.game.now.scores[player])
            room = right - x - page.text(score, right, middle - 5 * unit, align=RIGHT) - 2 * unit
            page.text(self.name_of(player), x, middle - 5 * unit, room=room, ink=colour, align=LEFT)
            middle += 5 * unit
        ink = WHITE if is_roomy else colour
        page.text(
            f"{icon} {words}", x, middle, size=page.small, room=right - x, ink=ink, align=LEFT
        )
