"""The course of a game. Players are seat numbers, from 0."""

from makenbreak.cards.deck import PASS_LEFT, Deck
from makenbreak.game.modes import LEFT, Setup, faces_for
from makenbreak.game.pile import Chance, Pile
from makenbreak.game.turn import BUILT, Dealer, Turn

CHILD_POSITION = 3
TIE_BREAK_POSITION = 2
BONUS_POSITION = 1

TO_BUILD, TO_SCORE, OVER = range(3)


class Standing:
    """The score sheet. Rounds past the last are tie-breaks among the `contenders`."""

    def __init__(self, players: int) -> None:
        self.round = 1
        self.player = 0
        self.fastest_player = self.fastest_tenths = 0
        self.contenders = list(range(players))
        self.scores = [0] * players
        self.tie_scores = [0] * players
        self.even_scores = [0] * players  # as this round began, when all had had equal turns

    def copy(self) -> "Standing":
        other = Standing(0)
        for name, value in self.__dict__.items():
            setattr(other, name, value[:] if isinstance(value, list) else value)
        return other


class Game:
    def __init__(self, setup: Setup, deck: Deck, pile: Pile, chance: Chance) -> None:
        self.people = people = setup.players
        self.levels = [person.level for person in people]
        self.children = [person.child for person in people]
        self.present = list(range(len(people)))  # those who have not left
        self.mode = setup.mode
        self.rounds = self.last_round = setup.rounds or setup.mode.rounds
        self.deck = deck
        self._pile = pile
        self._chance = chance
        self.phase = TO_BUILD
        self.now = Standing(len(people))
        self.before: Standing | None = None  # as it was before `turn` was scored
        self.turn = Turn(deck)
        self.record = people[0].record  # the solo score to beat
        self.die = self.roll()  # ahead of its turn, so that showing it takes no save
        self.run = chance.below(0x10000)

    def neighbour(self, side: int) -> int:
        return self.present[(self.present.index(self.now.player) + side) % len(self.present)]

    @property
    def tie_break(self) -> bool:
        return self.now.round > self.last_round

    @property
    def tally(self) -> list[int]:
        """The points that decide the game at this stage."""
        return self.now.tie_scores if self.tie_break else self.now.scores

    def fixed_position(self) -> int:
        """The timer's position for this turn, or 0 if the die decides it."""
        if self.children[self.now.player]:
            return CHILD_POSITION
        return TIE_BREAK_POSITION if self.tie_break else self.mode.position(self.now.round)

    def roll(self) -> int:
        return 1 + self._chance.below(3)

    def position(self) -> int:
        return self.fixed_position() or self.die

    def start_turn(self, ms: int = 0) -> None:
        level = self.levels[self.now.player]
        faces = faces_for(self.deck, self.mode, level, self.tie_break)
        run = self.run * 0x10001 if self.mode.shared_luck else None
        self.before = None
        self.turn = Turn(self.deck, Dealer(self.deck, self._pile, faces, level, run))
        self.turn.deal(ms)

    def end_turn(self) -> None:
        self.turn.dealer = None
        self.phase = TO_SCORE
        if not self.mode.shared_luck:
            self.die = self.roll()
        elif self.now.player == self.now.contenders[-1]:
            self.die, self.run = self.roll(), self._chance.below(0x10000)

    def gains(self) -> list[tuple[int, int]]:
        """Who gets how many points for this turn, the builder first."""
        gains = [(self.now.player, self.turn.points())]
        if self.mode.partner and not self.tie_break:
            gains.append((self.neighbour(self.mode.partner), self.turn.points()))
        if shared := self.turn.points(PASS_LEFT):
            gains.append((self.neighbour(LEFT), shared))
        return gains

    def accept(self) -> None:
        now, turn = self.now, self.turn
        self.before = now.copy()
        for player, points in self.gains():
            self.tally[player] += points
        faster = 0 < turn.fastest_tenths < (now.fastest_tenths or 0xFFFF)
        if faster and turn.marks[turn.fastest_place] == BUILT:
            now.fastest_player, now.fastest_tenths = now.player, turn.fastest_tenths
        self.phase = TO_BUILD
        self.pass_on()

    def pass_on(self) -> None:
        now = self.now
        later = [player for player in now.contenders if player > now.player]
        if not later:
            if now.round >= self.last_round:
                self.keep_leaders()
                if len(now.contenders) == 1 or not self._can_break_tie():
                    self.finish()
                    return
                now.tie_scores = [0] * len(now.scores)
            now.round += 1
            now.even_scores = now.scores[:]
        now.player = (later or now.contenders)[0]

    def keep_leaders(self) -> None:
        best = max([self.tally[player] for player in self.now.contenders])
        self.now.contenders = [p for p in self.now.contenders if self.tally[p] == best]

    def finish(self) -> None:
        """The contenders have won."""
        self.phase = OVER
        self.count_wins(1)

    def count_wins(self, wins: int) -> None:
        """With -1, takes them back."""
        for player in self.now.contenders:
            person = self.people[player]
            if self.mode.most_players == 1:
                person.record = max(self.record, wins * self.now.scores[0])
            else:
                person.wins = max(0, person.wins + wins)
                person.wins_tonight = max(0, person.wins_tonight + wins)

    def _can_break_tie(self) -> bool:
        return any(
            faces_for(self.deck, self.mode, self.levels[player], True)
            for player in self.now.contenders
        )
