"""Seats people by their ages alone. The same answers give the same people every evening."""

from makenbreak.game.pace import change_level
from makenbreak.game.people import (
    CHILD,
    EVEN_TIME,
    FIRST_STEPS,
    GROWN_UP,
    MAX_PEOPLE,
    NORMAL,
    SMALL_CHILD,
    UNKNOWN_AGE,
    USUAL_TIME,
    Person,
)
from makenbreak.game.seating import add_person, free_animal, is_named, part_animals

PARENTS = 2  # of the people whose age is unknown, so many are taken for grown-ups first


def pick_by_age(people: list[Person], last_time: list[Person], ages: list[int]) -> list[Person]:
    """It changes nobody. A guest is not yet among the `people`."""
    everybody = last_time + [person for person in people if person not in last_time]
    seats: "list[Person | None]" = [None] * len(ages)
    for family in [p for p in everybody if p.name], [p for p in everybody if not p.name]:
        for place, age in enumerate(ages):
            alike = [p for p in family if p not in seats and _age_of(p) == age]
            seats[place] = seats[place] or (alike + [None])[0]
        _seat_youngest_first(seats, ages, [p for p in family if not _age_of(p)])
    picked: list[Person] = []
    for place, person in enumerate(seats):
        picked.append(person or new_guest(people, picked + [p for p in seats[place:] if p], place))
    return picked


def new_guest(people: list[Person], table: list[Person], seat: int) -> Person:
    """With an animal of their own. In a full box, it is anybody who is not at the table."""
    everybody = people + [person for person in table if person not in people]
    guest = add_person(everybody, seat)
    if not guest:
        return [person for person in people if person not in table][-1]
    guest.animal = free_animal(table, everybody[:-1])
    return guest


def take_seats(people: list[Person], picked: list[Person], ages: list[int]) -> None:
    for person, age in zip(picked, ages):
        if person not in people and len(people) < MAX_PEOPLE:
            people.append(person)
        _give_age(person, age)
        if not is_named(person):
            person.animal = person.shown_animal
    part_animals(picked)


def _seat_youngest_first(
    seats: "list[Person | None]", ages: list[int], unknown: list[Person]
) -> None:
    """Children come from the start of the list, and grown-ups from its end."""
    free = [place for place, person in enumerate(seats) if not person]
    young = [place for place in free if ages[place] != GROWN_UP]
    grown = [place for place in free if ages[place] == GROWN_UP]
    children = max(0, min(len(young), len(unknown) - min(PARENTS, len(grown))))
    for place, person in zip(young, unknown[:children]):
        seats[place] = person
    for place, person in zip(grown, unknown[max(children, len(unknown) - len(grown)) :]):
        seats[place] = person


def _age_of(person: Person) -> int:
    if person.age:
        return person.age
    return SMALL_CHILD if person.level == FIRST_STEPS else CHILD if person.child else UNKNOWN_AGE


def _give_age(person: Person, age: int) -> None:
    """A level or a time that was chosen for somebody of this age stays."""
    if (_age_of(person) or GROWN_UP) != age:
        was_small = person.level == FIRST_STEPS
        if age == GROWN_UP:
            person.time = USUAL_TIME
        elif was_small or person.time == USUAL_TIME:
            person.time = EVEN_TIME
        if was_small or age == SMALL_CHILD:
            change_level(person, FIRST_STEPS if age == SMALL_CHILD else NORMAL)
    if person.age != age:
        person.child, person.age = age != GROWN_UP, age
