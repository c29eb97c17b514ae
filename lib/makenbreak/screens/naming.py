"""Names a person, and gives them a seat."""

from __future__ import annotations

from makenbreak.game.people import MAX_PEOPLE
from makenbreak.game.seating import add_person, give_seat, is_named
from makenbreak.screens.routes import NAME, back

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.game.people import Person
    from makenbreak.screens.routes import Route
    from makenbreak.storage.state import State


def give_name(state: State, person: Person | None, name: str, animal: int) -> Route:
    """Without a person, makes a new one for the next game."""
    seats, is_new = state.setup.seats, person is None
    person = person or add_person(state.people, len(seats))
    assert person  # a full box offers no new person
    person.name, person.animal = name, animal or person.animal
    if not is_new:
        return back(past=NAME, select="name")
    nameless = [at for at, seated in enumerate(seats) if not is_named(seated)]
    if nameless:  # a new person takes the seat of "Player 1"
        seats[nameless[0]] = person
        state.forget_guests()
    give_seat(state.setup, person)
    return back(past=NAME, select="new_person" if len(state.people) < MAX_PEOPLE else "back")
