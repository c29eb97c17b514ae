"""What the box remembers: the set-up, the sound switch, the best solo score and the game."""

from array import array

from makenbreak.cards.deck import Deck
from makenbreak.game.modes import LEVELS, MAX_PLAYERS, MODES, Setup
from makenbreak.game.pile import Chance
from makenbreak.game.rules import OVER, Game, Standing
from makenbreak.storage.journal import Journal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

BYTES_A_TURN = 100  # of flash, for an ordinary turn's three saves


class Memory:
    def __init__(self, journal: Journal, deck: Deck, chance: Chance, seats: int) -> None:
        self._journal = journal
        self._deck = deck
        self._chance = chance
        self.setup = Setup(seats)
        self.sound = True
        self.record = 0  # the best solo score before `game`, which may yet be corrected
        self.game: Game | None = None
        self.game_dropped = False
        if journal.state:
            try:
                self._load(journal.state)
            except (IndexError, StopIteration, ValueError):
                self.game_dropped = True

    @property
    def playing(self) -> bool:
        return self.game is not None and self.game.phase != OVER

    @property
    def best(self) -> int:
        game = self.game
        if game and game.phase == OVER and game.setup.players == 1:
            return max(self.record, game.now.scores[0])
        return self.record

    def new_game(self) -> None:
        self.record = self.best
        self.game = Game(self.setup.copy(), self._deck, self._chance)
        # One round more than the game has leaves room for corrections and a tie-break.
        self.save(BYTES_A_TURN * self.setup.players * (self.setup.mode.rounds + 1))

    def end_game(self) -> None:
        self.record = self.best
        self.game = None
        self.save()

    def save(self, room: int = 0) -> None:
        words = [self.sound, self.record, self.best] + _setup_words(self.setup)
        words += [1] + _game_words(self.game) if self.game else [0]
        pile = self.game.pile.bits if self.game else b""
        self._journal.write(len(pile).to_bytes(2, "little") + pile + bytes(array("H", words)), room)

    def _load(self, state: bytes) -> None:
        pile = state[2 : 2 + int.from_bytes(state[:2], "little")]
        words = iter(array("H", state[2 + len(pile) :]))
        self.sound, record, self.record = bool(next(words)), next(words), next(words)
        self.setup = _read_setup(words)
        if not next(words):
            return
        phase = next(words)
        if next(words) << 16 | next(words) == self._deck.checksum:
            self.game = _read_game(words, Game(_read_setup(words), self._deck, self._chance))
            self.game.phase, self.game.pile.bits, self.record = phase, bytearray(pile), record
        else:
            self.game_dropped = phase != OVER


def _setup_words(setup: Setup) -> list[int]:
    seats = [level | setup.children[seat] << 2 for seat, level in enumerate(setup.levels)]
    return [setup.seats, MODES.index(setup.mode)] + seats


def _read_setup(words: "Iterator[int]") -> Setup:
    setup = Setup(next(words), MODES[next(words)])
    for seat in range(MAX_PLAYERS):
        word = next(words)
        setup.levels[seat], setup.children[seat] = (word & 3) % len(LEVELS), bool(word & 4)
    return setup


def _standing_words(standing: Standing) -> list[int]:
    contenders = sum(1 << player for player in standing.contenders)
    return [standing.round, standing.player, contenders] + standing.scores + standing.tie_scores


def _read_standing(words: "Iterator[int]", players: int) -> Standing:
    standing = Standing(players)
    standing.round, standing.player, contenders = next(words), next(words), next(words)
    standing.contenders = [player for player in range(players) if contenders >> player & 1]
    standing.scores = [next(words) for _ in range(players)]
    standing.tie_scores = [next(words) for _ in range(players)]
    return standing


def _game_words(game: Game) -> list[int]:
    words = [game.phase, game.deck.checksum >> 16, game.deck.checksum & 0xFFFF]
    words += _setup_words(game.setup) + [game.die, game.run, game.before is not None]
    words += _standing_words(game.now) + _standing_words(game.before or game.now)
    return words + [card | game.turn.marks[at] << 12 for at, card in enumerate(game.turn.cards)]


def _read_game(words: "Iterator[int]", game: Game) -> Game:
    game.die, game.run, can_reopen = next(words), next(words), next(words)
    game.now = _read_standing(words, game.setup.players)
    before = _read_standing(words, game.setup.players)
    game.before = before if can_reopen else None
    for word in words:
        game.turn.cards.append(word & 0xFFF)
        game.turn.marks.append(word >> 12)
    return game
