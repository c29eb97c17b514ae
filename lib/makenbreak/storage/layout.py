"""The saved state, field by field. The same lines write it and read it.

A tape that writes keeps each value, and gives it back. A tape that reads gives the saved value in
its place. Numbers have 16 bits unless a line says otherwise.
"""

from makenbreak.game.modes import MODES, Setup
from makenbreak.game.people import Person, Seat
from makenbreak.game.rules import COLUMNS, Game, Standing
from makenbreak.storage.family_layout import pass_family
from makenbreak.storage.journal import VERSION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.game.turn import Turn
    from makenbreak.storage.state import State
    from makenbreak.storage.tape import Tape

BELOW_ZERO = 1 << 23  # added to a number that may be negative
OF_A_STANDING = (
    ("fastest_tenths", 16),
    ("fastest_player", 8),
    ("goal_so_far", 24),
    ("round", 12),
    ("player", 4),
)


def pass_through(tape: "Tape", state: "State", with_pile: bool = True) -> None:
    shelf = state.shelf
    pile = shelf.pile_in_use() if with_pile else []
    version, shelf.other_piles = pass_family(tape, state, pile, shelf.other_piles)
    shelf.pulse()
    if version < VERSION:
        from makenbreak.storage.migrations.old_decks import follow_new_decks
        from makenbreak.storage.migrations.version4 import read_the_rest

        read_the_rest(tape, state, version)
        follow_new_decks(state)
        return
    game = _game(tape, state.game or state.waiting_game, state.people)
    state.waiting_game = None if state.game else game
    shelf.pulse()
    state.finished_game = _game(tape, state.finished_game if game else None, state.people)


def _game(tape: "Tape", game: Game | None, people: list[Person]) -> Game | None:
    """What changes with every turn lies together at its end, where it takes the least flash."""
    if not tape.has_more(game is not None):
        return None
    game = game or Game(Setup())
    game.deck_checksum = tape.number(game.deck_checksum, 32)
    game.deck_name = tape.lines([game.deck_name], tape.number(len(game.deck_name.encode())))[0]
    game.mode = MODES[tape.number(MODES.index(game.mode), 8)]
    game.rounds = tape.number(game.rounds, 4)
    game.last_round = tape.number(game.last_round, 4)
    game.record = tape.number(game.record, 24)
    game.goal_extra = tape.number(game.goal_extra + BELOW_ZERO, 24) - BELOW_ZERO
    game.run_seed = tape.number(game.run_seed)
    game.roll_seed = tape.number(game.roll_seed)
    seats = tape.number(len(game.seats), 8)
    tape.fill(game.seats, seats, lambda: Seat(people[0]))
    for seat in game.seats:
        _seat(tape, seat, people)
    now = game.now if game.now.scores else Standing(seats)
    game.now = _standing(tape, now, Standing(seats))
    before = _standing(tape, game.before or now.copy(), now)
    game.before = before if tape.number(game.before is not None, 1) else None
    game.was_missed = bool(tape.number(game.was_missed, 1))
    game.phase = tape.number(game.phase, 2)
    _turn(tape, game.turn)
    return game


def _seat(tape: "Tape", seat: Seat, people: list[Person]) -> None:
    seat.person = people[tape.number(people.index(seat.person), 4)]
    seat.present = bool(tape.number(seat.present, 1))
    seat.child = bool(tape.number(seat.child, 1))
    seat.level = tape.number(seat.level, 2)
    seat.time = tape.number(seat.time, 4)
    seat.gifts = tape.number(seat.gifts, 4)
    seat.share = tape.number(seat.share)
    seat.pace = tape.number(seat.pace)
    seat.best = tape.number(seat.best)


def _standing(tape: "Tape", sheet: Standing, known: Standing) -> Standing:
    """Only how it differs from a `known` one is kept, as zeros take no flash."""
    for player in range(len(sheet.scores)):
        for name in COLUMNS:
            column, base = getattr(sheet, name), getattr(known, name)[player]
            column[player] = tape.number(column[player] ^ base) ^ base
    sheet.contenders = tape.members(sheet.contenders, 16)
    sheet.gave_up = tape.members(sheet.gave_up, 16)
    for name, bits in OF_A_STANDING:
        base = getattr(known, name)
        setattr(sheet, name, tape.number(getattr(sheet, name) ^ base, bits) ^ base)
    return sheet


def _turn(tape: "Tape", turn: "Turn") -> None:
    turn.was_ended = bool(tape.number(turn.was_ended, 1))
    turn.times = tape.number(turn.times, 3)
    turn.seconds = tape.number(turn.seconds, 12)
    timed, news = tape.number(len(turn.quickest), 4), tape.number(len(turn.news), 16)
    cards = tape.number(len(turn.cards), 8)
    tape.fill(turn.cards, cards, int)
    tape.fill(turn.marks, cards, int)
    for at in range(cards):
        turn.cards[at] = tape.number(turn.cards[at], 11)
        turn.marks[at] = tape.number(turn.marks[at], 5)
    turn.ms_left = tape.number(turn.ms_left, 24)
    for numbers, count in (turn.quickest, timed), (turn.news, news):
        tape.fill(numbers, count, int)
        tape.numbers(numbers, 24)
