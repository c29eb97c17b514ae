"""Measures the firmware at the pins of an emulated Pico. docs/performance.md has the method."""

import os
from concurrent.futures import ThreadPoolExecutor
from functools import partial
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
from mnb.emulator.driver import TURN_SECONDS, Driver, answers, drawn, last, time_up_errors
from mnb.emulator.pico import Pico, node_modules
from mnb.files import Files, Problem, decode
from mnb.install.contents import DECK, SETTINGS
from mnb.script import press

MOST_CARDS_TIMED = 60
LONGEST_GAME_MS = 300_000
SHORT = f"{probes.BALLAST_KB} KB taken: "
BALLASTED = {"code.py": probes.BALLASTED.encode()}
CROWD = 'MNB_PLAYERS = "Wilhelmina,Ben,Chloé,Оля,Nguyễn,Łukasz,Gus,Håkon"'
# Every kind of screen, in the steps of `Driver.follow`.
WALK = (
    "- players_& who_plays new_person spell --.-- tools done back game_ pairs deck back back"
    " - how_to_play .......... hardware_test ......... back . - players ben level back back back"
    " . . . - take_back - end_turn",
    "- correct_last_turn - . - finish_game now - home",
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


def benchmark(uf2: Path, files: Files, seed: int) -> list[Figure]:
    node_modules()
    jobs = cards, baseline, mashing, start_up, screens, games, partial(screens, short=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        runs = [pool.submit(job, uf2, files, seed) for job in jobs]
        done = [run.result() for run in tqdm(runs, "Emulating", disable=None, leave=False)]
    return [figure for figures in done for figure in figures]


def cards(uf2: Path, files: Files, seed: int) -> list[Figure]:
    """Taps through the deck in one long turn."""
    deck = unpack(Path(DECK), files[DECK])
    delays: dict[bool, list[float]] = {False: [], True: []}
    with Pico(uf2, _with_settings(files, 600), seed) as pico:
        pico.power_on()
        driver = Driver(pico)
        driver.follow("...")
        began, redraws = pico.now, []
        for tap in range(MOST_CARDS_TIMED):
            pico.wait(tap * 7 % 31)  # so that presses fall on every part of the loop
            driver.gesture()
            if driver.screen != "build":
                break
            delay, line = driver.delays[-1]
            redraws.append((drawn(pico.events) - delay, drawn(pico.events)))
            delays[deck.cards[int(line.rpartition("=")[2]) - 1].kind == TILTED].append(delay)
    if not redraws:
        raise Problem("error: this deck has too few cards to measure. Use a larger one.")
    frames = [e.ms for e in pico.events if e.kind == "ring" and began < e.ms < redraws[-1][1]]
    gaps: dict[bool, list[float]] = {False: [], True: []}
    for start, end in pairwise(frames):
        gaps[any(a < end and start < b for a, b in redraws)].append(end - start)
    return [
        Figure("Release to next card, median", median(delays[False] + delays[True]), "ms", 100),
        Figure("Release to next card, worst upright", max(delays[False], default=0), "ms", 200),
        Figure("Release to next card, worst tilted", max(delays[True], default=0), "ms", 200),
        Figure("Ring updates", 1000 * len(frames) / (frames[-1] - frames[0]), "a s", least=20),
        Figure("Ring, longest gap", max(gaps[False]), "ms", 100),
        Figure("Ring, longest gap across a new card", max(gaps[True]), "ms", 300),
    ]


def baseline(uf2: Path, files: Files, seed: int) -> list[Figure]:
    with Pico(uf2, files | {"code.py": probes.BASELINE.encode()}, seed) as pico:
        pico.power_on()
    return [
        Figure("Baseline: vectorio's cubes alone, median", int(Driver(pico).line.split()[1]), "ms")
    ]


def mashing(uf2: Path, files: Files, seed: int) -> list[Figure]:
    """A game with the button hammered, so that presses fall on every loading, drawing and save."""
    with Pico(uf2, _with_settings(files, TURN_SECONDS, "MNB_ROUNDS = 3"), seed) as pico:
        pico.power_on()
        for gap in cycle(range(40, 71, 7)):
            press(pico, 30)
            pico.wait(gap)
            if pico.lines[-1].startswith("screen=winner"):
                break
            if not pico.lines[-1].startswith("screen=") or pico.now > LONGEST_GAME_MS:
                raise Driver(pico).failure()
    return [
        Figure("Press to click, median", median(answers(pico.events)), "ms"),
        Figure("Press to click in a countdown, worst", max(answers(pico.events, True)), "ms", 30),
        Figure("Press to click anywhere, worst", max(answers(pico.events)), "ms", 100),
        Figure("Time-up against the set time, worst", max(time_up_errors(pico.events)), "ms", 30),
    ]


def start_up(uf2: Path, files: Files, seed: int) -> list[Figure]:
    """A drive's second boot, and then nothing."""
    with Pico(uf2, files, seed) as pico:
        pico.power_on()
        pico.power_on()
        home, asleep = last(pico.events, "pixels"), pico.asleep
        pico.wait(3000)
    return [
        Figure("Power-on to first screen", home, "ms", 2700),
        Figure("Core asleep on an idle screen", (pico.asleep - asleep) / 30, "%", least=80),
    ]


def screens(uf2: Path, files: Files, seed: int, short: bool = False) -> list[Figure]:
    """Opens every kind of screen, with eight players; if `short`, of heap, with a huge deck."""
    files = _with_settings(files, 30, CROWD)
    if short:
        deck = unpack(Path(DECK), files[DECK])
        files |= BALLASTED | {DECK: pack(Cards(deck.blocks, (deck.cards * MAX_CARDS)[:MAX_CARDS]))}
    with Pico(uf2, files, seed) as pico:
        pico.power_on()
        driver, began = Driver(pico), pico.now
        driver.follow(WALK[0])
        driver.finish_turn()
        driver.follow(WALK[1])
    if short:
        return [Figure(f"{SHORT}least free, {MAX_CARDS:,} cards", min(_free(pico)) / 1024, "KB")]
    frames = [e.ms for e in pico.events if e.kind == "ring" and e.ms > began]
    delays = [delay for delay, _ in driver.delays]
    return [
        Figure("Any other screen, median", median(delays), "ms"),
        Figure(
            f"Any other screen, worst ({max(driver.delays)[1].split()[0][7:]})",
            max(delays),
            "ms",
            500,
        ),
        Figure(
            "Longest that a click could wait on them",
            max(b - a for a, b in pairwise(frames)),
            "ms",
            100,
        ),
    ]


def games(uf2: Path, files: Files, seed: int) -> list[Figure]:
    """Three games, short of heap, with a new card being drawn as time runs out."""
    with Pico(uf2, _with_settings(files, TURN_SECONDS, "MNB_ROUNDS = 2") | BALLASTED, seed) as pico:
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
    given = decode(files.get(SETTINGS, b""))[0].splitlines()
    kept = [
        line
        for line in given
        if not any(key in line.upper() for key in ("SECONDS", "ROUNDS", "PLAYERS"))
    ]
    lines = [*kept, f'MNB_SECONDS = "{seconds},{seconds},{seconds}"', more]
    return files | {SETTINGS: "\n".join(lines).encode()}
