"""The course of a game. It knows no hardware and no clock; players count from 0."""

from makenbreak.cards.deck import PASS_LEFT, Deck
from makenbreak.game.modes import Setup, suits
from makenbreak.game.pile import Chance, Pile
from makenbreak.game.turn import Dealer, Turn

DIE = (1, 1, 2, 2, 3, 3)
CHILD_POSITION = 3
TIE_BREAK_POSITION = 2
BONUS_POSITION = 1

TO_BUILD, TO_SCORE, OVER = range(3)


class Standing:
    """The score sheet. Rounds past the mode's last are tie-breaks among the `contenders`."""

    def __init__(self, players: int) -> None:
        self.round = 1
        self.player = 0
        self.contenders = list(range(players))
        self.scores = [0] * players
        self.tie_scores = [0] * players

    def copy(self) -> "Standing":
        other = Standing(0)
        other.round, other.player = self.round, self.player
        other.contenders = self.contenders[:]
        other.scores = self.scores[:]
        other.tie_scores = self.tie_scores[:]
        return other


class Game:
    def __init__(self, setup: Setup, deck: Deck, chance: Chance) -> None:
        self.setup = setup
        self.mode = setup.mode
        self.deck = deck
        self.pile = Pile(deck.count, chance)
        self.phase = TO_BUILD
        self.now = Standing(setup.players)
        self.before: Standing | None = None  # as it was before `turn` was scored
        self.turn = Turn(deck)
        self._chance = chance
        self.die = 0  # until it is rolled
        self.run = chance.below(0x10000)

    @property
    def left(self) -> int:
        return (self.now.player + 1) % self.setup.players

    @property
    def presser(self) -> int:
        return (self.now.player - 1) % self.setup.players

    @property
    def tie_break(self) -> bool:
        return self.now.round > self.mode.rounds

    @property
    def tally(self) -> list[int]:
        """The points that decide the game at this stage."""
        return self.now.tie_scores if self.tie_break else self.now.scores

    @property
    def winner(self) -> int:
        return self.now.contenders[0]

    @property
    def child(self) -> bool:
        return self.setup.children[self.now.player]

    def fixed_position(self) -> int:
        """The timer's position for this turn, or 0 if the die decides it."""
        if self.child:
            return CHILD_POSITION
        return TIE_BREAK_POSITION if self.tie_break else self.mode.position(self.now.round)

    def position(self) -> int:
        """Rolls if need be. The roll stands until a countdown has used it."""
        if not self.fixed_position() and not self.die:
            self.die = DIE[self._chance.below(len(DIE))]
        return self.fixed_position() or self.die

    def start_turn(self) -> Dealer:
        self.before = None
        self.turn = Turn(self.deck)
        run = self.run * 0x10001 if self.mode.shared_luck else None
        dealer = Dealer(self.deck, self.pile, self._in_play, run)
        self.turn.deal(dealer)
        return dealer

    def end_turn(self, dealer: Dealer) -> None:
        dealer.close()
        self.phase = TO_SCORE
        if not self.mode.shared_luck or self.now.player == self.now.contenders[-1]:
            self.die = 0
            self.run = self._chance.below(0x10000)

    def gains(self) -> list[tuple[int, int]]:
        """Who gets how many points for this turn, the builder first."""
        gains = [(self.now.player, self.turn.points())]
        if self.mode.presser_scores and not self.tie_break:
            gains.append((self.presser, self.turn.points()))
        if shared := self.turn.points(PASS_LEFT):
            gains.append((self.left, shared))
        return gains

    def accept(self) -> None:
        self.before = self.now.copy()
        for player, points in self.gains():
            self.tally[player] += points
        self.phase = TO_BUILD
        self._pass_on()

    def reopen(self) -> None:
        """Takes the last turn off the score sheet, to be corrected and accepted again."""
        if self.before:
            self.now, self.before = self.before, None
            self.phase = TO_SCORE

    def _in_play(self, card: int) -> bool:
        kind = self.deck.kind(card)
        if kind == PASS_LEFT and self.tie_break:
            return False
        level = self.setup.levels[self.now.player]
        return self.mode.deals(kind) and suits(level, kind, self.deck.points(card))

    def _pass_on(self) -> None:
        now = self.now
        if now.player != now.contenders[-1]:
            now.player = now.contenders[now.contenders.index(now.player) + 1]
            return
        if now.round >= self.mode.rounds:
            best = max(self.tally[player] for player in now.contenders)
            now.contenders = [player for player in now.contenders if self.tally[player] == best]
            if len(now.contenders) == 1:
                self.phase = OVER
                return
            now.tie_scores = [0] * len(now.scores)
        now.round += 1
        now.player = now.contenders[0]
