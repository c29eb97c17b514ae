"""Brings settings.toml into the box's memory. A choice on the box wins until the file changes."""

from binascii import crc32

from makenbreak.game.people import MAX_PEOPLE, MAX_PLAYERS
from makenbreak.game.seating import add_person, fill_seats, guest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.game.people import Person
    from makenbreak.storage.memory import Memory
    from makenbreak.storage.settings import Settings


def fingerprint(value: object) -> int:
    return crc32(str(value).encode()) % 0xFFFF + 1


def adopt(memory: "Memory", settings: "Settings") -> None:
    values = [settings.language, settings.rounds, settings.brightness, settings.seconds]
    was, now = memory.fingerprints, [fingerprint(value) for value in values + settings.names]
    memory.fingerprints = now = now + [0] * (MAX_PLAYERS - len(settings.names))
    if now[0] != was[0]:
        memory.language = settings.language
    if now[1] != was[1]:
        memory.setup.rounds = settings.rounds
    if now[2] != was[2]:
        memory.brightness = settings.brightness
    if now[3] != was[3]:
        memory.pace = 1
    if now[4:] != was[4:] and settings.names:
        _seat_named(memory, settings, was[4:])
    fill_seats(memory.people, memory.setup)


def _seat_named(memory: "Memory", settings: "Settings", added_before: list[int]) -> None:
    people = memory.people
    seats: "list[Person]" = []
    memory.setup.seats = seats
    memory.forget_guests()
    for name in settings.names:
        origin = fingerprint(name)
        same = [p for p in people if p not in seats and (p.origin == origin or p.name == name)]
        if not name:
            seats.append(guest(people, seats))
        elif same:
            same[0].origin = origin
            seats.append(same[0])
        elif origin in added_before:
            pass  # removed on the box since
        elif person := add_person(people, len(seats)):
            person.name, person.origin = name, origin
            seats.append(person)
        else:
            settings.refuse("MNB_PLAYERS", "box_is_full", name, MAX_PEOPLE)
