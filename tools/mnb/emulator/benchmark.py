"""Measures the firmware on an emulated board. docs/performance.md has the method."""

from concurrent.futures import ProcessPoolExecutor

from tqdm import tqdm

from mnb.emulator import heap, speed
from mnb.emulator.figure import Figure
from mnb.files import Files
from mnb.install.uf2 import CircuitPython


def benchmark(python: CircuitPython, files: Files, seed: int) -> list[Figure]:
    """Only the Pico's times are exact, and only the other boards are short of memory."""
    jobs = speed.JOBS if python.layout.board == "pico" else heap.JOBS
    with ProcessPoolExecutor() as pool:
        runs = [pool.submit(job, python, files, seed) for job in jobs]
        done = [run.result() for run in tqdm(runs, "Emulating", disable=None, leave=False)]
    return [figure for figures in done for figure in figures]
