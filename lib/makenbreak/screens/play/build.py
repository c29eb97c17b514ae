"""The screens that run against the clock."""

from __future__ import annotations

from adafruit_ticks import ticks_diff, ticks_ms

from makenbreak.cards.deck import PASS_LEFT, TEN, TILTED, in_language
from makenbreak.drivers.button import HOLD
from makenbreak.drivers.ring import FULL, time_colour
from makenbreak.game.modes import LEFT, OUTLINE, RIGHT
from makenbreak.game.turn import BUILT, WAITING
from makenbreak.screens.in_game import GameScreen
from makenbreak.screens.routes import PAUSE, UPDATED, go, go_on
from makenbreak.ui.colours import DUSK, GOLD, GREEN, MIST, NIGHT, RED, WHITE
from makenbreak.ui.faces import above_caption, draw_face, draw_paper, write_caption
from makenbreak.ui.motion import FRAME_MS, WHOLE, glide
from makenbreak.ui.tunes import CHIME, START, rising

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.cards.deck import Card
    from makenbreak.screens.routes import Route
    from makenbreak.ui.motion import Steps

DOUBLE_TAP_MS = 500
LAST_CARD_MS = 150  # a card dealt later than this could not be seen, let alone built
HURRY_SECONDS, HURRY_COLOUR = 5, 0xFF5040
ALARM_COLOUR, GENTLE_ALARM_COLOUR = 0xFF0000, 0x0030CF
POP_MS, POP_STAYS_MS = 150, 900
SIDE, DISC = 32, 13  # units: the column beside the card, and the radius of a disc in it
POINTS, SCORE, SECONDS = range(3)


class Timed(GameScreen):
    """A card, with its points, the points so far and the seconds left beside it."""

    hold_does, hold_leads_to = "do_pause", ""
    gain = 0  # the points of the card that has just been built

    def card(self) -> int:
        raise NotImplementedError

    def end(self) -> Route:
        """Tells the rules that the countdown is over."""
        raise NotImplementedError

    def draw(self) -> None:
        page, unit, canvas = self.page, self.page.unit, self.page.canvas
        self.countdown = self.parts.countdown
        self._bar = 0 if self.ring.tells_time else 6 * unit
        self._numbers, self._bar_shown, self._card_at = [-1, -1, -1], -1, 0
        # The card covers nearly all of the page, and there is no time to paint that twice.
        top, x = self._bar + unit, page.width - SIDE * unit
        canvas.fill(0, 0, x, top + 3 * unit, NIGHT)
        canvas.fill(0, page.bottom - 4 * unit, x, 4 * unit, NIGHT)
        canvas.fill(0, 0, unit, page.bottom, NIGHT)
        canvas.fill(x, 0, SIDE * unit, page.bottom, NIGHT)
        self._area = draw_paper(
            canvas, (unit, top, x - unit, page.bottom - top - unit), hollow=True
        )
        self._draw_disc(POINTS, DISC * unit, GOLD)
        self.draw_card()

    def draw_card(self) -> None:
        game, turn = self.game, self.game.turn
        card = game.deck.card(self.card())
        self._caption = self._caption_of(card)
        area = above_caption(self.page, self._caption, self._area)
        draw_face(self.page, card, game.deck, area, hidden=game.mode.view(game.builder.level))
        self._draw_number(POINTS, card.points * turn.times, NIGHT)
        self.countdown.alarm_colour = ALARM_COLOUR if turn.points() else GENTLE_ALARM_COLOUR
        if card.kind != TEN and WAITING in turn.marks:
            self._draw_tens(turn.marks.count(WAITING))

    def shown(self) -> None:
        if not self.countdown.running and self.countdown.left:
            if self.countdown.left == self.countdown.total:
                self.sound.play(START)
            self.countdown.run()
        self._card_at = ticks_ms()
        super().shown()

    def motion(self) -> Steps:
        """The caption comes after its picture, as it is slower. All else is beside the card."""
        page, (x, y) = self.page, self._middle(SCORE)
        write_caption(page, self._caption, self._area)
        yield 0
        if self.gain:
            for share in glide(POP_MS):
                self._draw_disc(SCORE, (DISC + 2) * page.unit * share // WHOLE, GREEN)
                yield FRAME_MS
            page.text(f"+{self.gain}", x, y, size=page.large, room=24 * page.unit, paper=GREEN)
            yield POP_STAYS_MS
            side = SIDE * page.unit
            page.canvas.fill(x - side // 2, y - side // 2, side, side, NIGHT)
        else:
            page.text("⏱", x, self._middle(SECONDS)[1] - 11 * page.unit, size=page.small, ink=MIST)
        page.text("⭐", x, y - 11 * page.unit, size=page.small, ink=MIST)
        yield 0
        self._numbers[SCORE] = -1
        player, points = self.game.gains()[0]
        self._draw_number(SCORE, points, self.colour_of(player))

    def hears(self, gesture: str, began: int) -> bool:
        is_double_tap = ticks_diff(began, self._card_at) < DOUBLE_TAP_MS
        return self.countdown.in_time(began) and (gesture in (HOLD, "pause") or not is_double_tap)

    def hold(self) -> Route | None:
        if not self.countdown.left:
            return None
        self.countdown.running = False
        return go(PAUSE, card=self.card())

    def tick(self) -> Route | None:
        began = self.parts.button.began
        # A press that began in time may yet end as a tap.
        if self.countdown.left or began is not None and self.countdown.in_time(began):
            self._draw_time()
            return None
        return self.end()

    def _caption_of(self, card: Card) -> str:
        game = self.game
        if card.kind <= TILTED:
            name = in_language(card.name, self.words.language)
            is_puzzle = game.mode.view(game.builder.level) is OUTLINE
            return f"🧩 × {len(card.pieces)}   {name}".strip() if is_puzzle else name
        rule = self.words("table_rule")
        if card.kind != PASS_LEFT:
            return rule
        builder = self.name_of(game.neighbour(LEFT))
        if game.neighbour(LEFT) == game.neighbour(RIGHT):  # the presser's hands will be full
            builder += "  👇" + self.name_of(game.now.player)
        return builder + "\n" + rule

    def _middle(self, place: int) -> tuple[int, int]:
        page = self.page
        return page.width - SIDE * page.unit // 2, page.bottom * (2 * place + 1) // 6

    def _draw_disc(self, place: int, radius: int, colour: int) -> None:
        x, y = self._middle(place)
        self.page.canvas.rounded(x - radius, y - radius, 2 * radius, 2 * radius, radius, colour)

    def _draw_tens(self, tens: int) -> None:
        page, unit = self.page, self.page.unit
        x, y, width = self._area[0], self._area[1], (16 if tens == 1 else 28) * unit
        page.canvas.rounded(x, y, width, 12 * unit, 3 * unit, RED)
        badge = "10" if tens == 1 else f"10×{tens}"
        page.text(badge, x + width // 2, y + 6 * unit, size=page.small, room=width, paper=RED)

    def _draw_number(self, place: int, number: int, ink: int) -> None:
        if number == self._numbers[place]:
            return
        self._numbers[place] = number
        page, unit, (x, y) = self.page, self.page.unit, self._middle(place)
        half, paper = (7 * unit, GOLD) if place == POINTS else (15 * unit, NIGHT)
        y += 0 if place == POINTS else 5 * unit
        page.canvas.fill(x - half, y - 9 * unit, 2 * half, 18 * unit, paper)
        size = max(22, page.normal if place == SCORE else page.large)
        page.text(str(number), x, y, size=size, room=2 * half, ink=ink, paper=paper)

    def _draw_time(self) -> None:
        left, total = self.countdown.left, self.countdown.total
        seconds, unit = (left + 999) // 1000, self.page.unit
        self._draw_number(SECONDS, seconds, WHITE if seconds > HURRY_SECONDS else HURRY_COLOUR)
        room = self.page.width - (SIDE + 1) * unit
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
        self.gain = self.game.deck.points(turn.open_card) * turn.times
        turn.built(left)
        if left < LAST_CARD_MS:
            return None
        turn.deal(left)
        self.sound.play(CHIME if turn.marks[-1] == WAITING else rising(turn.marks.count(BUILT)))
        if turn.open_card is None:
            return self.end()
        self.draw_card()
        return UPDATED

    def hold(self) -> Route | None:
        return None if self.game.turn.open_card is None else super().hold()

    def end(self) -> Route:
        self.countdown.running = False
        self.game.end_turn()
        return go_on()


class Bonus(Timed):
    name = "bonus"
    tap_does = "do_stands"

    def card(self) -> int:
        return self.game.turn.cards[self.game.turn.marks.index(WAITING)]

    def tap(self) -> Route:
        self.sound.blip(CHIME)
        return self.end(stands=True)

    def end(self, stands: bool = False) -> Route:
        self.countdown.running = False
        self.game.turn.settle_bonus(stands)
        return go_on()
