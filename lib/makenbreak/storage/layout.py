"""The saved state, field by field. The same lines write it and read it.

A tape that writes keeps each value, and gives it back. A tape that reads gives the saved value in
its place. Numbers have 16 bits unless a line says otherwise. A new version only fills bits that
were 0 or adds near the end, so an update changes few bytes and needs no erase.
"""

from makenbreak.game.modes import MODES, Setup
from makenbreak.game.people import MAX_PEOPLE, MAX_PLAYERS, Person, Seat
from makenbreak.game.rules import Game, Standing
from makenbreak.storage.journal import VERSION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.storage.state import State
    from makenbreak.storage.tape import Tape

PERSON_SIZE = 12  # bytes
LEARNT = "recent_points", "recent_seconds", "gift", "best", "last", "team_record"
OF_A_SEAT = "share", "best_turn", "hardest", "best_before", "last_before"
SIGN = 0x8000  # added to a number that may be below 0


def pass_through(tape: "Tape", state: "State") -> None:
    shelf = state.shelf
    version, shelf.other_piles = pass_family(tape, state, shelf.pile_in_use(), shelf.other_piles)
    game = state.game or state.waiting_game
    if tape.has_more(game is not None):
        if not game:
            game = state.waiting_game = Game(Setup())
            game.deck_name = state.preferences.deck  # the best guess for version 2
        _game(tape, game, state.people, version)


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
        _person(tape, person)
    # There is room for all, so that a new person moves nothing.
    for part in [bytes(PERSON_SIZE * (MAX_PEOPLE - len(people)))] + pile:
        tape.data(part, 0)
    other_piles = tape.data(other_piles, piles_size)
    chosen.language, chosen.deck, *names = tape.lines(lines, lines_size)
    del people[len(names) :]
    for person, name in zip(people, names):
        person.name = name
    setup.seats[:] = [people[seat - 1] for seat in seats if seat]
    if version > 3:
        soloist = tape.number(people.index(setup.soloist) + 1 if setup.soloist else 0)
        setup.soloist = people[soloist - 1] if soloist else None
        for person in people:
            _attributes(tape, person, LEARNT)
    return version, other_piles


def _attributes(tape: "Tape", thing: object, names: tuple[str, ...]) -> None:
    for name in names:
        setattr(thing, name, tape.number(getattr(thing, name)))


def _person(tape: "Tape", person: Person) -> None:
    person.number = tape.number(person.number, 8)
    person.time = tape.number(person.time, 4)
    person.age = tape.number(person.age, 4)
    person.level = tape.number(person.level, 2)
    person.child = bool(tape.number(person.child, 2))
    person.colour = tape.number(person.colour, 4)
    person.animal = tape.number(person.animal, 8)
    person.origin = tape.number(person.origin)
    person.record = tape.number(person.record)
    person.wins = tape.number(person.wins)
    person.wins_tonight = tape.number(person.wins_tonight)


def _game(tape: "Tape", game: Game, people: list[Person], version: int) -> None:
    game.deck_checksum = tape.number(game.deck_checksum, 32)
    game.mode = MODES[tape.number(MODES.index(game.mode))]
    game.rounds = tape.number(game.rounds)
    game.last_round = tape.number(game.last_round)
    game.record = tape.number(game.record)
    tape.fill(game.seats, tape.number(len(game.seats)), lambda: Seat(people[0]))
    for seat in game.seats:
        _seat(tape, seat, people)
    before, turn = game.before or game.now.copy(), game.turn
    for standing in before, game.now:
        _standing(tape, standing, len(game.seats))
    game.phase = tape.number(game.phase, 2)
    old_roll = tape.number(0, 2)
    game.before = before if tape.number(game.before is not None, 12) else None
    game.run_seed = tape.number(game.run_seed)
    turn.fastest_place = tape.number(turn.fastest_place)
    turn.fastest_tenths = tape.number(turn.fastest_tenths)
    if version == 2:
        from makenbreak.storage.migrations.old_luck import keep_luck

        keep_luck(game, old_roll, game.run_seed)
    else:
        game.roll_seed = tape.number(game.roll_seed)
        game.goal_extra = tape.number(game.goal_extra + SIGN) - SIGN
        before.goal_so_far = tape.number(before.goal_so_far)
        game.now.goal_so_far = tape.number(game.now.goal_so_far)
        size = tape.number(len(game.deck_name.encode()))
        game.deck_name = tape.lines([game.deck_name], size)[0]
    if version > 3:
        for seat in game.seats:
            _attributes(tape, seat, OF_A_SEAT)
        tape.numbers(game.unlearnt)
        turn.seconds, turn.times = tape.number(turn.seconds, 14), tape.number(turn.times, 2)
    else:
        from makenbreak.storage.migrations.version3 import keep_goal

        keep_goal(game)
    at = 0
    while tape.has_more(at < len(turn.cards)):
        for numbers, bits in (turn.cards, 12), (turn.marks, 4):
            tape.fill(numbers, at + 1, int)
            numbers[at] = tape.number(numbers[at], bits)
        at += 1


def _seat(tape: "Tape", seat: Seat, people: list[Person]) -> None:
    seat.level = tape.number(seat.level, 2)
    seat.child = bool(tape.number(seat.child, 1))
    seat.present = bool(tape.number(seat.present, 1))
    seat.person = people[tape.number(people.index(seat.person), 4)]
    seat.time = tape.number(seat.time, 8)


def _standing(tape: "Tape", standing: Standing, seats: int) -> None:
    for scores in standing.even_scores, standing.tie_scores, standing.scores:
        tape.fill(scores, seats, int)
        tape.numbers(scores)
    standing.fastest_player = tape.number(standing.fastest_player)
    standing.fastest_tenths = tape.number(standing.fastest_tenths)
    standing.contenders = tape.members(standing.contenders, 16)
    standing.player = tape.number(standing.player, 4)
    standing.round = tape.number(standing.round, 12)
