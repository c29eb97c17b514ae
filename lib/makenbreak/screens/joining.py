"""Gives a person a seat."""

from __future__ import annotations

from makenbreak.game import changes
from makenbreak.game.modes import faces_for
from makenbreak.game.people import MAX_PLAYERS
from makenbreak.screens import GAME, nothing_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.game.people import Person
    from makenbreak.screens import Route, Screen


def seat(screen: Screen, person: Person) -> None:
    """For the next game."""
    seats = screen.memory.setup.seats
    if person not in seats and len(seats) < MAX_PLAYERS:
        seats.append(person)


def join(screen: Screen, person: Person) -> Route:
    """The running game, and any rematch."""
    game = screen.game
    if not faces_for(game.deck, game.mode, person.level):
        return nothing_for(screen.page.name_of(person))
    changes.join(game, person)
    seat(screen, person)
    return GAME
