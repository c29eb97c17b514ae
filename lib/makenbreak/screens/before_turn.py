"""From the standings to the start of the countdown: turn, roll and ready."""

from __future__ import annotations

from adafruit_ticks import ticks_diff, ticks_ms

from makenbreak.canvas import CENTRE
from makenbreak.colours import GOLD, MIST, NIGHT, WHITE
from makenbreak.ring import spin
from makenbreak.screens.base import GameScreen, Screen, listed
from makenbreak.screens.build import Build
from makenbreak.sound import LANDED, RATTLE
from makenbreak.standings import draw_standings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.layout import Page

DIE_SIZE = 44  # units, like the two tables below
PIPS = ((), ((0, 0),), ((-1, -1), (1, 1)), ((-1, -1), (0, 0), (1, 1)))
# The die bounces in from the left: until when each frame lasts, and its offset from rest.
TUMBLE = (
    (90, -36, -4), (180, -28, 4), (280, -20, 10), (390, -13, 2),
    (510, -8, -2), (650, -4, 6), (810, 2, 2), (980, 4, 0),
)  # fmt: skip


def die_centre(page: Page) -> tuple[int, int]:
    return page.width // 2, page.bottom // 2 - 10 * page.unit


def draw_die(page: Page, face: int, x: int, y: int, on_corner: bool = False) -> None:
    canvas, unit = page.canvas, page.unit
    half = DIE_SIZE * unit // 2
    if on_corner:
        reach = half * 5 // 4
        for row in range(-reach, reach, 2):
            width = half * 7 // 5 - abs(row + 1)
            canvas.fill(x - min(width, reach), y + row, 2 * min(width, reach), 2, WHITE)
    else:
        canvas.rounded(x - half, y - half, 2 * half, 2 * half, 7 * unit, WHITE)
    for across, down in PIPS[face]:
        across, down = (16 * across, 0) if on_corner else (12 * across, 12 * down)
        left, top = x + (across - 5) * unit, y + (down - 5) * unit
        canvas.rounded(left, top, 10 * unit, 10 * unit, 5 * unit, NIGHT)


class Turn(GameScreen):
    name = "turn"
    hold_does = "menu"

    def draw(self) -> None:
        game, page = self.game, self.page
        self.tap_does = "go on" if game.fixed_position() else "roll"
        self.clear()
        stage = f"Round {game.now.round} of {game.mode.rounds}"
        page.heading("Tie-break" if game.tie_break else stage)
        page.say(self.builder + " builds", page.top, self.colour, 2)
        if game.setup.players == 1:
            helper = f"Best score: {self.box.memory.best}"
        else:
            helper = f"{self.name_of(game.presser)} {game.mode.presser_does}"
        page.say(helper, page.top + 22 * page.unit, MIST)
        entries = [(p, self.name_of(p), game.tally[p]) for p in game.now.contenders]
        draw_standings(page, entries, page.top + 36 * page.unit, [game.now.player])

    def details(self) -> str:
        line = f"{super().details()} scores={listed(self.game.now.scores)}"
        return line + f" tie_scores={listed(self.game.tally)}" if self.game.tie_break else line

    def tap(self) -> Screen:
        known = self.game.fixed_position() or self.game.mode.shared_luck and self.game.die
        self.game.position()
        self.box.memory.save()  # before the roll shows, so that a power cut cannot change it
        return Ready(self.box) if known else Roll(self.box)


class Roll(GameScreen):
    """The moving part of the ready screen, so it has no console line of its own."""

    def draw(self) -> None:
        self._began, self._frame = ticks_ms(), -1
        self._covered = 0, 0, 0, 0
        self.page.clear()
        self.page.say(self.builder + " rolls", self.page.bottom - 14 * self.page.unit, self.colour)
        self.box.ring.show(spin)

    def shown(self) -> None:
        pass

    def hears(self, gesture: int, began: int) -> bool:
        return False

    def tick(self) -> Screen | None:
        if self._frame >= 0 and ticks_diff(ticks_ms(), self._began) < TUMBLE[self._frame][0]:
            return None
        self._frame += 1
        if self._frame == len(TUMBLE):
            self.box.sound.play(LANDED)
            return Ready(self.box)
        self.box.sound.blip(RATTLE)
        unit, (x, y) = self.page.unit, die_centre(self.page)
        _, across, down = TUMBLE[self._frame]
        x, y = x + across * unit, y + down * unit
        self.canvas.fill(*self._covered, NIGHT)
        face = (self.game.die + self._frame) % 3 + 1
        draw_die(self.page, face, x, y, self._frame % 2 == 1)
        left = max(0, x - 28 * unit)
        self._covered = left, y - 28 * unit, x + 28 * unit - left, 56 * unit
        return None


class Ready(GameScreen):
    name = "ready"
    tap_does = "start"
    hold_does = "menu"
    deaf_ms = 200  # a double tap on the turn screen must not start the clock

    def draw(self) -> None:
        game, page, unit = self.game, self.page, self.page.unit
        self.clear()
        page.heading(self.builder + ", ready?", self.colour, NIGHT)
        x, y = die_centre(page)
        if game.fixed_position():
            half = DIE_SIZE * unit // 2
            self.canvas.rounded(x - half, y - half, 2 * half, 2 * half, half, GOLD)
            self.canvas.text(str(game.position()), x, y - 18 * unit, 3 * unit, NIGHT, GOLD, CENTRE)
        else:
            draw_die(page, game.position(), x, y)
        page.say(f"{self._seconds()} seconds", y + 24 * unit, WHITE, 2)
        page.say(self._why(), y + 48 * unit, MIST)

    def details(self) -> str:
        return f"{super().details()} position={self.game.position()}"

    def tap(self) -> Screen:
        return Build(self.box, self._seconds()).or_end()

    def _seconds(self) -> int:
        return self.box.settings.seconds[self.game.position() - 1]

    def _why(self) -> str:
        game = self.game
        if game.mode.presser_scores:
            return "Hide the screen!"
        if game.child:
            return "A child always has 3"
        if game.tie_break:
            return "Tie-breaks are on 2"
        if game.fixed_position():
            return f"{game.mode.name}: round {game.now.round}"
        return "This round's roll" if game.mode.shared_luck else ""
