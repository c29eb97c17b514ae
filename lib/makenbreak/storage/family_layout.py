"""The first part of the `layout`: choices, people and seats. The spare copy holds only this.

All before the texts stays where it is in a new version, so that an update changes few bytes and
needs no erase.
"""

from makenbreak.game.modes import MODES
from makenbreak.game.people import MAX_PEOPLE, MAX_PLAYERS, Person
from makenbreak.storage.journal import VERSION
from makenbreak.storage.roster import FIELDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.storage.state import State
    from makenbreak.storage.tape import Tape

EARLY_FIELDS, EARLY_BYTES = 11, 12  # of a person; the others come after the texts


def pass_family(
    tape: "Tape", state: "State", pile: "list[bytes | bytearray]", other_piles: bytes
) -> tuple[int, bytes]:
    """All that comes before the game. Returns the version, and the piles that were read."""
    chosen, setup, people = state.preferences, state.setup, state.people
    lines = [chosen.language, chosen.deck] + [person.name for person in people]
    piles_size = tape.number(sum(map(len, pile)) + len(other_piles))
    lines_size = tape.number(len("\n".join(lines).encode()))
    chosen.sound = tape.number(chosen.sound, 8)
    version = tape.number(VERSION, 8) or 2
    chosen.pace = tape.number(chosen.pace, 8)
    chosen.refused_names = tape.members(chosen.refused_names, 8)
    chosen.brightness = tape.number(chosen.brightness)
    setup.mode = MODES[tape.number(MODES.index(setup.mode))]
    setup.rounds = tape.number(setup.rounds)
    tape.numbers(chosen.fingerprints)
    seats = [people.index(person) + 1 for person in setup.seats]
    seats += [0] * (MAX_PLAYERS - len(seats))
    tape.numbers(seats)

    tape.fill(people, MAX_PEOPLE, Person)
    for person in people:
        _person(tape, person, FIELDS[:EARLY_FIELDS])
    # There is room for all, so that a new person moves nothing.
    for part in [bytes(EARLY_BYTES * (MAX_PEOPLE - len(people)))] + pile:
        tape.data(part, 0)
    other_piles = tape.data(other_piles, piles_size)
    chosen.language, chosen.deck, *names = tape.lines(lines, lines_size)
    del people[len(names) :]
    for person, name in zip(people, names):
        person.name = name
    setup.seats[:] = [people[seat - 1] for seat in seats if seat]
    if version == VERSION:
        soloist = tape.number(people.index(setup.soloist) + 1 if setup.soloist else 0, 8)
        setup.soloist = people[soloist - 1] if soloist else None
        chosen.hold_tenths = tape.number(chosen.hold_tenths, 8)
        chosen.hold_tenths_in_file = tape.number(chosen.hold_tenths_in_file, 8)
        for person in people:
            _person(tape, person, FIELDS[EARLY_FIELDS:])
    return version, other_piles


def _person(tape: "Tape", person: Person, fields: tuple[tuple[str, int, int], ...]) -> None:
    for name, bits, _ in fields:
        setattr(person, name, tape.number(getattr(person, name), bits))
