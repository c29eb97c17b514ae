"""The die tumbles; then the time for this turn, and the tap that starts it."""

from __future__ import annotations

from adafruit_ticks import ticks_diff, ticks_ms

from makenbreak.drivers.ring import spin
from makenbreak.drivers.sound import LANDED, RATTLE
from makenbreak.game.modes import LEFT
from makenbreak.game.rules import BONUS_POSITION
from makenbreak.screens import GAME, LATE_PRESS_MS
from makenbreak.screens.in_game import GameScreen
from makenbreak.ui.colours import GOLD, MIST, NIGHT, PAPER
from makenbreak.ui.die import DIE_SIZE, draw_die
from makenbreak.ui.faces import draw_blocks, draw_paper

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.drivers.countdown import Countdown
    from makenbreak.screens import Route
    from makenbreak.ui.page import Page

# The die bounces in from the left: until when each frame lasts, and its offset from rest.
TUMBLE = (
    (90, -30, -2), (180, -24, 4), (280, -18, 10), (390, -13, 2),
    (510, -8, -1), (650, -4, 6), (810, 2, 2), (980, 4, 0),
)  # fmt: skip


def _die_centre(page: Page) -> tuple[int, int]:
    return page.width // 2, page.bottom // 2 - 6 * page.unit


class Roll(GameScreen):
    """The moving part of the ready screen, so it has no console line of its own."""

    hold_does = ""

    def draw(self) -> None:
        self._began, self._frame = ticks_ms(), -1
        self._covered = 0, 0, 0, 0
        self.begin("rolls")
        self.ring.show(spin)

    def hears(self, gesture: str, began: int) -> bool:
        return False

    def tick(self) -> Route | None:
        if self._frame >= 0 and ticks_diff(ticks_ms(), self._began) < TUMBLE[self._frame][0]:
            return None
        self._frame += 1
        if self._frame == len(TUMBLE):
            self.sound.play(LANDED)
            return ("play.ready.Ready",)
        self.sound.blip(RATTLE)
        unit, (x, y) = self.page.unit, _die_centre(self.page)
        _, across, down = TUMBLE[self._frame]
        x, y = x + across * unit, y + down * unit
        self.page.canvas.fill(*self._covered, NIGHT)
        draw_die(self.page, (self.game.die + self._frame) % 3 + 1, x, y, self._frame % 2 == 1)
        self._covered = x - 28 * unit, y - 28 * unit, 56 * unit, 56 * unit
        return None


class Ready(GameScreen):
    name = "ready"
    tap_does = "do_start"
    needs = ("countdown",)
    deaf_ms = 200  # a double tap on the turn screen must not start the clock
    countdown: Countdown

    def draw(self) -> None:
        game, page, unit = self.game, self.page, self.page.unit
        self.begin("ready")
        seconds = self.memory.seconds(game.position())
        if game.mode.partner == LEFT:
            page.say("⏱ " + self.words("seconds", seconds), 25 * unit, page.normal)
            self._draw_shares(33 * unit)
            return
        x, y = _die_centre(page)
        if game.fixed_position():
            half = DIE_SIZE * unit // 2
            page.canvas.rounded(x - half, y - half, 2 * half, 2 * half, half, GOLD)
            page.text(str(game.position()), x, y, page.huge, 2 * half, NIGHT, GOLD)
        else:
            draw_die(page, game.position(), x, y)
        page.say(self.words("seconds", seconds), y + 35 * unit, page.large)
        if why := self._why():
            page.say(self.words(why), y + 51 * unit, page.small, MIST)

    def details(self) -> str:
        return f"{super().details()} position={self.game.position()}"

    def tap(self) -> Route:
        game = self.game
        self.countdown.set(self.memory.seconds(game.position()))
        game.start_turn(self.countdown.total)
        if game.turn.open_card is None:
            game.end_turn()
            return GAME
        return ("play.build.Build",)

    def _why(self) -> str:
        game = self.game
        if game.mode.partner:
            return "why_hidden"
        if game.children[game.now.player]:
            return "why_child"
        return "tie_break" if game.tie_break else "why_shared" if game.mode.shared_luck else ""

    def _draw_shares(self, top: int) -> None:
        """In Pairs, who takes which blocks. The halves change places every round."""
        game, page, unit = self.game, self.page, self.page.unit
        width, height = page.width // 2, page.bottom - top - 2 * unit
        for side, player in enumerate((game.now.player, game.neighbour(LEFT))):
            x, colour = side * width + 2 * unit, self.colour_of(player)
            page.canvas.rounded(x, top, width - 4 * unit, height, 3 * unit, colour)
            name, middle = self.name_of(player, True), x + width // 2 - 2 * unit
            page.text(name, middle, top + 7 * unit, page.normal, width - 8 * unit, NIGHT, colour)
            area = x + unit, top + 14 * unit, width - 6 * unit, height - 15 * unit
            share = list(range((side + game.now.round) % 2, len(game.deck.blocks), 2))
            if share:
                draw_blocks(page.canvas, game.deck, share, draw_paper(page.canvas, area), True)


class BonusReady(GameScreen):
    """Before the ten-block attempt that a 10 card earns."""

    name = "bonus_ready"
    tap_does = "do_start"
    needs = ("countdown",)
    deaf_ms = LATE_PRESS_MS
    countdown: Countdown

    def draw(self) -> None:
        page, unit, deck = self.page, self.page.unit, self.game.deck
        self.begin("bonus")
        height = page.bottom - page.top - 32 * unit
        area = draw_paper(page.canvas, (3 * unit, page.top + 2 * unit, page.inner, height))
        x, y, width, height = area
        draw_blocks(page.canvas, deck, list(range(10)), (x, y, width * 3 // 4, height), True)
        page.text("+5", x + width * 7 // 8, y + height // 2, page.large, width // 4, NIGHT, PAPER)
        words = self.words("bonus_rule", self.memory.seconds(BONUS_POSITION))
        page.paragraph(words, page.bottom - 29 * unit, page.bottom)

    def tap(self) -> Route:
        self.countdown.set(self.memory.seconds(BONUS_POSITION))
        return ("play.build.Bonus",)
