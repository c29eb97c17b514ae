"""The people that the box remembers."""

MAX_PEOPLE = 16
MAX_PLAYERS = 8
NAME_LENGTH = 20
COLOURS = 16
ANIMAL_COUNT = 12
BEGINNER, NORMAL, EXPERT, FIRST_STEPS = range(4)
LEVELS = ("beginner", "normal", "expert", "first_steps")
USUAL_TIME, LONGER_TIME, DOUBLE_TIME, EVEN_TIME = range(4)  # the first three go up by halves
SHARE = 16  # parts of a point, in a share of a team's goal
UNKNOWN_AGE, SMALL_CHILD, CHILD, GROWN_UP = range(4)


class Person:
    """Called by `name`, or else as an `animal` (from 1), or else "Player `number`"."""

    def __init__(self, number: int = 0, colour: int = 0) -> None:
        self.name = ""
        self.animal = 0
        self.number = number
        self.colour = colour
        self.age = UNKNOWN_AGE  # as the quick set-up was told
        self.child = False  # plays without the die
        self.level = NORMAL
        self.time = USUAL_TIME
        self.record = 0  # the best solo score
        self.wins = self.wins_tonight = 0
        self.origin = 0  # the fingerprint of the name in MNB_PLAYERS that added this person
        self.recent_points = self.recent_seconds = 0  # their pace; see pace.py
        self.gift = 0  # the most seconds that they have needed lately, with `even`
        self.best = self.last = 0  # scores of a whole game
        self.team_record = 0

    @property
    def shown_animal(self) -> int:
        """Somebody who has chosen none has the one that goes with their colour."""
        return self.animal or self.colour % ANIMAL_COUNT + 1


class Seat:
    """A person's place in one game. It keeps how they play, even while they are away."""

    def __init__(self, person: Person) -> None:
        self.person = person
        self.child, self.level, self.time = person.child, person.level, person.time
        self.present = True
        self.share = 4 * SHARE  # of a team's goal, for each turn
        self.best_turn = self.hardest = 0  # the most points, and the most blocks on a built card
        self.best_before, self.last_before = person.best, person.last
