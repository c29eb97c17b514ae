"""Plays and saves a game of each mode. It prints the same on CPython and on MicroPython."""

import sys
from binascii import crc32

sys.path.insert(0, sys.argv[1])  # the firmware, as source or compiled
sys.path.insert(0, "host_tests/helpers")

from makenbreak.cards.build_order import build_order
from makenbreak.cards.geometry import Grid
from makenbreak.game.modes import MODES
from makenbreak.storage.decks import deck_names, open_deck
from makenbreak.storage.settings_file import parse_settings
from saves import Kept, play_out


def play(mode):
    nvm = bytearray(b"\xff" * 4096)
    memory = Kept(nvm, ["Zoë", "Оля", "Al"])
    memory.setup.mode = mode
    memory.people[0].level = 3  # first steps
    memory.new_game()
    play_out(memory, lambda: 2 + memory.chance.below(3))
    again = Kept(nvm, ["Zoë", "Оля", "Al"])
    print(mode.name, again.game.now.scores, again.people[1].name, sum(nvm))


# A long file, which must not need much heap. A box reads it first too.
typed = (
    "# café\r\n" * 800 + 'MNB_PLAYERS = ["Šimon", "Zo\\u00eb"]\r\nMNB_SECONDS = 1, 0x2, 3.0'
).encode()
settings = parse_settings(typed)
for name in deck_names():
    deck = open_deck(name)
    print(name, [crc32(Grid(deck.card(at).pieces, deck.blocks).cells) for at in range(deck.count)])
    print(build_order(deck.card(deck.count // 2), deck.blocks, lambda: None))
for mode in MODES:
    if mode.keeps_score:
        play(mode)
with open("host_tests/samples/save-v1-pico.bin", "rb") as file:
    print(Kept(bytearray(file.read())).game.now.scores)
print(*settings.names, settings.seconds, len(settings.notices))
