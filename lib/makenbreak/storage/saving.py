"""Saves the box's state."""

from makenbreak.storage.journal import bytes_for
from makenbreak.storage.journal_writer import write_journal
from makenbreak.storage.layout import pass_through
from makenbreak.storage.tape import Tape

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.storage.journal import Journal
    from makenbreak.storage.state import State

MOST_BYTES = 3600  # of state, so that it fits a bank as one record


def save(
    state: "State", journal: "Journal", whole_game: bool = False, may_erase: bool = True
) -> bool:
    """With `whole_game`, makes room for all its turns. Returns False if it needs to erase."""
    tape = _written(state)
    if sum(map(len, tape.parts)) > MOST_BYTES:  # other decks' seen cards give way first
        state.shelf.other_piles = b""
        tape = _written(state)
    if sum(map(len, tape.parts)) > MOST_BYTES:
        tape = _written(state, with_pile=False)
    reserve = bytes_for(state.turns_left) if whole_game else 0
    is_done = write_journal(journal, tape.parts, reserve, may_erase)
    state.shelf.pulse()
    return is_done


def _written(state: "State", with_pile: bool = True) -> Tape:
    tape = Tape()
    pass_through(tape, state, with_pile)
    state.shelf.pulse()
    return tape
