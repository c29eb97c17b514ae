"""Names a person, and gives them a seat."""

from __future__ import annotations

from makenbreak.game.people import MAX_PEOPLE, MAX_PLAYERS
from makenbreak.game.seating import add_person, is_named
from makenbreak.screens.routes import NAME, NO_CARDS, back, go, go_on

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.game.people import Person
    from makenbreak.screens.routes import Route
    from makenbreak.storage.state import State


def join_game(state: State, person: Person) -> Route:
    """The running game, and any rematch."""
    from makenbreak.game.between_turns import join

    assert state.game
    if not state.game.faces_for(person.level):
        return go(NO_CARDS, person=person)
    join(state.game, person)
    _seat(state, person)
    return go_on()


def give_name(state: State, person: Person | None, joins: bool, name: str, animal: int) -> Route:
    """Without a person, makes a new one, who `joins` the running game or else the next."""
    seats, is_new = state.setup.seats, person is None
    person = person or add_person(state.people, len(seats))
    assert person  # a full box offers no new person
    person.name, person.animal = name, animal or person.animal
    if joins:
        return join_game(state, person)
    if not is_new:
        return back(past=NAME, select="name")
    nameless = [at for at, seated in enumerate(seats) if not is_named(seated)]
    if nameless:  # a new person takes the seat of "Player 1"
        seats[nameless[0]] = person
        state.forget_guests()
    _seat(state, person)
    return back(past=NAME, select="new_person" if len(state.people) < MAX_PEOPLE else "back")


def _seat(state: State, person: Person) -> None:
    seats = state.setup.seats
    if person not in seats and len(seats) < MAX_PLAYERS:
        seats.append(person)
