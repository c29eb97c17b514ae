"""Seats a group of fresh guests, and makes room for them."""

from __future__ import annotations

from makenbreak.game.guests import give_age, new_guest
from makenbreak.game.people import ANIMAL_COUNT, MAX_PEOPLE
from makenbreak.screens.routes import FORGET, WHO_PLAYS, go
from makenbreak.storage.roster import EARNED, forget_person, has_any

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from makenbreak.game.people import Person
    from makenbreak.screens.routes import Route
    from makenbreak.storage.state import State


def new_group(
    state: State, most_seats: Callable[[int], int], ages: list[int], may_forget: bool = False
) -> Route:
    """Earlier guests who have nothing to show go unasked. Others go only to make room."""
    kept = [p for p in state.people if p.name or has_any(p, EARNED) or state.game_with(p)]
    crowded_out = _crowded_out(state, kept, len(ages))
    if crowded_out and not may_forget:
        return go(FORGET, people=crowded_out, ages=ages)
    for person in [p for p in state.people if p not in kept] + crowded_out:
        forget_person(state, person)
    seats = state.setup.seats
    seats.clear()
    for age in ages:
        seats.append(new_guest(state.people, seats))
        state.people.append(seats[-1])
        give_age(seats[-1], age)
    return go(WHO_PLAYS)


def _crowded_out(state: State, people: list[Person], count: int) -> list[Person]:
    """Each guest needs a place and an animal. Guests go first, and those with the fewest wins."""
    busy = [person for person in people if state.playing and state.game_with(person)]
    order = sorted(people, key=lambda p: (bool(p.name), p in busy, p.wins, people.index(p)))
    animals = [person for person in order if person.animal and not person.name]
    out = animals[: max(0, len(animals) + count - ANIMAL_COUNT)]
    others = [person for person in order if person not in out]
    return out + others[: max(0, len(others) + count - MAX_PEOPLE)]
