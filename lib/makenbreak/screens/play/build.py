"""The screens that run against the clock."""

from __future__ import annotations

import gc

from adafruit_ticks import ticks_diff, ticks_ms

from makenbreak.cards.deck import PASS_LEFT, TEN, TILTED, Card, in_language
from makenbreak.drivers.button import HOLD
from makenbreak.drivers.ring import FULL, time_colour
from makenbreak.drivers.sound import CHIME, SCORED, START
from makenbreak.game.modes import LEFT, RIGHT
from makenbreak.game.turn import WAITING
from makenbreak.screens import GAME, UPDATED
from makenbreak.screens.in_game import GameScreen
from makenbreak.ui.colours import DUSK, GOLD, MIST, NIGHT, RED, WHITE
from makenbreak.ui.faces import draw_face, draw_paper

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.drivers.button import Button
    from makenbreak.drivers.countdown import Countdown
    from makenbreak.screens import Route

DOUBLE_TAP_MS = 500
LAST_CARD_MS = 150  # a card dealt later than this could not be seen, let alone built
HURRY_SECONDS = 5
TIDY_UNTIL_MS = 100
POINTS, SCORE, SECONDS = range(3)


class Timed(GameScreen):
    """A card, with its points, the points so far and the seconds left beside it."""

    hold_does = "do_pause"
    needs = ("countdown", "button")
    saves = False
    countdown: Countdown
    button: Button
    _tidied_for: int | None = None

    def card(self) -> int:
        raise NotImplementedError

    def end(self) -> Route:
        """Tells the rules that the countdown is over."""
        raise NotImplementedError

    def draw(self) -> None:
        page, unit = self.page, self.page.unit
        self._side = side = 32 * unit
        self._bar = 0 if self.ring.tells_time else 6 * unit
        self._numbers, self._bar_shown, self._card_at = [-1, -1, -1], -1, 0
        page.clear()
        top, x, row = self._bar + unit, page.width - side, page.bottom // 3
        self._area = draw_paper(page.canvas, (unit, top, x - unit, page.bottom - top - unit))
        page.canvas.rounded(x + 3 * unit, row // 2 - 13 * unit, 26 * unit, 26 * unit, 99, GOLD)
        for place, icon in (SCORE, "★"), (SECONDS, "⏱"):
            page.text(
                icon, x + side // 2, place * row + row // 2 - 11 * unit, page.small, 99, MIST, NIGHT
            )
        self.draw_card()
        self._draw_time()

    def draw_card(self) -> None:
        page, game = self.page, self.game
        card = game.deck.card(self.card())
        draw_face(page, card, game.deck, self._area, self._caption(card))
        self._draw_number(POINTS, card.points, NIGHT)
        self._draw_number(SCORE, game.turn.points(), self.colour_of(game.now.player))
        if card.kind != TEN:
            self._draw_tens(game.turn.marks.count(WAITING))

    def _caption(self, card: Card) -> str:
        """Few words: they cost more time than the picture does."""
        if card.kind <= TILTED:
            return in_language(card.name, self.words.language)
        game, rule = self.game, self.words("table_rule")
        if card.kind != PASS_LEFT:
            return rule
        builder = self.name_of(game.neighbour(LEFT))
        if game.neighbour(LEFT) == game.neighbour(RIGHT):  # the presser's hands will be full
            builder += "  👇" + self.name_of(game.now.player)
        return builder + "\n" + rule

    def _draw_tens(self, tens: int) -> None:
        page, unit = self.page, self.page.unit
        if tens:
            x, y, width = self._area[0], self._area[1], (16 if tens == 1 else 28) * unit
            page.canvas.rounded(x, y, width, 12 * unit, 3 * unit, RED)
            badge = "10" if tens == 1 else f"10×{tens}"
            page.text(badge, x + width // 2, y + 6 * unit, page.small, width, WHITE, RED)

    def shown(self) -> None:
        if not self.countdown.running and self.countdown.left:
            if self.countdown.left == self.countdown.total:
                self.sound.blip(START)
            self.countdown.run()
        self._card_at = ticks_ms()
        super().shown()

    def hears(self, gesture: str, began: int) -> bool:
        too_soon = (
            gesture not in (HOLD, "pause") and ticks_diff(began, self._card_at) < DOUBLE_TAP_MS
        )
        return self.countdown.in_time(began) and not too_soon

    def hold(self) -> Route | None:
        if not self.countdown.left:
            return None
        self.countdown.running = False
        return "fixes.pause.Pause", self.card()

    def tick(self) -> Route | None:
        began = self.button.began
        if began not in (None, self._tidied_for) and self.countdown.left > TIDY_UNTIL_MS:
            self._tidied_for = began
            gc.collect()  # while the button is down, or it would happen in the next card
            return None
        # A press that began in time may yet end as a tap.
        if self.countdown.left or began is not None and self.countdown.in_time(began):
            self._draw_time()
            return None
        return self.end()

    def _draw_number(self, place: int, number: int, ink: int) -> None:
        if number == self._numbers[place]:
            return
        self._numbers[place] = number
        page, unit, row = self.page, self.page.unit, self.page.bottom // 3
        x, y = page.width - self._side // 2, place * row + row // 2
        half, paper = (7 * unit, GOLD) if place == POINTS else (15 * unit, NIGHT)
        y += 0 if place == POINTS else 5 * unit
        page.canvas.fill(x - half, y - 9 * unit, 2 * half, 18 * unit, paper)
        page.text(
            str(number), x, y, 32 if unit > 1 and place != SCORE else 22, 2 * half, ink, paper
        )

    def _draw_time(self) -> None:
        left, total = self.countdown.left, self.countdown.total
        seconds, unit = (left + 999) // 1000, self.page.unit
        self._draw_number(SECONDS, seconds, WHITE if seconds > HURRY_SECONDS else 0xFF5040)
        room = self.page.width - self._side - unit
        width = room * left // total
        if self._bar and width != self._bar_shown:
            self._bar_shown, height = width, self._bar - unit
            self.page.canvas.fill(unit, unit, width, height, time_colour(left * FULL // total))
            self.page.canvas.fill(unit + width, unit, room - width, height, DUSK)


class Build(Timed):
    name = "build"
    tap_does = "do_built"

    def card(self) -> int:
        return self.game.turn.cards[-1]

    def details(self) -> str:
        return f"{super().details()} card={self.card() + 1}"

    def shown(self) -> None:
        if self.game.turn.marks[-2:-1] == [WAITING]:
            self.sound.play(CHIME)
        super().shown()

    def tap(self) -> Route | None:
        turn, left = self.game.turn, self.countdown.left
        if turn.open_card is None:
            return None
        turn.built(left)
        if left < LAST_CARD_MS:
            return None
        self.sound.play(SCORED)
        turn.deal(left)
        if turn.open_card is None:
            return self.end()
        self.draw_card()
        return UPDATED

    def hold(self) -> Route | None:
        return None if self.game.turn.open_card is None else super().hold()

    def end(self) -> Route:
        self.countdown.running = False
        self.game.end_turn()
        return GAME


class Bonus(Timed):
    name = "bonus"
    tap_does = "do_stands"

    def card(self) -> int:
        return self.game.turn.cards[self.game.turn.marks.index(WAITING)]

    def tap(self) -> Route:
        self.sound.blip(CHIME)
        return self.end(True)

    def end(self, stands: bool = False) -> Route:
        self.countdown.running = False
        self.game.turn.settle_bonus(stands)
        return GAME
