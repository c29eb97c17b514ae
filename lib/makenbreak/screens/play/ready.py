"""The die tumbles and gives this turn's time. A tap starts the clock."""

from __future__ import annotations

from makenbreak.drivers.ring import glow, spin
from makenbreak.game.even import allowance, has_outgrown, note_gift
from makenbreak.game.modes import LEFT
from makenbreak.game.people import EVEN_TIME
from makenbreak.screens.in_game import GameScreen
from makenbreak.screens.routes import BUILD, go, go_on
from makenbreak.ui.colours import GOLD, GREEN, MIST, NIGHT
from makenbreak.ui.die import DIE_SIZE, draw_die, draw_rolling_die
from makenbreak.ui.motion import FRAME_MS, WHOLE, glide
from makenbreak.ui.tunes import LANDED, RATTLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.screens.routes import Route
    from makenbreak.ui.motion import Steps

TUMBLE_MS, TUMBLES, THROW = 800, 7, 30  # the die comes from this many units to the left


class Ready(GameScreen):
    name = "ready"
    tap_does = "do_start"
    deaf_ms = 200  # a double tap on the turn screen must not start the clock
    leads_to = BUILD

    def draw(self) -> None:
        game, page, unit = self.game, self.page, self.page.unit
        self.begin("ready")
        self._centre = x, y = page.width // 2, page.bottom // 2 - 6 * unit
        self._seconds, self._times = allowance(
            game, game.builder, self.state.timer, game.position()
        )
        is_known = not game.has_die() or game.was_rolled() and not game.builder.child
        self._tumbles = not is_known and not game.mode.shares_blocks
        if game.mode.shares_blocks:
            page.say("⏱ " + self._time(), 25 * unit)
        elif self._tumbles:
            draw_die(page, game.position() % 3 + 1, x - THROW * unit, y)
        else:
            self._draw_outcome()

    def prepare(self) -> None:
        """So that no card waits for the code that draws it."""
        import makenbreak.ui.extreme
        import makenbreak.ui.tilted  # noqa: F401

    def motion(self) -> Steps | None:
        if self.game.mode.shares_blocks:
            return self._draw_shares(33 * self.page.unit)
        return self._tumble() if self._tumbles else None

    def details(self) -> str:
        line = f"{super().details()} position={self.game.position()} seconds={self._seconds}"
        return line + f" times={self._times}" * (self._times > 1)

    def tap(self) -> Route:
        game, countdown = self.game, self.parts.countdown
        countdown.set(self._seconds)
        note_gift(game, self.state.timer)
        game.start_turn(countdown.total, self._times)
        if game.turn.open_card is None:
            game.end_turn()
            return go_on()
        return go(BUILD)

    def _tumble(self) -> Steps:
        page, unit, (x, y) = self.page, self.page.unit, self._centre
        self.ring.show(spin)
        left, turns = x - THROW * unit, 0
        for share in glide(TUMBLE_MS):
            to_go = (WHOLE - share) ** 2 // WHOLE  # it slows down
            was, turns = turns, TUMBLES * (WHOLE - to_go) // WHOLE
            last, left = left, x - THROW * unit * to_go // WHOLE
            face = (self.game.position() + turns) % 3 + 1 if share < WHOLE else 0
            draw_rolling_die(page, face, left, y, face > 0 and turns % 2 == 0, left - last)
            if turns != was:
                self.sound.blip(RATTLE)
            if face:
                yield FRAME_MS
        self.sound.play(LANDED)
        self.ring.show(glow(self.colour_of(self.game.now.player)))
        self._draw_outcome()

    def _time(self) -> str:
        return self.words("seconds", self._seconds)

    def _draw_outcome(self) -> None:
        game, page, unit, (x, y) = self.game, self.page, self.page.unit, self._centre
        if not game.has_die():
            half = DIE_SIZE * unit // 2
            page.canvas.rounded(x - half, y - half, 2 * half, 2 * half, half, GOLD)
            page.text(str(game.position()), x, y, size=page.huge, ink=NIGHT, paper=GOLD)
        else:
            draw_die(page, game.position(), x, y)
        page.say(self._time(), y + 35 * unit, size=page.large)
        why = "tie_break" if game.tie_break and not game.mode.partner else game.mode.reminder
        ink = MIST
        if game.builder.time == EVEN_TIME and self._draw_gift(x + 41 * unit, y):
            has_grown = has_outgrown(game, self.state.timer)
            if not game.mode.partner:
                why, ink = "outgrown" if has_grown else f"gift_{self._times}", GOLD
        if why:
            page.say(self.words(why), y + 51 * unit, size=page.small, ink=ink)

    def _draw_gift(self, x: int, y: int) -> bool:
        """Beside the die, if the builder gets more than it gives or has outgrown some help."""
        page, game, timer = self.page, self.game, self.state.timer
        has_grown = has_outgrown(game, timer)
        is_gift = self._seconds * self._times > timer[game.position() - 1] * game.mode.time_factor
        if has_grown:
            page.text("🌱", page.width - x, y, size=page.huge, ink=GREEN)
        if is_gift:
            lift = 8 * page.unit * (self._times > 1)
            page.text("🎁", x, y - lift, size=page.huge, ink=GOLD)
            if lift:
                page.text(f"×{self._times}", x, y + 2 * lift, size=page.large, ink=GOLD)
        return has_grown or is_gift

    def _draw_shares(self, top: int) -> Steps:
        """For two who build together: who takes which blocks. The halves swap every round."""
        from makenbreak.ui.extreme import draw_blocks
        from makenbreak.ui.faces import draw_paper

        game, page, unit = self.game, self.page, self.page.unit
        width, height = page.width // 2, page.bottom - top - 2 * unit
        for side, player in enumerate((game.now.player, game.neighbour(LEFT))):
            x, colour = side * width + 2 * unit, self.colour_of(player)
            page.canvas.rounded(x, top, width - 4 * unit, height, 3 * unit, colour)
            name, middle = self.name_of(player, pictured=True), x + width // 2 - 2 * unit
            page.text(name, middle, top + 7 * unit, room=width - 8 * unit, ink=NIGHT, paper=colour)
            area = x + unit, top + 14 * unit, width - 6 * unit, height - 15 * unit
            share = list(range((side + game.now.round) % 2, len(game.deck.blocks), 2))
            if share:
                draw_blocks(page.canvas, game.deck, share, draw_paper(page.canvas, area))
            yield 0
