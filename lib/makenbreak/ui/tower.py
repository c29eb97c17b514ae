"""The score of a team: a tower of blocks with a cube for each point, and a flag at the goal."""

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

LARGEST_CUBE, FLAG = 12, 11  # units
BLOCKS = "AAAB", "CABB", "CCDB", "CDDD"  # which block each cube is part of, from the table up
COUNTER_MS = 110  # between two numbers
ALL_BRICKS_MS, LONGEST_BRICK_MS = 1100, 180
BRICKS_A_STEP = 10


class Tower:
    """It has the motions of `Standings`, so a screen can show either."""

    def __init__(self, page: Page, game: Game, area: Area) -> None:
        self._page, self._game, self._goal = page, game, game.goal
        x, y, width, height = self._area = area
        room, side = height - FLAG * page.unit, LARGEST_CUBE * page.unit
        while side > 2 and (room // side) * (width // 2 // side) < self._goal:
            side -= 1
        self._columns = min(width // 2 // side, max(2, -(-self._goal // (room // side))))
        self._side, self._rows = side, min(room // side, -(-self._goal // self._columns))
        self._left = x + width // 4 - side * self._columns // 2
        self._flag_at = y + room - self._rows * side + FLAG * page.unit // 2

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
        first, new = count, sum(scores) - count
        self._draw_flag(count)
        self._draw_total(count)
        wait = min(LONGEST_BRICK_MS, ALL_BRICKS_MS // new) if 0 < new < 40 else 0
        stride = max(1, COUNTER_MS * new // ALL_BRICKS_MS)
        for player, seat in enumerate(self._game.seats):
            for _ in range(old[player], scores[player]):
                yield wait
                self._draw_brick(count, PLAYER_COLOURS[seat.person.colour])
                count += 1
                if (first + new - count) % stride == 0:
                    self._draw_total(count)
                if sound:
                    sound.play(rising((count - first) * min(new, 10) // new))
        if first < self._goal <= count:
            self._draw_flag(count)

    def _draw_brick(self, brick: int, colour: int) -> None:
        """A gap shows where its block ends."""
        row, column = divmod(brick, self._columns)
        if brick < self._goal and row < self._rows:
            side, gap, own = self._side, 1 + self._side // 12, BLOCKS[row % 4][column % 4]
            wide = side - gap * (column % 4 == 3 or BLOCKS[row % 4][column % 4 + 1] != own)
            high = side - gap * (row % 4 == 3 or BLOCKS[row % 4 + 1][column % 4] != own)
            y = self._area[1] + self._area[3] - row * side - high
            self._page.canvas.fill(self._left + column * side, y, wide, high, colour)

    def _draw_flag(self, count: int) -> None:
        page, (x, y, width, height) = self._page, self._area
        ink, middle = GOLD if count >= self._goal else MIST, self._side * self._columns // 2
        page.text("🏁", self._left + middle, self._flag_at, size=page.small, ink=ink)
        y += height // 2 + 14 * page.unit
        page.text(f"🏁 {self._goal}", x + width * 3 // 4, y, room=width // 2 - 2, ink=ink)

    def _draw_total(self, count: int) -> None:
        page, (x, y, width, height) = self._page, self._area
        room, middle = width // 2 - 2, y + height // 2 - 9 * page.unit
        page.canvas.fill(x + width - room, middle - 13 * page.unit, room, 26 * page.unit, NIGHT)
        page.text(str(count), x + width - room // 2, middle, size=page.huge, room=room)
