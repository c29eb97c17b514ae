"""Starts the next game, or finds what stands in its way."""

from __future__ import annotations

from makenbreak.game.modes import MODES, faces_for
from makenbreak.game.pile import Pile
from makenbreak.screens.routes import ALONE, NO_CARDS, NO_ROOM, PRACTICE, go, go_on
from makenbreak.storage.decks import next_deck
from makenbreak.storage.starting import left_out, start_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from makenbreak.cards.deck import Deck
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
    for_the_seats: bool = False,
) -> Route:
    """With no more said, it is the game that the home screen shows."""
    setup = state.setup
    if for_the_seats:  # the chosen game stays, if it suits so many
        count, setup.soloist = len(setup.seats), None
        suited = [m for m in MODES if m.keeps_score and m.fewest_players <= count <= m.most_players]
        setup.mode = setup.mode if setup.mode in suited else suited[0]
    mode = mode or setup.mode
    if not mode.keeps_score and not soloist:
        return go(ALONE, mode=mode)
    deck_name, deck = next_deck(state)
    if soloist and not mode.keeps_score:  # the table and any running game stay as they are
        faces = faces_for(deck, mode, soloist.level, can_share=False)
        return _practise(state, deck, soloist, faces) if faces else go(NO_CARDS, person=soloist)
    setup.mode, setup.soloist = mode, soloist or setup.soloist
    if len(setup.players) > most_seats(deck.count):
        return go(NO_ROOM, most_seats=most_seats, before_game=True)
    if person := left_out(setup, deck):
        return go(NO_CARDS, person=person, before_game=True)
    start_game(state, deck_name, deck, goal)
    return go_on()


def _practise(state: State, deck: Deck, person: Person, faces: bytes) -> Route:
    from makenbreak.game.exercises import Exercises

    pile = Pile(deck, state.chance)
    exercises = Exercises(deck, person, pile.draw(faces, person.level, []) or 0)
    exercises.pile, exercises.faces = pile, faces
    return go(PRACTICE, exercises=exercises)
