"""Seats people by their ages alone. The same answers give the same people every evening."""

from makenbreak.game.modes import MODES, Setup
from makenbreak.game.people import (
    ANIMAL_COUNT,
    CHILD,
    FIRST_STEPS,
    GROWN_UP,
    LONGER_TIME,
    NORMAL,
    SMALL_CHILD,
    USUAL_TIME,
    Person,
)
from makenbreak.game.seating import add_person, is_named


def seat_by_age(people: list[Person], setup: Setup, ages: list[int]) -> None:
    seats = _known_people(people, setup.seats, ages)
    chosen = []
    for place, age in enumerate(ages):
        person = seats[place] or _somebody_else(people, seats, place)
        seats[place] = person
        chosen.append(person)
        _give_age(person, age)
        if not is_named(person):
            animals = [other.animal for other in people]
            person.animal = min(range(1, ANIMAL_COUNT + 1), key=animals.count)
    setup.seats = chosen
    fitting = [mode for mode in MODES if mode.fewest_players <= len(ages) <= mode.most_players]
    if setup.mode not in fitting:
        setup.mode = fitting[0]


def _known_people(
    people: list[Person], last_time: list[Person], ages: list[int]
) -> "list[Person | None]":
    seats: "list[Person | None]" = [None] * len(ages)
    if len(last_time) == len(ages):  # the same table: those of unknown age are being described
        seats = [None if person.age else person for person in last_time]
    for place, age in enumerate(ages):
        for person in last_time + people:
            if not seats[place] and person not in seats and _age_of(person) == age:
                seats[place] = person if person.age or is_named(person) else None
    return seats


def _somebody_else(people: list[Person], seats: "list[Person | None]", place: int) -> Person:
    """A nameless guest, or a new person, or in a full box anybody."""
    idle = [person for person in people if person not in seats]
    guests = [person for person in idle if not is_named(person)]
    return guests[0] if guests else add_person(people, place) or idle[-1]


def _age_of(person: Person) -> int:
    if person.age:
        return person.age
    return SMALL_CHILD if person.level == FIRST_STEPS else CHILD if person.child else GROWN_UP


def _give_age(person: Person, age: int) -> None:
    """A level or a time that was chosen for somebody of this age stays."""
    if age == SMALL_CHILD and person.age != age:
        person.child, person.level, person.time = True, FIRST_STEPS, LONGER_TIME
    elif _age_of(person) != age:
        person.child = age == CHILD
        if person.level == FIRST_STEPS:
            person.level, person.time = NORMAL, USUAL_TIME
    person.age = age
