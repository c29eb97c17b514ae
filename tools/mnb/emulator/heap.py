"""Finds out whether a board has the memory for the game, and how much is left."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from makenbreak.cards.deck import MAX_CARDS
from mnb.deck.format.model import Cards
from mnb.deck.format.writing import pack
from mnb.deck.loading import unpack
from mnb.emulator import probes
from mnb.emulator.boards import emulated
from mnb.emulator.driver import TURN_SECONDS, Driver
from mnb.emulator.figure import Figure, Job
from mnb.emulator.walk import walk, with_settings
from mnb.files import Files, Problem
from mnb.install.contents import DECK
from mnb.install.uf2 import CircuitPython

SEEDS = 3
THREE = 'MNB_PLAYERS = "Ana,Ben,Chloé"\nMNB_ROUNDS = 2'
WATCHED = {"code.py": probes.HEAP.encode()}


def plays(python: CircuitPython, files: Files, seed: int, later: int = 0) -> list[Figure]:
    """With nothing that watches it, since that takes memory too."""
    name = f"The walk with seed {seed + later} plays"
    return _passes(name, lambda: walk(python, files, seed + later))


def largest_deck(python: CircuitPython, files: Files, seed: int) -> list[Figure]:
    """A Gizmo has few seats with such a deck."""
    deck = unpack(Path(DECK), files[DECK])
    huge = pack(Cards(deck.blocks, (deck.cards * MAX_CARDS)[:MAX_CARDS]))
    files = with_settings(files | {DECK: huge}, TURN_SECONDS, THREE)
    name = f"Three games for three, {MAX_CARDS:,} cards"
    return _passes(name, lambda: _three_games(python, files, seed))


def margin(python: CircuitPython, files: Files, seed: int) -> list[Figure]:
    lines = walk(python, files | WATCHED, seed).board.lines
    return [
        Figure("Free once it has started", _free(lines, "start")[0], "bytes"),
        Figure("Least free on the walk", min(_free(lines)), "bytes"),
        Figure("Screens drawn twice on the walk", sum("retry " in line for line in lines), ""),
    ]


def growth(python: CircuitPython, files: Files, seed: int) -> list[Figure]:
    files = with_settings(files, TURN_SECONDS, "MNB_ROUNDS = 2") | WATCHED
    _, second, third = _free(_three_games(python, files, seed), "winner")
    # The last turn's cards and the length of the save vary by a few allocations.
    return [Figure("Growth of the heap from game 2 to 3", second - third, "bytes", 256)]


def _three_games(python: CircuitPython, files: Files, seed: int) -> list[str]:
    """With a new card being drawn as time runs out. Gives the console's lines."""
    with emulated(python, files, seed) as board:
        board.power_on()
        for _ in range(3):
            Driver(board).play_game()
    return board.lines


def _passes(name: str, play: Callable[[], object]) -> list[Figure]:
    try:
        play()
    except Problem as problem:
        print(f"{name}: {problem}", flush=True)
        return [Figure(name, 0, "times", least=1)]
    return [Figure(name, 1, "time", least=1)]


def _free(lines: list[str], screen: str = "") -> list[int]:
    return [int(line.split()[-1]) for line in lines if "free " + screen in line]


JOBS: list[Job] = [partial(plays, later=later) for later in range(SEEDS)]
JOBS += largest_deck, margin, growth
