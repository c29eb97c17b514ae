"""Names a person, and gives them a seat."""

from __future__ import annotations

from makenbreak.game.people import MAX_PEOPLE, MAX_PLAYERS
from makenbreak.game.seating import add_person, is_named, part_animals
from makenbreak.screens.routes import NAME, NO_CARDS, back, go, go_on

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.game.people import Person
    from makenbreak.screens.routes import Route
    from makenbreak.storage.state import State


def join_game(state: State, person: Person) -> Route:
    """The running game, and any rematch."""
    from makenbreak.game.between_turns import join
    from makenbreak.game.even import give_share

    game = state.game
    assert game
    if not game.faces_for(person.level):
        return go(NO_CARDS, person=person)
    join(game, person)
    give_share(game, next(seat for seat in game.seats if seat.person is person), state.timer)
    part_animals([game.seats[player].person for player in game.present])
    _seat(state, person)
    return go_on()


def join_as_guest(state: State, age: int) -> Route:
    from makenbreak.game.quick_setup import new_guest, take_seats

    assert state.game
    table = [seat.person for seat in state.game.seats]
    guest = new_guest(state.people, table, len(table))
    take_seats(state.people, [guest], [age])
    route = join_game(state, guest)
    if not state.game_with(guest):  # the deck has no card for them
        state.people.remove(guest)
    return route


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
    _seat(state, person)
    return back(past=NAME, select="new_person" if len(state.people) < MAX_PEOPLE else "back")


def _seat(state: State, person: Person) -> None:
    seats = state.setup.seats
    if person not in seats and len(seats) < MAX_PLAYERS:
        seats.append(person)
