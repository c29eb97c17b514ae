"""Saves the box's state."""

from binascii import crc32

from makenbreak.storage.journal_writer import write_journal
from makenbreak.storage.layout import pass_through
from makenbreak.storage.tape import Tape

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.storage.journal import Journal
    from makenbreak.storage.state import State

BYTES_A_TURN = 92  # of flash, for the two saves of a turn with five cards


def save(
    state: "State", journal: "Journal", whole_game: bool = False, may_erase: bool = True
) -> bool:
    """With `whole_game`, makes room for all its turns. Returns False if it needs to erase.

    The spare copy and `nvm` take turns, so that one of them always holds the people.
    """
    tape, game = Tape(), state.game
    pass_through(tape, state)
    is_first = not journal.generation
    if may_erase and not is_first:
        _update_spare(state, journal)
    turns = len(game.seats) * game.rounds + 1 if game and whole_game else 0
    is_done = write_journal(journal, tape.parts, BYTES_A_TURN * turns, may_erase)
    state.shelf.pulse()
    if may_erase and is_first:
        _update_spare(state, journal)
    return is_done


def _update_spare(state: "State", journal: "Journal") -> None:
    """Only when something changes that a family enters; not for what it wins."""
    chosen, setup = state.preferences, state.setup
    values = [chosen.sound, chosen.pace, chosen.brightness, chosen.language, chosen.deck]
    values += [setup.mode.name, setup.rounds, [state.people.index(p) for p in setup.seats]]
    entered = crc32(str(values).encode())
    for p in state.people:
        entered = crc32(bytes((p.animal, p.colour, p.age, p.child, p.level, p.time)), entered)
        entered = crc32(p.name.encode(), entered)
    state.shelf.pulse()
    if entered != journal.spared:
        from makenbreak.storage.spare import write_spare

        if write_spare(state, entered, journal.scratch):
            journal.spared = entered
