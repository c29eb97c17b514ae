"""Starts the next game, or finds what stands in its way."""

from __future__ import annotations

from makenbreak.screens.routes import NO_CARDS, NO_ROOM, PRACTICE, go, go_on
from makenbreak.storage.decks import next_deck
from makenbreak.storage.starting import left_out, start_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from makenbreak.screens.routes import Route
    from makenbreak.storage.state import State


def new_game(state: State, most_seats: Callable[[int], int], goal: int) -> Route:
    deck_name, deck = next_deck(state)
    if len(state.setup.players) > most_seats(deck.count):
        return go(NO_ROOM, most_seats=most_seats, before_game=True)
    if person := left_out(state.setup, deck):
        return go(NO_CARDS, person=person, before_game=True)
    if not state.setup.mode.keeps_score:
        return go(PRACTICE)  # a game that is on can be resumed afterwards
    start_game(state, deck_name, deck, goal)
    return go_on()
