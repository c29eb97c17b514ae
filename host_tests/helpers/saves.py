"""The box's memory without the box. The decks are those in `deck/` of the current folder."""

from makenbreak.game.pile import Chance
from makenbreak.game.rules import OVER
from makenbreak.game.turn import WAITING
from makenbreak.storage.journal import BANK, Journal
from makenbreak.storage.memory import Memory
from makenbreak.storage.opening import recall
from makenbreak.storage.recall import read_game, read_state
from makenbreak.storage.replay import read_journal
from makenbreak.storage.settings import Settings


def switch_on_memory(nvm, names=(), adopting=True, seed=1):
    settings = Settings()
    settings.names = list(names)
    memory = Memory(Journal(nvm, bytearray(BANK)), Chance(seed), settings.seconds)
    if adopting:
        recall(memory, settings)
    else:
        read_journal(memory.journal)
        if memory.journal.image:
            read_state(memory, bytes(memory.journal.image[2:]))
            read_game(memory)
    return memory


def play_out(memory, cards):
    """Plays the game to its end, with the saves that the box makes. `cards()` gives a turn's."""
    game = memory.game
    while game.phase != OVER:
        game.start_turn(50000)
        for built in range(1, cards() + 1):
            left = 50000 - 5000 * built - memory.chance.below(3000)
            game.turn.built(left)
            game.turn.deal(left)
        game.end_turn()
        memory.save()
        while WAITING in game.turn.marks:
            game.turn.settle_bonus(True)
            memory.save()
        game.accept()
        memory.save()
