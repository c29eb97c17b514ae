"""Items that several menus have."""

from __future__ import annotations

from makenbreak.game.people import LEVELS
from makenbreak.screens.menu import Item
from makenbreak.screens.routes import AGAIN, CONFIRM, go
from makenbreak.ui.page import animal_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from makenbreak.game.people import Person, Seat
    from makenbreak.screens import Screen
    from makenbreak.screens.routes import Route
    from makenbreak.storage.state import State

TIMES = ("time_normal", "time_longer", "time_double", "time_even")


def sound_item(state: State) -> Item:
    def switch() -> Route:
        state.preferences.sound = (state.preferences.sound + 1) % 3  # so one hold mutes
        return AGAIN

    level = state.preferences.sound
    return Item(("sound_off", "sound_quiet", "sound_on")[level], "🔇🔈🔊"[level], switch)


def start_game(state: State, start: Route) -> Route:
    """It asks first, if a running game would be lost."""
    mode = start.arguments.get("mode", state.setup.mode)
    is_at_stake = state.playing and (mode.keeps_score or "for_the_seats" in start.arguments)
    return go(CONFIRM, question="new_game", start=start) if is_at_stake else start


def console_name(person: Person) -> str:
    """The same in every language, and on every Python: a board can lower only ASCII."""
    name = "".join([letter.lower() if letter < "~" else letter for letter in person.name])
    name = "_".join(name.replace(":", "").replace("=", "").split())
    return name or (f"animal_{person.animal}" if person.animal else f"player_{person.number}")


def person_item(screen: Screen, person: Person, action: Route | Callable[[], Route] | None) -> Item:
    return Item(console_name(person), animal_of(person), action, label=screen.page.name_of(person))


def player_item(screen: Screen, person: Person, traits: Person | Seat, route: Route) -> Item:
    """It also says how the person plays."""
    item = person_item(screen, person, route)
    item.value = trait = "child" if traits.child else LEVELS[traits.level]
    item.label += "" if trait == "normal" else " · " + screen.words(trait)
    item.label += f" 🎁{traits.gifts}" if traits.gifts else ""
    return item


def help_item(screen: Screen, child: bool, time: int) -> Item:
    """A child with more time is a choice of an earlier release."""
    labels = [screen.words("child")] * child + [screen.words(TIMES[time])] * bool(time or not child)
    icon = "👶" if child else "🎲⏱⏱🎁"[time]
    return Item(TIMES[time], icon, label=", ".join(labels), value="child" * child)
