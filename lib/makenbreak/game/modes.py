"""The ways to play. A new mode is one class here, added to the end of MODES."""

from makenbreak.cards.deck import PASS_LEFT, PICTURE, TEN, TILTED
from makenbreak.game.people import BEGINNER, MAX_PLAYERS, NORMAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.cards.deck import Deck
    from makenbreak.game.people import Person

LEFT, RIGHT = 1, -1


class Classic:
    name = "classic"  # on the console, and the key of its words
    fewest_players = 2
    most_players = MAX_PLAYERS
    rounds = 5
    shared_luck = False  # one roll and one run of card values a round
    partner = 0  # the side of a neighbour who scores with the builder

    def position(self, round_: int) -> int:
        """The timer's position in this round, or 0 to roll for it."""
        return 0

    def deals(self, kind: int) -> bool:
        return True


class NoDie(Classic):
    name = "no_die"
    rounds = 3

    def position(self, round_: int) -> int:
        return 3 - (round_ - 1) % 3

    def deals(self, kind: int) -> bool:
        return kind != TEN


class Fair(Classic):
    name = "fair"
    shared_luck = True


class Solo(Classic):
    name = "solo"
    fewest_players = most_players = 1

    def deals(self, kind: int) -> bool:
        return kind != PASS_LEFT


class Architect(Classic):
    name = "architect"
    fewest_players = 3
    partner = RIGHT

    def deals(self, kind: int) -> bool:
        return kind in (PICTURE, TILTED)


class Pairs(Architect):
    name = "pairs"
    partner = LEFT


# Saved games hold a mode's or a level's place in these.
MODES = (Classic(), NoDie(), Fair(), Solo(), Architect(), Pairs())
LEVELS = ("beginner", "normal", "expert")


def faces_for(deck: "Deck", mode: Classic, level: int, tie_break: bool = False) -> bytes:
    """The faces of the cards that a player may be dealt."""

    def suits(kind: int, points: int) -> bool:
        if kind > TILTED:
            return not (tie_break and kind == PASS_LEFT)
        if level == BEGINNER:
            return kind == PICTURE and points < 3
        return level == NORMAL or points > 1

    return bytes(f for f in deck.distinct_faces if mode.deals(f >> 4) and suits(f >> 4, f & 15))


class Setup:
    """The next game. `seats` outlasts a mode that takes fewer players."""

    def __init__(self) -> None:
        self.seats: "list[Person]" = []
        self.mode = MODES[0]
        self.rounds = 0  # as many as the mode has

    @property
    def players(self) -> "list[Person]":
        return self.seats[: self.mode.most_players]
