"""The ways to play. A new mode is one class here, added to the end of MODES."""

from makenbreak.cards.deck import PASS_LEFT, PICTURE, TEN, TILTED

MAX_PLAYERS = 8


class Classic:
    name = "Classic"
    about = "The rulebook's game. Roll for your time, then build. Five turns each."
    fewest_players = 2
    most_players = MAX_PLAYERS
    rounds = 5
    shared_luck = False  # one roll and one run of card values a round
    presser_scores = False
    presser_does = "presses"

    def position(self, round_: int) -> int:
        """The timer's position in this round, or 0 to roll for it."""
        return 0

    def deals(self, kind: int) -> bool:
        return True


class NoDie(Classic):
    name = "No die"
    about = "Three rounds, each with less time than the last. No 10 cards."
    rounds = 3

    def position(self, round_: int) -> int:
        return 4 - round_

    def deals(self, kind: int) -> bool:
        return kind != TEN


class Fair(Classic):
    name = "Fair"
    about = "One roll a round for all. Players of one level get cards of the same values."
    shared_luck = True


class Solo(Classic):
    name = "Solo"
    about = "Five turns on your own, against the best score that the box has seen."
    fewest_players = most_players = 1

    def deals(self, kind: int) -> bool:
        return kind != PASS_LEFT


class Architect(Classic):
    name = "Architect"
    about = "For 3 or more. One describes the card, and one builds it unseen. Both score."
    fewest_players = 3
    presser_scores = True
    presser_does = "describes"

    def deals(self, kind: int) -> bool:
        return kind in (PICTURE, TILTED)


# Saved games hold a mode's or a level's place in these.
MODES = (Classic(), NoDie(), Fair(), Solo(), Architect())
BEGINNER, NORMAL, EXPERT = range(3)
LEVELS = (
    ("Beginner", "No 3-point pictures and no tilted ones."),
    ("Normal", "Every card in the deck."),
    ("Expert", "No 1-point pictures."),
)


def suits(level: int, kind: int, points: int) -> bool:
    if kind not in (PICTURE, TILTED):
        return True
    if level == BEGINNER:
        return kind == PICTURE and points < 3
    return level == NORMAL or points > 1


class Setup:
    """Who plays what. `seats` outlasts a mode that needs another number of players."""

    def __init__(self, seats: int = 2, mode: Classic = MODES[0]) -> None:
        self.seats = seats
        self.mode = mode
        self.levels = [NORMAL] * MAX_PLAYERS
        self.children = [False] * MAX_PLAYERS

    @property
    def players(self) -> int:
        return max(self.mode.fewest_players, min(self.seats, self.mode.most_players))

    def copy(self) -> "Setup":
        other = Setup(self.seats, self.mode)
        other.levels = self.levels[:]
        other.children = self.children[:]
        return other
