"""Gives somebody a seat in the running game, and in any rematch."""

from __future__ import annotations

from makenbreak.game.between_turns import join
from makenbreak.game.pace import give_share
from makenbreak.game.seating import give_seat, part_animals
from makenbreak.screens.routes import NO_CARDS, NO_ROOM, go, go_on

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from makenbreak.game.people import Person
    from makenbreak.screens.routes import Route
    from makenbreak.storage.state import State


def join_game(state: State, most_seats: Callable[[int], int], person: Person) -> Route:
    game = state.game
    assert game
    if len(game.present) >= most_seats(game.deck.count):
        return go(NO_ROOM, most_seats=most_seats, before_game=False)
    if not game.faces_for(person.level):
        return go(NO_CARDS, person=person)
    if person not in state.people:
        state.people.append(person)
    join(game, person)
    give_share(game, next(seat for seat in game.seats if seat.person is person), state.timer)
    part_animals([game.seats[player].person for player in game.present])
    give_seat(state.setup, person)
    return go_on()
