"""The people that the box remembers."""

MAX_PEOPLE = 16
MAX_PLAYERS = 8
NAME_LENGTH = 20
COLOURS = 16
BEGINNER, NORMAL, EXPERT = range(3)


class Person:
    """Called by `name`, or else as an `animal` (from 1), or else "Player `number`"."""

    def __init__(self, number: int, colour: int) -> None:
        self.name = ""
        self.animal = 0
        self.number = number
        self.colour = colour
        self.child = False
        self.level = NORMAL
        self.record = 0  # the best solo score
        self.wins = self.wins_tonight = 0
        self.origin = 0  # the fingerprint of the name in MNB_PLAYERS that added this person
