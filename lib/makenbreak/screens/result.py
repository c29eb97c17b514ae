"""After the countdown: the turn's result, a tie, and the winner."""

from __future__ import annotations

from makenbreak.canvas import CENTRE
from makenbreak.colours import GOLD, MIST, NIGHT, PLAYER_COLOURS, RED, WHITE
from makenbreak.faces import draw_face
from makenbreak.pile import Chance
from makenbreak.ring import spin
from makenbreak.rules import TO_BUILD
from makenbreak.screens.base import (
    LATE_PRESS_MS,
    GameScreen,
    Screen,
    game_screen,
    listed,
    new_game,
)
from makenbreak.sound import FANFARE, TIE
from makenbreak.standings import draw_standings
from makenbreak.turn import BUILT


class Result(GameScreen):
    name = "result"
    tap_does = "accept"
    hold_does = "correct"
    deaf_ms = LATE_PRESS_MS

    def draw(self) -> None:
        page, unit = self.page, self.page.unit
        self.clear()
        page.heading("Stop!", RED)
        gains = self.game.gains()
        y = page.bottom - (12 + 13 * len(gains)) * unit
        self._draw_cards(page.top + unit, y)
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
        from makenbreak.screens.game_menus import Corrections

        return Corrections(self)

    def _draw_cards(self, top: int, bottom: int) -> None:
        page, unit, deck, turn = self.page, self.page.unit, self.game.deck, self.game.turn
        cards = [card for at, card in enumerate(turn.cards) if turn.marks[at] == BUILT]
        if not cards:
            words = "No card finished" if turn.cards else "The deck has no card for this player"
            page.paragraph(words, top, bottom, MIST)
            return
        places = min(len(cards), page.width // (24 * unit))
        width = min(page.width // places, 44 * unit)
        height = min(bottom - top - page.line, width * 5 // 4)
        x = (page.width - width * places) // 2
        y = (top + bottom - height - page.line) // 2
        for place, card in enumerate(cards[:places]):
            middle, points = x + width // 2, deck.points(card)
            if place == places - 1 and len(cards) > places:
                points = sum(deck.points(other) for other in cards[place:])
                for row, word in enumerate((str(len(cards) - place), "more")):
                    at = y + height // 2 + (row - 1) * page.line
                    self.canvas.text(word, middle, at, unit, MIST, NIGHT, CENTRE)
            else:
                area = x + unit, y, width - 2 * unit, height
                draw_face(page, deck.card(card), deck.blocks, area)
            self.canvas.text(str(points), middle, y + height, unit, GOLD, NIGHT, CENTRE)
            x += width


class Ending(GameScreen):
    """The final scores under a headline."""

    hold_does = "menu"
    deaf_ms = LATE_PRESS_MS

    def draw_ending(self, headline: str, colour: int, remark: str) -> None:
        page, now = self.page, self.game.now
        page.say(headline, 8 * page.unit, colour, 2)
        page.say(remark, 34 * page.unit, WHITE)
        order = sorted(
            range(len(now.scores)), key=lambda p: (p not in now.contenders, -now.scores[p], p)
        )
        entries = [(player, self.name_of(player), now.scores[player]) for player in order]
        draw_standings(page, entries, 48 * page.unit, now.contenders)


class Tie(Ending):
    name = "tie"
    tap_does = "go on"

    def draw(self) -> None:
        self.clear()
        self.box.sound.play(TIE)
        names = [self.name_of(player) for player in self.game.now.contenders]
        who = " v ".join(names)
        fits = len(who) <= self.page.letters
        self.draw_ending("Tie-break!", GOLD, who if fits else f"{len(names)} play off")

    def details(self) -> str:
        now = self.game.now
        return f"players={listed(now.contenders, 1)} scores={listed(now.scores)}"

    def tap(self) -> Screen:
        return game_screen(self.box)


class Winner(Ending):
    name = "winner"
    tap_does = "rematch"

    def draw(self) -> None:
        game, record = self.game, self.box.memory.record
        self.box.ring.show(spin)
        self.box.sound.play(FANFARE)
        self.page.clear()
        self._draw_confetti()
        score = game.tally[game.winner]
        headline, remark = self.name_of(game.winner) + " wins!", f"with {score} points"
        if game.setup.players == 1:
            headline = "New best!" if score > record else "Well built!"
            remark = f"Best before: {record}" if record else ""
        elif game.tie_break:
            remark = f"{score} in the tie-break"
        self.draw_ending(headline, PLAYER_COLOURS[game.winner], remark)

    def details(self) -> str:
        line = f"player={self.game.winner + 1} scores={listed(self.game.now.scores)}"
        return line + f" best={self.box.memory.best}" if self.game.setup.players == 1 else line

    def tap(self) -> Screen:
        return new_game(self.box)

    def _draw_confetti(self) -> None:
        unit, chance = self.page.unit, Chance(0)
        for index, x in enumerate(range(unit, self.page.width - 3 * unit, 6 * unit)):
            colour = PLAYER_COLOURS[index % len(PLAYER_COLOURS)]
            self.canvas.fill(x, (1 + chance.below(5)) * unit, 3 * unit, 3 * unit, colour)
