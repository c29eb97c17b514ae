"""Starts the next game, or finds what stands in its way."""

from __future__ import annotations

from makenbreak.game.modes import MODES, faces_for
from makenbreak.screens.routes import ALONE, NO_CARDS, NO_ROOM, PRACTICE, go, go_on
from makenbreak.storage.decks import next_deck
from makenbreak.storage.starting import left_out, start_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from makenbreak.game.modes import Mode
    from makenbreak.game.people import Person
    from makenbreak.screens.routes import Route
    from makenbreak.storage.state import State


def new_game(
    state: State,
    most_seats: Callable[[int], int],
    *,
    goal: int = 0,
    mode: Mode | None = None,
    soloist: Person | None = None,
    picked: list[Person] | None = None,
    ages: list[int] | None = None,
) -> Route:
    """With no more said, it is the game that the home screen shows."""
    setup = state.setup
    if picked and ages:
        _seat(state, picked, ages)
    mode = mode or setup.mode
    if not mode.keeps_score and not soloist:
        return go(ALONE, mode=mode)
    deck_name, deck = next_deck(state)
    if soloist and not mode.keeps_score:  # the table and any running game stay as they are
        if not faces_for(deck, mode, soloist.level, can_share=False):
            return go(NO_CARDS, person=soloist)
        return go(PRACTICE, person=soloist, mode=mode)
    setup.mode, setup.soloist = mode, soloist or setup.soloist
    if len(setup.players) > most_seats(deck.count):
        return go(NO_ROOM, most_seats=most_seats, before_game=True)
    if person := left_out(setup, deck):
        return go(NO_CARDS, person=person, before_game=True)
    start_game(state, deck_name, deck, goal)
    return go_on()


def _seat(state: State, picked: list[Person], ages: list[int]) -> None:
    """The chosen game stays, if it suits so many."""
    from makenbreak.game.quick_setup import take_seats

    setup = state.setup
    take_seats(state.people, picked, ages)
    setup.seats, setup.soloist = picked[:], None
    state.forget_guests()
    fitting = [
        m for m in MODES if m.keeps_score and m.fewest_players <= len(ages) <= m.most_players
    ]
    if setup.mode not in fitting:
        setup.mode = fitting[0]
