"""Makes guests, and gives anybody the start that goes with their age."""

from makenbreak.game.gifts import FIRST_GIFTS
from makenbreak.game.people import (
    ANIMAL_COUNT,
    FIRST_STEPS,
    GIFTS,
    GROWN_UP,
    NORMAL,
    SMALL_CHILD,
    Person,
)
from makenbreak.game.seating import new_person


def new_guest(people: list[Person], table: list[Person]) -> Person:
    """Not yet among the `people`. It is called after an animal, unless all of those are taken."""
    guest, called = new_person(people, len(table)), [p.animal for p in people if not p.name]
    seated, known = [p.shown_animal for p in table], [p.shown_animal for p in people]
    free = [a for a in range(1, ANIMAL_COUNT + 1) if a not in called]
    guest.animal = min(free or [0], key=lambda animal: (animal in seated, animal in known))
    return guest


def give_age(person: Person, age: int) -> None:
    """Cards or help that were chosen for them stay."""
    person.age = age
    if age != GROWN_UP and not (person.child or person.time):
        person.time, person.gifts = GIFTS, FIRST_GIFTS[age]
    if age == SMALL_CHILD and person.level == NORMAL:
        person.level, person.pace = FIRST_STEPS, 0
