"""Measures the firmware at the pins of an emulated Pico. docs/performance.md has the method."""

import os
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, pairwise
from math import inf
from pathlib import Path
from statistics import median
from typing import NamedTuple

from tqdm import tqdm

from makenbreak.cards.deck import MAX_CARDS, TILTED
from mnb.deck.format.model import Cards
from mnb.deck.format.writing import pack
from mnb.deck.loading import unpack
from mnb.emulator import probes
from mnb.emulator.pico import Event, Pico, node_modules
from mnb.files import Problem
from mnb.install.contents import DECK, SETTINGS, Files
from mnb.script import press

TURN_SECONDS = 2
TIME_UP_HERTZ = 2400
MOST_CARDS_TIMED = 100
LONGEST_GAME_MS = 300_000
LOADED_MS = 2500  # after the home screen, even in a short heap
SHORT = f"{probes.BALLAST_KB} KB taken: "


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
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        longest_first = games, cards, big_deck, mashing, menus, start_up, baseline
        jobs = [pool.submit(job, uf2, files, seed) for job in longest_first]
        done = [job.result() for job in tqdm(jobs, "Emulating", disable=None, leave=False)]
    heap, speed, big, mashed, in_menus, start, (usual,) = done
    ratio = Figure("Baseline against our median", usual.value / speed[0].value, "times")
    return [*speed[:3], usual, ratio, *speed[3:], *mashed, *start, *heap, *big, *in_menus]


def cards(uf2: Path, files: Files, seed: int) -> list[Figure]:
    """Taps through the whole deck in one long turn."""
    deck = unpack(Path(DECK), files[DECK])
    delays: dict[bool, list[float]] = {False: [], True: []}
    with Pico(uf2, files | _seconds(600), seed) as pico:
        pico.power_on()
        for screen in "turn", "ready", "build":
            pico.wait(1500)
            _tap_for(pico, screen)
        began, redraws = pico.now, []
        for tap in range(MOST_CARDS_TIMED):
            pico.wait(520 + tap * 7 % 31)  # so that presses fall on every part of the loop
            press(pico)
            released = pico.now
            line = pico.wait_for("screen=")
            if not line.startswith("screen=build"):
                break
            drawn = _drawn(pico.events)
            redraws.append((released, drawn))
            tilted = deck.cards[int(line.rpartition("=")[2]) - 1].kind == TILTED
            delays[tilted].append(drawn - released)
    if not redraws:
        raise Problem("error: this deck has too few cards to measure. Use a larger one.")
    frames = [e.ms for e in pico.events if e.kind == "ring" and began < e.ms < redraws[-1][1]]
    gaps: dict[bool, list[float]] = {False: [], True: []}
    for start, end in pairwise(frames):
        gaps[any(a < end and start < b for a, b in redraws)].append(end - start)
    return [
        Figure("Release to next card, median", median(delays[False] + delays[True]), "ms", 150),
        Figure("Release to next card, worst upright", max(delays[False], default=0), "ms", 200),
        Figure("Release to next card, worst tilted", max(delays[True], default=0), "ms", 250),
        Figure("Press to light in a long turn, worst", max(_answers(pico.events)), "ms", 30),
        Figure("Ring updates", 1000 * len(frames) / (frames[-1] - frames[0]), "a s", least=20),
        Figure("Ring, longest gap", max(gaps[False]), "ms", 100),
        Figure("Ring, longest gap across a new card", max(gaps[True]), "ms", 300),
    ]


def mashing(uf2: Path, files: Files, seed: int) -> list[Figure]:
    """A whole game with the button hammered, so that presses fall on every drawing and save."""
    with Pico(uf2, files | _seconds(TURN_SECONDS), seed) as pico:
        pico.power_on()
        pico.wait(LOADED_MS)
        for gap in cycle(range(40, 71, 7)):
            press(pico, 30)
            pico.wait(gap)
            if pico.lines[-1].startswith("screen=winner"):
                break
            if not pico.lines[-1].startswith("screen=") or pico.now > LONGEST_GAME_MS:
                raise _failure(pico)
    answers = _answers(pico.events)
    return [
        Figure("Press to click or light, median", median(answers), "ms"),
        Figure("Press to click or light, worst", max(answers), "ms", 30),
        Figure("Time-up against the set time, worst", max(_time_up_errors(pico.events)), "ms", 30),
    ]


def start_up(uf2: Path, files: Files, seed: int) -> list[Figure]:
    """A drive's second boot, with a tap while the home screen is still loading the game."""
    with Pico(uf2, files, seed) as pico:
        pico.power_on()
        pico.power_on()
        home = _last(pico.events, "pixels")
        _tap_for(pico, "turn")
    frames = [e.ms for e in pico.events if e.kind == "ring" and e.ms > home]
    return [
        Figure("Power-on to first screen", home, "ms", 4000),
        Figure("Power-on to first turn, tapping at once", _last(pico.events, "pixels"), "ms"),
        Figure("Longest stall while the game loads", max(b - a for a, b in pairwise(frames)), "ms"),
    ]


def games(uf2: Path, files: Files, seed: int) -> list[Figure]:
    """Three whole games, short of heap, with a new card being drawn as time runs out."""
    files = files | _seconds(TURN_SECONDS) | {"code.py": probes.BALLASTED.encode()}
    with Pico(uf2, files, seed) as pico:
        pico.power_on()
        for _ in range(3):
            play_game(pico)
    free = _free(pico)
    return [
        Figure(f"{SHORT}press to light, worst", max(_answers(pico.events)), "ms"),
        Figure(f"{SHORT}time-up, worst", max(_time_up_errors(pico.events)), "ms", 30),
        # The last turn's cards and the length of the save vary by a few allocations.
        Figure(f"{SHORT}growth from game 2 to 3", free[1] - free[2], "bytes", 256),
        Figure(f"{SHORT}free at the winner", min(free) / 1024, "KB"),
    ]


def big_deck(uf2: Path, files: Files, seed: int) -> list[Figure]:
    deck = unpack(Path(DECK), files[DECK])
    largest = pack(Cards(deck.blocks, (deck.cards * MAX_CARDS)[:MAX_CARDS]))
    files = files | _seconds(TURN_SECONDS) | {DECK: largest, "code.py": probes.BALLASTED.encode()}
    with Pico(uf2, files, seed) as pico:
        pico.power_on()
        play_game(pico)
    return [Figure(f"{SHORT}free with {MAX_CARDS:,} cards", min(_free(pico)) / 1024, "KB")]


def menus(uf2: Path, files: Files, seed: int) -> list[Figure]:
    """Opens every menu, short of heap. A dot is a tap, and a dash a hold."""
    files = files | _seconds(30) | {"code.py": probes.BALLASTED.encode()}
    route = (
        ("--", "setup"), ("....-", "turn"), ("-", "menu"), ("-.", "ready"),
        (".-", "pause"), ("..-", "result"), ("-", "correct"), ("-.-", "menu"),
        ("...--..-", "help"), (".-.-", "test"), ("-..-.", "turn"),
    )  # fmt: skip
    with Pico(uf2, files, seed) as pico:
        pico.power_on()
        for gestures, screen in route:
            for gesture in gestures:
                at = pico.lines[-1]
                pico.wait(1500 if "=result" in at else 250)
                seen = len(pico.lines)
                press(pico, 80 if gesture == "." else 1010 if "=build" in at else 610)
                if len(pico.lines) == seen:
                    pico.wait_for("screen=")
            if not pico.lines[-1].startswith("screen=" + screen):
                raise _failure(pico)
    return [Figure(f"{SHORT}free in the fullest menu", min(_free(pico)) / 1024, "KB")]


def baseline(uf2: Path, files: Files, seed: int) -> list[Figure]:
    with Pico(uf2, files | {"code.py": probes.BASELINE.encode()}, seed) as pico:
        pico.power_on()
    line = next(line for line in pico.lines if line.startswith("screen="))
    return [Figure("Baseline: refresh of a 220 x 220 bitmap", int(line.split()[1]), "ms")]


def play_game(pico: Pico) -> None:
    """From the home or winner screen to the next winner."""
    pico.wait(LOADED_MS)
    line = _tap_for(pico)
    while not line.startswith("screen=winner"):
        screen = line.split()[0].removeprefix("screen=")
        if screen == "error":
            raise _failure(pico)
        if screen == "build":
            line = _play_turn(pico)
            continue
        pico.wait({"turn": 50, "ready": 150, "bonus": 550}.get(screen, 1450))
        line = _tap_for(pico)


def _play_turn(pico: Pico) -> str:
    due = _drawn(pico.events) + 1000 * TURN_SECONDS
    pico.wait(550)
    press(pico)
    pico.wait(due - pico.now - 330 + len(pico.lines) * 37 % 90)
    press(pico)
    pico.wait(120)
    press(pico, 30)  # during the redraw
    while (line := pico.wait_for("screen=")).startswith("screen=build"):
        pass
    return line


def _failure(pico: Pico) -> Problem:
    return Problem("error: the game went wrong. The console said:\n" + "\n".join(pico.lines[-16:]))


def _free(pico: Pico) -> list[int]:
    return [int(line.split()[1]) for line in pico.lines if line.startswith("free")]


def _seconds(seconds: int) -> Files:
    return {SETTINGS: f'MNB_SECONDS = "{seconds},{seconds},{seconds}"\n'.encode()}


def _tap_for(pico: Pico, screen: str = "") -> str:
    press(pico)
    return pico.wait_for("screen=" + screen)


def _last(events: list[Event], kind: str, before: float = inf) -> float:
    return float(next(e.ms for e in reversed(events) if e.kind == kind and e.ms <= before))


def _drawn(events: list[Event]) -> float:
    """When the last pixel before the latest console line was sent."""
    return _last(events, "pixels", _last(events, "serial"))


def _time_up_errors(events: list[Event]) -> list[float]:
    """How far each signal was from its time, counted from the last pixel of the first card."""
    errors, due, was_ready = [], None, False
    for ms, kind, value in events:
        if kind == "serial":
            if was_ready and value.startswith("screen=build"):
                due = _last(events, "pixels", ms) + 1000 * TURN_SECONDS
            was_ready = value.startswith("screen=ready")
        elif due and kind == "tone" and abs(value - TIME_UP_HERTZ) < 50:
            errors.append(abs(ms - due))
            due = None
    return errors


def _answers(events: list[Event]) -> list[float]:
    """From each press until the ring shows white, which it does for nothing else."""
    delays, pressed = [], None
    for ms, kind, value in events:
        if kind == "button" and value:
            pressed = pressed or ms
        elif pressed and kind == "ring" and value[:2] == value[2:4] == value[4:6] != "00":
            delays.append(ms - pressed)
            pressed = None
    return delays
