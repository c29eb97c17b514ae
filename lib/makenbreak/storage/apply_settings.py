"""Brings settings.toml into the box's state. A choice on the box wins until the file changes."""

from binascii import crc32

from makenbreak.game.people import MAX_PEOPLE, MAX_PLAYERS
from makenbreak.game.seating import add_person, fill_seats, guest
from makenbreak.storage.preferences import NORMAL_PACE, WATCHED_SETTINGS
from makenbreak.storage.roster import forget_guests

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.storage.settings import Settings
    from makenbreak.storage.state import State

LANGUAGE, ROUNDS, BRIGHTNESS, SECONDS = range(4)


def fingerprint(value: object) -> int:
    return crc32(str(value).encode()) % 0xFFFF + 1


def apply_settings(state: "State", settings: "Settings") -> None:
    state.seconds = list(settings.seconds)
    if not settings.is_unreadable:  # its defaults would pass for changes
        _apply_changes(state, settings)
    fill_seats(state.people, state.setup)


def _apply_changes(state: "State", settings: "Settings") -> None:
    chosen = state.preferences
    values = [settings.language, settings.rounds, settings.brightness, settings.seconds]
    was, now = chosen.fingerprints, [fingerprint(value) for value in values + settings.names]
    chosen.fingerprints = now = now + [0] * (MAX_PLAYERS - len(settings.names))
    if now[LANGUAGE] != was[LANGUAGE]:
        chosen.language = settings.language
    if now[ROUNDS] != was[ROUNDS]:
        state.setup.rounds = settings.rounds
    if now[BRIGHTNESS] != was[BRIGHTNESS]:
        chosen.brightness = settings.brightness
    if now[SECONDS] != was[SECONDS]:
        chosen.pace = NORMAL_PACE
    if round(10 * settings.hold_seconds) != chosen.hold_tenths_in_file:
        chosen.hold_tenths = chosen.hold_tenths_in_file = round(10 * settings.hold_seconds)
    old_names, refused = was[WATCHED_SETTINGS:], chosen.refused_names
    added_before = [name for place, name in enumerate(old_names) if place not in refused]
    chosen.refused_names = []
    if settings.names and now[WATCHED_SETTINGS:] != old_names:
        state.setup.seats = []
        forget_guests(state)
        _seat_named(state, settings, list(range(len(settings.names))), added_before)
    elif settings.names and refused:
        _seat_named(state, settings, refused, added_before)


def _seat_named(
    state: "State", settings: "Settings", places: list[int], added_before: list[int]
) -> None:
    from makenbreak.game.names import folded, part_names  # only a changed file needs these

    people, seats = state.people, state.setup.seats
    for place in places:
        name = settings.names[place]
        origin = fingerprint(name)
        same = [p for p in people if p.origin == origin or folded(p.name) == folded(name)]
        idle = [person for person in same if person not in seats]
        if not name:
            seats.append(guest(people, seats))
        elif idle:
            idle[0].origin = origin
            seats.append(idle[0])
        elif origin in added_before or same and len(places) < len(settings.names):
            pass  # removed on the box since, or typed in there
        elif person := add_person(people, len(seats)):
            person.name, person.origin = name, origin
            seats.append(person)
        else:
            state.preferences.refused_names.append(place)
            settings.refuse("MNB_PLAYERS", "box_is_full", name, MAX_PEOPLE)
    del seats[MAX_PLAYERS:]
    part_names(people)
