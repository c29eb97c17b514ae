"""The score of a team: a tower with a brick for each point, and a flag at the goal."""

from __future__ import annotations

from makenbreak.ui.colours import DUSK, GOLD, MIST, NIGHT, PLAYER_COLOURS
from makenbreak.ui.tunes import rising

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.drivers.sound import Sound
    from makenbreak.game.rules import Game
    from makenbreak.ui.motion import Steps
    from makenbreak.ui.page import Page
    from makenbreak.ui.pictures import Area

LOWEST_BRICK, FLAG = 5, 11  # units
ALL_BRICKS_MS, LONGEST_BRICK_MS = 1100, 180
BRICKS_A_STEP = 10


class Tower:
    """It has the motions of `Standings`, so a screen can show either."""

    def __init__(self, page: Page, game: Game, area: Area) -> None:
        self._page, self._game, self._goal = page, game, game.goal
        x, y, width, height = self._area = area
        room = height - FLAG * page.unit
        self._columns = -(-self._goal // (room // (LOWEST_BRICK * page.unit)))
        rows = -(-self._goal // self._columns)
        self._wide = max(2, min(14 * page.unit, width // 2 // self._columns))
        self._high = min(10 * page.unit, room // rows)
        self._left = x + max(0, width // 4 - self._wide * self._columns // 2)
        self._flag_at = y + room - rows * self._high + FLAG * page.unit // 2

    def show(self) -> Steps:
        return self._build(self._game.now.scores, None)

    def grow(self, sound: Sound) -> Steps:
        return self._build((self._game.before or self._game.now).scores, sound)

    def reveal(self, sound: Sound) -> Steps:
        return self._build([0] * len(self._game.seats), sound)

    def _build(self, old: list[int], sound: Sound | None) -> Steps:
        """The `old` points are there at once, and the others come brick by brick."""
        scores, count = self._game.now.scores, 0
        for player, seat in enumerate(self._game.seats):
            for _ in range(min(old[player], scores[player])):
                self._draw_brick(count, PLAYER_COLOURS[seat.person.colour])
                count += 1
                if count % BRICKS_A_STEP == 0:
                    yield 0
        for brick in range(count, self._goal):
            self._draw_brick(brick, DUSK)
            if brick % BRICKS_A_STEP == 0:
                yield 0
        self._draw_total(count)
        first, new = count, sum(scores) - count
        for player, seat in enumerate(self._game.seats):
            for _ in range(old[player], scores[player]):
                yield min(LONGEST_BRICK_MS, ALL_BRICKS_MS // new) if new < 40 else 0
                self._draw_brick(count, PLAYER_COLOURS[seat.person.colour])
                count += 1
                if sound:
                    sound.play(rising((count - first) * min(new, 10) // new))
        if new:
            self._draw_total(count)

    def _draw_brick(self, brick: int, colour: int) -> None:
        if brick < self._goal:
            row, column = divmod(brick, self._columns)
            x, y = self._left + column * self._wide, self._area[1] + self._area[3]
            self._page.canvas.fill(
                x, y - (row + 1) * self._high, self._wide - 1, self._high - 1, colour
            )

    def _draw_total(self, count: int) -> None:
        page, (x, y, width, height) = self._page, self._area
        ink = GOLD if count >= self._goal else MIST
        page.text(
            "🏁",
            self._left + self._wide * self._columns // 2,
            self._flag_at,
            size=page.small,
            ink=ink,
        )
        room, middle = width // 2 - 2, y + height // 2
        page.canvas.fill(x + width - room, y, room, height, NIGHT)
        x += width - room // 2
        page.text(str(count), x, middle - 9 * page.unit, size=page.huge, room=room)
        page.text(f"🏁 {self._goal}", x, middle + 14 * page.unit, room=room, ink=ink)
