"""Plays and saves a game of each mode. It prints the same on CPython and on MicroPython."""

import sys

sys.path.insert(0, "lib")

from makenbreak.cards.deck import Deck
from makenbreak.game.modes import MODES
from makenbreak.game.pile import Chance
from makenbreak.game.rules import OVER
from makenbreak.game.turn import WAITING
from makenbreak.storage.journal import BANK, Journal
from makenbreak.storage.memory import Memory
from makenbreak.storage.settings_file import parse_settings


def play(deck, mode):
    nvm, chance = bytearray(b"\xff" * BANK), Chance(7)

    def switch_on():
        return Memory(Journal(nvm, lambda: bytearray(BANK)), deck, chance, 3)

    memory = switch_on()
    memory.setup.mode = mode
    memory.new_game()
    while memory.game.phase != OVER:
        game = memory.game
        dealer = game.start_turn()
        for _ in range(game.position() + chance.below(3)):
            game.turn.built()
            game.turn.deal(dealer)
        game.end_turn(dealer)
        while WAITING in game.turn.marks:
            game.turn.settle_bonus(chance.below(2))
        game.accept()
        memory.save()
        memory = switch_on()
    print(mode.name, memory.game.now.scores, sum(nvm))


with open("deck/deck.bin", "rb") as file:
    deck = Deck(file)
    for index in range(deck.count):
        print(sorted(deck.card(index).cubes(deck.blocks).items()))
    for mode in MODES:
        play(deck, mode)
settings = parse_settings(b'\xef\xbb\xbfMNB_PLAYERS = "Zo\xc3\xab, Al"\r\nMNB_SECONDS = 1, 2, 3')
print(settings.names, settings.seconds, len(settings.faults))
