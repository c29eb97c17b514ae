"""Fills the box's memory at start-up, from `nvm`, the decks and the settings."""

import gc

from makenbreak.storage.adopt import adopt
from makenbreak.storage.recall import find_deck, read_game, read_state
from makenbreak.storage.replay import read_journal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.storage.memory import Memory
    from makenbreak.storage.settings import Notice, Settings


def recall(memory: "Memory", settings: "Settings") -> "list[Notice]":
    """Returns what is amiss. If no deck opens, `memory.deck_name` stays empty."""
    memory.forget()
    old_state = read_journal(memory.journal)
    gc.collect()  # so that what lasts is not scattered among what does not
    try:
        if old_state:
            from makenbreak.storage import version1

            adopt(memory, settings)
            notices = find_deck(memory, None)
            if not memory.deck_name:
                return notices
            version1.read_state(memory, old_state)
            memory.deck_name = ""  # so that its own pile is found, not this empty one
        elif memory.journal.image:
            read_state(memory, bytes(memory.journal.image[2:]))
        notices = read_game(memory)
    except (IndexError, StopIteration, RuntimeError, ValueError):  # sound bytes, but not a state
        memory.forget()
        notices = read_game(memory)
    adopt(memory, settings)
    memory.forget_guests()
    return notices
