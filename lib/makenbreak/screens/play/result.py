"""After the countdown: the turn's cards and points."""

from __future__ import annotations

from makenbreak.game.modes import OUTLINE
from makenbreak.game.turn import BUILT
from makenbreak.screens import LATE_PRESS_MS
from makenbreak.screens.in_game import GameScreen
from makenbreak.screens.routes import CORRECTIONS, go, go_on
from makenbreak.ui.colours import GOLD, MIST, NIGHT
from makenbreak.ui.faces import draw_face, draw_paper
from makenbreak.ui.text import LEFT
from makenbreak.ui.tunes import NEXT_TIME, rising

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.screens.routes import Route
    from makenbreak.ui.motion import Steps

MOST_SHOWN = 4
CARD_MS, SIGNAL_MS = 420, 1700  # between two cards; and until the time-up signal has ended


class Result(GameScreen):
    name = "result"
    tap_does = "do_accept"
    hold_does, hold_leads_to = "do_correct", CORRECTIONS
    deaf_ms = LATE_PRESS_MS

    def draw(self) -> None:
        page, unit, game, turn = self.page, self.page.unit, self.game, self.game.turn
        self._built = [card for at, card in enumerate(turn.cards) if turn.marks[at] == BUILT]
        if not self._built:
            self._draw_next_time()
            return
        gains = game.gains()
        self.begin("well_built")
        self._total_at = y = page.bottom - (13 * len(gains) - 3) * unit
        name, colour = self.name_of(game.now.player, pictured=True), self.colour_of(game.now.player)
        name, font, width = page.type.fit(name, page.large, page.inner - 38 * unit)
        self._total_x = (page.width + width) // 2 - 10 * unit
        page.type.put(name, font, self._total_x - 5 * unit - width, y, colour, NIGHT)

    def motion(self) -> Steps:
        if not self._built:
            yield SIGNAL_MS
            self.sound.blip(NEXT_TIME)
            return
        page, unit, game, built = self.page, self.page.unit, self.game, self._built
        is_puzzle = game.mode.view(game.builder.level) is OUTLINE
        unfinished = game.turn.open_card if is_puzzle else None
        self._places = min(len(built) + (unfinished is not None), MOST_SHOWN)
        places, total = self._places - (unfinished is not None), 0
        for place in range(places):
            cards = built[place:] if place == places - 1 else [built[place]]
            points = [game.deck.points(card) * game.turn.times for card in cards]
            label = f"{points[0]} +{sum(points[1:])}" if points[1:] else str(points[0])
            self._draw_card(place, cards[0], label)
            total += sum(points)
            self._draw_total(total)
            self.sound.blip(rising(2 * place + 2))
            yield CARD_MS
        if unfinished is not None:
            self._draw_card(places, unfinished, "💡")
        for row, (player, gain) in enumerate(game.gains()[1:], 1):
            line = f"{self.name_of(player, pictured=True)}  +{gain}"
            page.say(line, self._total_at + 14 * row * unit, ink=self.colour_of(player))

    def details(self) -> str:
        turn = self.game.turn
        line = f"{super().details()} cards={turn.marks.count(BUILT)}"
        line += f" points={turn.points() * turn.times}"
        for player, points in self.game.gains()[1:]:
            line += f" neighbour={player + 1} share={points}"
        return line

    def tap(self) -> Route:
        from makenbreak.game.scoring import accept

        accept(self.game)
        return go_on()

    def hold(self) -> Route:
        return go(CORRECTIONS)

    def _draw_next_time(self) -> None:
        """The card that was tried, and a kind word."""
        page, unit, game = self.page, self.page.unit, self.game
        self.begin("good_try")
        top, bottom = page.top + 2 * unit, page.bottom - 16 * unit
        if not game.turn.cards:
            self.paragraph(self.words("none_dealt"), top, bottom, MIST)
            return
        width = min(page.inner, (bottom - top) * 4 // 3)
        area = (page.width - width) // 2, top, width, bottom - top
        card = game.deck.card(game.turn.cards[-1])
        draw_face(page, card, game.deck, draw_paper(page.canvas, area, hollow=True))
        page.say("🙂 " + self.words("next_time"), bottom + 8 * unit, ink=GOLD)

    def _draw_card(self, place: int, card: int, label: str) -> None:
        page, unit, deck = self.page, self.page.unit, self.game.deck
        top, bottom = page.top + 2 * unit, self._total_at - 24 * unit
        width = min(page.width // self._places, 50 * unit)
        height = min(bottom - top, width * 5 // 4)
        x, y = (
            (page.width - width * self._places) // 2 + place * width,
            (top + bottom - height) // 2,
        )
        area = draw_paper(page.canvas, (x + unit, y, width - 2 * unit, height), hollow=True)
        draw_face(page, deck.card(card), deck, area)
        page.text(label, x + width // 2, y + height + 7 * unit, room=width, ink=GOLD)

    def _draw_total(self, total: int) -> None:
        page, x, y = self.page, self._total_x, self._total_at
        page.canvas.fill(x, y - 9 * page.unit, page.width - x, 17 * page.unit, NIGHT)
        room, ink = page.width - x, self.colour_of(self.game.now.player)
        page.text(f"+{total}", x, y, size=page.large, room=room, ink=ink, align=LEFT)
