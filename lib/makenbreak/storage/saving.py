"""Saves the box's state."""

from makenbreak.storage.journal_writer import write_journal
from makenbreak.storage.layout import pass_through
from makenbreak.storage.tape import Tape

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.storage.journal import Journal
    from makenbreak.storage.state import State

BYTES_A_TURN = 76  # of flash, for the two saves of a turn with five cards


def save(state: "State", journal: "Journal", whole_game: bool = False) -> None:
    """With `whole_game`, makes room for all its turns, so that no erase comes in play."""
    tape, game = Tape(), state.game
    pass_through(tape, state)
    turns = len(game.seats) * game.rounds + 1 if game and whole_game else 0
    write_journal(journal, tape.parts, BYTES_A_TURN * turns)
