"""Adds people to the box, and seats them."""

from makenbreak.game.modes import Setup
from makenbreak.game.people import ANIMAL_COUNT, COLOURS, MAX_PEOPLE, MAX_PLAYERS, Person
from makenbreak.game.rules import Game


def new_person(people: list[Person], seat: int) -> Person:
    """Someone with no name yet, called after the seat if that number is free."""
    numbers = [person.number for person in people if not is_named(person)]
    colours = [person.colour for person in people]
    order = [(seat + step) % MAX_PEOPLE for step in range(MAX_PEOPLE)]
    number = [at + 1 for at in order if at + 1 not in numbers][0]
    return Person(number, min(order, key=lambda at: colours.count(at % COLOURS)))


def add_person(people: list[Person], seat: int) -> Person | None:
    if len(people) >= MAX_PEOPLE:
        return None
    people.append(new_person(people, seat))
    return people[-1]


def is_named(person: Person) -> bool:
    return bool(person.name or person.animal)


def guest(people: list[Person], seats: list[Person]) -> Person:
    """For the next seat: a new "Player 3" or an old one, or in a full box anybody."""
    idle = [person for person in people if person not in seats]
    known = [p for p in idle if not is_named(p) and p.number == len(seats) + 1]
    return known[0] if known else add_person(people, len(seats)) or idle[0]


def fill_seats(people: list[Person], setup: Setup, count: int = 0) -> None:
    while len(setup.seats) < max(count, setup.mode.fewest_players):
        setup.seats.append(guest(people, setup.seats))


def give_seat(setup: Setup, person: Person) -> None:
    if person not in setup.seats and len(setup.seats) < MAX_PLAYERS:
        setup.seats.append(person)


def part_animals(table: list[Person]) -> None:
    """Of two who have the same, it stays with the one who is called after it."""
    taken = []
    for person in sorted(table, key=lambda p: (bool(p.name), not p.animal, table.index(p))):
        if person.shown_animal in taken:
            seated = [other.shown_animal for other in table]
            person.animal = min(range(1, ANIMAL_COUNT + 1), key=lambda animal: animal in seated)
        taken.append(person.shown_animal)


def can_join(game: Game) -> bool:
    return len(game.present) < game.mode.most_players and not game.tie_break


def can_leave(game: Game) -> bool:
    return len(game.present) > game.mode.fewest_players
