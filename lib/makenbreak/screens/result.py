"""After the countdown: the turn's cards and points."""

from __future__ import annotations

from makenbreak.app.loading import load_for_menus
from makenbreak.game.rules import TO_BUILD
from makenbreak.game.turn import BUILT
from makenbreak.screens.base import LATE_PRESS_MS, GameScreen, Screen, game_screen
from makenbreak.screens.ending import Tie
from makenbreak.ui.canvas import CENTRE
from makenbreak.ui.colours import GOLD, MIST, NIGHT, PLAYER_COLOURS, RED
from makenbreak.ui.faces import draw_face

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.ui.pictures import Area


class Result(GameScreen):
    name = "result"
    tap_does = "accept"
    hold_does = "correct"
    deaf_ms = LATE_PRESS_MS

    def draw(self) -> None:
        page, unit, deck = self.page, self.page.unit, self.game.deck
        self.clear()
        page.heading("Stop!", RED)
        gains = self.game.gains()
        y = page.bottom - (12 + 13 * len(gains)) * unit
        for card, area in self._draw_captions(page.top + unit, y):
            draw_face(page, deck.card(card), deck.blocks, area)
        for place, (player, points) in enumerate(gains):
            size = 1 if place else 2
            page.say(f"{self.name_of(player)} +{points}", y, PLAYER_COLOURS[player], size)
            y += size * page.line

    def details(self) -> str:
        turn = self.game.turn
        line = f"{super().details()} cards={turn.marks.count(BUILT)} points={turn.points()}"
        for player, points in self.game.gains()[1:]:
            line += f" neighbour={player + 1} share={points}"
        return line

    def tap(self) -> Screen:
        game = self.game
        game.accept()
        if game.phase == TO_BUILD and game.tie_break and game.now.player == game.now.contenders[0]:
            self.box.memory.save()
            return Tie(self.box)
        return game_screen(self.box)

    def hold(self) -> Screen:
        load_for_menus()
        from makenbreak.screens.corrections import Corrections

        return Corrections(self)

    def _draw_captions(self, top: int, bottom: int) -> list[tuple[int, Area]]:
        """Returns where each card goes. Drawing them from here would strain the stack."""
        page, unit, deck, turn = self.page, self.page.unit, self.game.deck, self.game.turn
        cards = [card for at, card in enumerate(turn.cards) if turn.marks[at] == BUILT]
        if not cards:
            words = "No card finished" if turn.cards else "The deck has no card for this player"
            page.paragraph(words, top, bottom, MIST)
            return []
        places = min(len(cards), page.width // (24 * unit))
        width = min(page.width // places, 44 * unit)
        height = min(bottom - top - page.line, width * 5 // 4)
        x = (page.width - width * places) // 2
        y = (top + bottom - height - page.line) // 2
        faces = []
        for place, card in enumerate(cards[:places]):
            middle, points = x + width // 2, deck.points(card)
            if place == places - 1 and len(cards) > places:
                points = sum(deck.points(other) for other in cards[place:])
                for row, word in enumerate((str(len(cards) - place), "more")):
                    at = y + height // 2 + (row - 1) * page.line
                    self.canvas.text(word, middle, at, unit, MIST, NIGHT, CENTRE)
            else:
                faces.append((card, (x + unit, y, width - 2 * unit, height)))
            self.canvas.text(str(points), middle, y + height, unit, GOLD, NIGHT, CENTRE)
            x += width
        return faces
