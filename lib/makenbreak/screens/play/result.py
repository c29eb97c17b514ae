"""After the countdown: the turn's cards and points."""

from __future__ import annotations

from makenbreak.drivers.ring import glow
from makenbreak.game.rules import TO_BUILD
from makenbreak.game.turn import BUILT
from makenbreak.screens import GAME, LATE_PRESS_MS
from makenbreak.screens.in_game import GameScreen
from makenbreak.ui.colours import GOLD, MIST, NIGHT, RED
from makenbreak.ui.faces import draw_face, draw_paper

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.screens import Route

MOST_SHOWN = 4


class Result(GameScreen):
    name = "result"
    tap_does = "do_accept"
    hold_does = "do_correct"
    deaf_ms = LATE_PRESS_MS

    def draw(self) -> None:
        page, unit, game = self.page, self.page.unit, self.game
        self.ring.show(glow(self.colour_of(game.now.player)))
        page.begin("🔔 " + self.words("stop"), RED)
        gains = game.gains()
        top, y = page.top + 2 * unit, page.bottom - (9 + 13 * len(gains)) * unit
        cards = [card for at, card in enumerate(game.turn.cards) if game.turn.marks[at] == BUILT]
        if not cards:
            page.paragraph(self.words("no_card" if game.turn.cards else "none_dealt"), top, y, MIST)
        places = min(len(cards), MOST_SHOWN, page.width // (30 * unit))
        width = min(page.width // max(1, places), 50 * unit)
        height = min(y - top - 12 * unit, width * 5 // 4)
        x, top = (page.width - width * places) // 2, (top + y - height - 12 * unit) // 2
        for place in range(places):
            middle, shown = x + width // 2, cards[place:] if place == places - 1 else [cards[place]]
            area = draw_paper(page.canvas, (x + unit, top, width - 2 * unit, height))
            draw_face(page, game.deck.card(shown[0]), game.deck, area)
            points = str(game.deck.points(shown[0]))
            if len(shown) > 1:
                points += f" +{sum([game.deck.points(card) for card in shown[1:]])}"
            page.text(points, middle, top + height + 7 * unit, page.normal, width, GOLD, NIGHT)
            x += width
        for place, (player, gain) in enumerate(gains):
            size = page.normal if place else page.large
            line = f"{self.name_of(player, True)}  +{gain}"
            page.say(line, y + (12 + 14 * place) * unit, size, self.colour_of(player))

    def details(self) -> str:
        turn = self.game.turn
        line = f"{super().details()} cards={turn.marks.count(BUILT)} points={turn.points()}"
        for player, points in self.game.gains()[1:]:
            line += f" neighbour={player + 1} share={points}"
        return line

    def tap(self) -> Route:
        game = self.game
        game.accept()
        if game.phase == TO_BUILD and game.tie_break and game.now.player == game.now.contenders[0]:
            return ("scores.ending.Tie",)
        return GAME

    def hold(self) -> Route:
        return ("fixes.corrections.Corrections",)
