"""The `mnb emulate` command."""

from argparse import Namespace
from functools import partial
from random import randrange

from mnb.emulator.pico import Pico
from mnb.files import Problem
from mnb.install.downloads import find_circuitpython
from mnb.install.fitting import plan_for_a_pico
from mnb.script import parse_script, run_script

SETTLE_MS = 700  # long enough to load and draw a menu


def run_emulate(options: Namespace) -> None:
    if options.benchmark == (options.script is not None):
        raise Problem('error: give either --benchmark or a --script, such as "tap shot:turn".')
    steps = parse_script(options.script or "")
    python = find_circuitpython(options.uf2)
    files = plan_for_a_pico(python, options).writes
    if options.benchmark:
        from mnb.emulator.benchmark import benchmark

        print(
            f"CircuitPython {python.dotted_version}, in emulated time. This takes some minutes.",
            flush=True,
        )
        figures = benchmark(python, files, options.seed or 1)
        print(*(figure.line() for figure in figures), sep="\n")
        if not all(figure.holds for figure in figures):
            raise Problem("error: a figure was missed.")
        return
    seed = randrange(1_000_000) if options.seed is None else options.seed
    with Pico(python, files, seed, partial(print, flush=True)) as pico:
        run_script(pico, steps, options.shots, SETTLE_MS)
