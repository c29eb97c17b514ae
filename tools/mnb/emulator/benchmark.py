"""Measures the firmware at the pins of an emulated Pico. docs/performance.md has the method."""

import os
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, pairwise
from pathlib import Path
from statistics import median
from typing import NamedTuple

from tqdm import tqdm

from makenbreak.cards.deck import MAX_CARDS, TILTED
from mnb.deck.format.model import Cards
from mnb.deck.format.writing import pack
from mnb.deck.loading import unpack
from mnb.emulator import probes
from mnb.emulator.driver import (
    MOTION_MS,
    TURN_SECONDS,
    Driver,
    answers,
    drawn,
    time_up_errors,
    turn_starts,
)
from mnb.emulator.pico import Pico, node_modules
from mnb.files import Files, Problem
from mnb.install.contents import DECK, SETTINGS
from mnb.install.uf2 import CircuitPython
from mnb.script import press

MOST_CARDS_TIMED = 60
KEY_SCAN_MS = 5
LONGEST_GAME_MS = 300_000
SHORT = f"{probes.BALLAST_KB} KB taken: "
CROWD = 'MNB_PLAYERS = "Wilhelmina,Ben,Chloé,Оля,Nguyễn,Łukasz,Gus,Håkon"'
# Every kind of screen, in the steps of `Driver.follow`. A turn is finished after each part.
WALK = (
    "~ - players_& who_plays new_person spell --.-- tools done change_person ben time back colour"
    " back animal back remove back back back back game_ pairs rounds 1_ pace back deck browse ..-"
    " back back - how_to_play .......... language back hardware_test ......... back"
    " .~ - players ben level back leave leave - players join ben .~.. - take_back - end_turn ~",
    "~ - correct_last_turn - . - finish_game now ~ - home ~ - games shadow ~.~.. - end_turn ~",
    "- home - games practice - . - ~. - home - players_& game_ together back - quick_setup 8_"
    " small_child child child grown_up ---- ben - new_game new_game ~.~.. - end_turn ~",
    "~ - players wilhelmina leave leave - players join new_person small_child"
    " ~ - finish_game now ~~~~ - home - games classic ~",
)


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    most: float | None = None
    least: float | None = None

    @property
    def holds(self) -> bool:
        return (self.most is None or self.value <= self.most) and self.value >= (self.least or -1e9)

    def line(self) -> str:
        goal = "" if self.least is None else f"at least {self.least:g}"
        goal = goal if self.most is None else f"at most {self.most:g}"
        verdict = f"{goal}: {'ok' if self.holds else 'MISSED'}" if goal else ""
        value = f"{self.value:.{0 if abs(self.value) >= 50 or self.value % 1 == 0 else 1}f}"
        return f"{self.name:46}{value:>6} {self.unit:6}{verdict}".rstrip()


def benchmark(python: CircuitPython, files: Files, seed: int) -> list[Figure]:
    node_modules()
    jobs = [short_of_heap, largest_deck, screens, motion, cards, games, mashing, start_up]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        runs = [pool.submit(job, python, files, seed) for job in (*jobs, baseline, flash_cache)]
        done = [run.result() for run in tqdm(runs, "Emulating", disable=None, leave=False)]
    return [figure for figures in done for figure in figures]


def cards(python: CircuitPython, files: Files, seed: int, cache: bool = False) -> list[Figure]:
    """Taps through the deck in one long turn."""
    deck = unpack(Path(DECK), files[DECK])
    delays: dict[bool, list[float]] = {False: [], True: []}
    with Pico(python, _with_settings(files, 600), seed, model_cache=cache) as pico:
        pico.power_on()
        driver = Driver(pico)
        driver.follow("...")
        began, redraws = pico.now, []
        for tap in range(MOST_CARDS_TIMED):
            pico.wait(tap * 7 % 31)  # so that presses fall on every part of the loop
            driver.gesture()
            if driver.screen != "build":
                break
            delay, _, line = driver.delays[-1]
            redraws.append((drawn(pico.events) - delay, drawn(pico.events)))
            delays[deck.cards[int(line.rpartition("=")[2]) - 1].kind == TILTED].append(delay)
    if not redraws:
        raise Problem("error: this deck has too few cards to measure. Use a larger one.")
    frames = [e.ms for e in pico.events if e.kind == "ring" and began < e.ms < redraws[-1][1]]
    gaps: dict[bool, list[float]] = {False: [], True: []}
    for start, end in pairwise(frames):
        gaps[any(a < end and start < b for a, b in redraws)].append(end - start)
    return [
        Figure("Release to next card, median", median(delays[False] + delays[True]), "ms", 110),
        Figure("Release to next card, worst upright", max(delays[False], default=0), "ms", 200),
        Figure("Release to next card, worst tilted", max(delays[True], default=0), "ms", 200),
        Figure("Ring updates", 1000 * len(frames) / (frames[-1] - frames[0]), "a s", least=20),
        Figure("Ring, longest gap", max(gaps[False]), "ms", 100),
        Figure("Ring, longest gap across a new card", max(gaps[True]), "ms", 300),
    ]


def baseline(python: CircuitPython, files: Files, seed: int) -> list[Figure]:
    with Pico(python, files | {"code.py": probes.BASELINE.encode()}, seed) as pico:
        pico.power_on()
    return [
        Figure("Baseline: vectorio's cubes alone, median", int(Driver(pico).line.split()[1]), "ms")
    ]


def mashing(python: CircuitPython, files: Files, seed: int) -> list[Figure]:
    """A game with the button hammered, so that presses fall on every loading, drawing and save."""
    with Pico(python, _with_settings(files, TURN_SECONDS, "MNB_ROUNDS = 3"), seed) as pico:
        pico.power_on()
        for gap in cycle(range(40, 71, 7)):
            press(pico, 30)
            pico.wait(gap)
            if pico.lines[-1].startswith("screen=winner"):
                break
            if not pico.lines[-1].startswith("screen=") or pico.now > LONGEST_GAME_MS:
                raise Driver(pico).failure()
    starts = turn_starts(pico.events)
    return [
        Figure("Start of a turn to its first card, worst", max(starts), "ms", 250),
        Figure("Press to click, median", median(answers(pico.events)), "ms"),
        Figure("Press to click in a countdown, worst", max(answers(pico.events, True)), "ms", 30),
        Figure("Press to click anywhere, worst", max(answers(pico.events)), "ms", 100),
        Figure("Time-up against the set time, worst", max(time_up_errors(pico.events)), "ms", 30),
    ]


def start_up(python: CircuitPython, files: Files, seed: int, cache: bool = False) -> list[Figure]:
    """A drive's second boot, and then nothing."""
    with Pico(python, files, seed, model_cache=cache) as pico:
        pico.power_on()
        pico.power_on()
        home = drawn(pico.events)
        lit = next(e.ms for e in pico.events if e.kind == "ring" and e.value.strip("0"))
        pico.wait(MOTION_MS)
        asleep = pico.asleep
        pico.wait(3000)
    return [
        Figure("Power-on to first screen", home, "ms", 3000),
        Figure("Power-on to the ring's first light", lit, "ms"),
        Figure("Core asleep on an idle screen", (pico.asleep - asleep) / 30, "%", least=80),
    ]


def screens(python: CircuitPython, files: Files, seed: int) -> list[Figure]:
    driver = _walk(python, files, seed)
    frames = [e.ms for e in driver.pico.events if e.kind == "ring"]
    gaps = [b - a for a, b in pairwise(frames) if a > drawn(driver.pico.events, first=True)]
    worst = max(driver.delays)
    starts = [delay.ms for delay in driver.delays if delay.screen_before == "ready"]
    return [
        Figure("Start of a turn, with eight players, worst", max(starts), "ms", 250),
        Figure("Any other screen, median", median(delay.ms for delay in driver.delays), "ms"),
        Figure(f"Any other screen, worst ({worst.line.split()[0][7:]})", worst.ms, "ms", 580),
        Figure("Longest that a click could wait on them", max(gaps), "ms", 100),
    ]


def short_of_heap(
    python: CircuitPython, files: Files, seed: int, taken: int = probes.BALLAST_KB
) -> list[Figure]:
    """If the walk crashes or stalls, the least that is free is 0. `screens` shows other faults."""
    name = f"{taken} KB taken, {len(unpack(Path(DECK), files[DECK]).cards):,} cards: "
    try:
        pico = _walk(python, files | probes.ballasted(taken), seed).pico
    except Problem:
        return [Figure(name + "least free", 0, "KB", least=1)]
    retries = sum(line.startswith("retry") for line in pico.lines)
    return [
        Figure(name + "least free", min(_free(pico)) / 1024, "KB", least=1),
        Figure(name + "screens redrawn", retries, ""),
    ]


def largest_deck(python: CircuitPython, files: Files, seed: int) -> list[Figure]:
    deck = unpack(Path(DECK), files[DECK])
    huge = pack(Cards(deck.blocks, (deck.cards * MAX_CARDS)[:MAX_CARDS]))
    return short_of_heap(python, files | {DECK: huge}, seed, probes.LARGEST_DECK_BALLAST_KB)


def motion(python: CircuitPython, files: Files, seed: int) -> list[Figure]:
    lines = _walk(python, files | {"code.py": probes.MOTION.encode()}, seed).pico.lines
    motions = [map(int, line.split()[1:]) for line in lines if line.startswith("motion ")]
    length, wait, frame = map(max, zip(*motions, strict=True))
    return [
        Figure("Motion, the longest", length, "ms", MOTION_MS),
        Figure("Motion, longest that a click could wait", wait + KEY_SCAN_MS, "ms", 50),
        Figure("Motion, lowest frame rate", 1000 / frame, "a s", least=15),
    ]


def flash_cache(python: CircuitPython, files: Files, seed: int) -> list[Figure]:
    """The two headline figures again, with a model of the misses of the chip's flash cache."""
    figures = start_up(python, files, seed, True)[0], cards(python, files, seed, True)[0]
    return [Figure("Flash cache: " + figure.name, figure.value, "ms") for figure in figures]


def _walk(python: CircuitPython, files: Files, seed: int) -> Driver:
    """Opens every kind of screen, with eight players."""
    with Pico(python, _with_settings(files, 30, CROWD), seed) as pico:
        pico.power_on()
        driver = Driver(pico)
        for part in WALK:
            driver.follow(part)
            driver.finish_turn()
    return driver


def games(python: CircuitPython, files: Files, seed: int) -> list[Figure]:
    """Three games, short of heap, with a new card being drawn as time runs out."""
    with Pico(
        python, _with_settings(files, TURN_SECONDS, "MNB_ROUNDS = 2") | probes.ballasted(), seed
    ) as pico:
        pico.power_on()
        for _ in range(3):
            Driver(pico).play_game()
    free = _free(pico, "winner")
    return [
        Figure(f"{SHORT}press to click, worst", max(answers(pico.events)), "ms"),
        Figure(f"{SHORT}time-up, worst", max(time_up_errors(pico.events)), "ms", 30),
        # The last turn's cards and the length of the save vary by a few allocations.
        Figure(f"{SHORT}growth from game 2 to 3", free[1] - free[2], "bytes", 256),
        Figure(f"{SHORT}free at the winner", min(free) / 1024, "KB"),
    ]


def _free(pico: Pico, screen: str = "") -> list[int]:
    return [int(line.split()[-1]) for line in pico.lines if line.startswith("free " + screen)]


def _with_settings(files: Files, seconds: int, more: str = "") -> Files:
    """Keeps the language and the hardware of `--settings`."""
    given = files.get(SETTINGS, b"").decode().splitlines()
    kept = [
        line
        for line in given
        if not any(key in line.upper() for key in ("SECONDS", "ROUNDS", "PLAYERS"))
    ]
    lines = [*kept, f'MNB_SECONDS = "{seconds},{seconds},{seconds}"', more]
    return files | {SETTINGS: "\n".join(lines).encode()}
