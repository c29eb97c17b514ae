"""Setting up: the next game, the people who play, and the hardware."""

from __future__ import annotations

from makenbreak.game import changes
from makenbreak.game.modes import LEVELS, faces_for
from makenbreak.game.people import MAX_PLAYERS
from makenbreak.screens import GAME, nothing_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.game.people import Person
    from makenbreak.screens import Route, Screen
    from makenbreak.screens.menu import Item, Menu
    from makenbreak.ui.page import Page


def console_name(page: Page, person: Person) -> str:
    """The same in every language, and on every Python: a board can lower only ASCII."""
    if person.animal:
        return f"animal_{person.animal}"
    name = "".join([letter.lower() if letter < "~" else letter for letter in person.name])
    return "_".join(name.replace(":", "").replace("=", "").split()) or f"player_{person.number}"


def person_item(menu: Menu, person: Person, child: bool, level: int, route: Route) -> Item:
    page, trait = menu.page, "child" if child else LEVELS[level]
    label = page.name_of(person, True)
    label += "" if trait == "normal" else " · " + menu.words(trait)
    return f"{console_name(page, person)}_{trait}", "👶" if child else "👤", label, route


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
