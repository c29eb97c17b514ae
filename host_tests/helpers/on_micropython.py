"""Plays and saves a game of each mode. It prints the same on CPython and on MicroPython."""

import sys
from binascii import crc32

sys.path.insert(0, "lib")
sys.path.insert(0, "host_tests/helpers")

from makenbreak.cards.geometry import Grid
from makenbreak.game.modes import MODES
from makenbreak.storage.decks import deck_names, open_deck
from makenbreak.storage.settings_file import parse_settings
from saves import play_out, switch_on_memory


def play(mode):
    nvm = bytearray(b"\xff" * 4096)
    memory = switch_on_memory(nvm, ["Zoë", "Оля", "Al"])
    memory.setup.mode = mode
    memory.new_game()
    play_out(memory, lambda: 2 + memory.chance.below(3))
    again = switch_on_memory(nvm, ["Zoë", "Оля", "Al"])
    print(mode.name, again.game.now.scores, again.people[1].name, sum(nvm))


# A long file in Windows-1252, which must not need much heap. A box reads it first too.
typed = (
    b"# caf\xe9\r\n" * 800 + b'MNB_PLAYERS = ["\x8aimon", "Zo\\u00eb"]\r\nMNB_SECONDS = 1, 0x2, 3.0'
)
settings = parse_settings(typed)
for name in deck_names():
    deck = open_deck(name)
    print(name, [crc32(Grid(deck.card(at).pieces, deck.blocks).cells) for at in range(deck.count)])
for mode in MODES:
    play(mode)
with open("host_tests/samples/save-v1-pico.bin", "rb") as file:
    print(switch_on_memory(bytearray(file.read())).game.now.scores)
print(*settings.names, settings.seconds, len(settings.notices))
