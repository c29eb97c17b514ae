"""Gives somebody a seat in the running game, and in any rematch."""

from __future__ import annotations

from makenbreak.game.between_turns import join
from makenbreak.game.even import give_share
from makenbreak.game.quick_setup import new_guest, take_seats
from makenbreak.game.seating import give_seat, part_animals
from makenbreak.screens.routes import NO_CARDS, go, go_on

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.game.people import Person
    from makenbreak.screens.routes import Route
    from makenbreak.storage.state import State


def join_game(state: State, person: Person | None = None, age: int = 0) -> Route:
    """With no `person`, it is a guest of that `age`."""
    game = state.game
    assert game
    if not person:
        person = new_guest(state.people, [seat.person for seat in game.seats], len(game.seats))
        take_seats([], [person], [age])
    if not game.faces_for(person.level):
        return go(NO_CARDS, person=person)
    if person not in state.people:
        state.people.append(person)
    join(game, person)
    give_share(game, next(seat for seat in game.seats if seat.person is person), state.timer)
    part_animals([game.seats[player].person for player in game.present])
    give_seat(state.setup, person)
    return go_on()
