"""Makes the emulated board that a CircuitPython is for, with the game as the installer has it."""

from argparse import Namespace
from collections.abc import Callable
from importlib.util import find_spec

from mnb.emulator.device import NO_EXTRA, Emulated
from mnb.emulator.pico import Pico
from mnb.files import Files, Problem
from mnb.install.bytecode import runs_bytecode
from mnb.install.contents import program_files
from mnb.install.fitting import fitting_plan, plan_for_a_pico
from mnb.install.uf2 import CircuitPython


def installed_files(python: CircuitPython, options: Namespace) -> Files:
    board = python.layout.board
    if board == "pico":
        return plan_for_a_pico(python, options).writes
    program = program_files(board, runs_bytecode(python.version) and not options.source)
    return fitting_plan(None, program, board, options, None).writes


def emulated(
    python: CircuitPython,
    files: Files,
    seed: int = 1,
    on_line: Callable[[str], None] = lambda _: None,
) -> Emulated:
    if python.layout.board == "pico":
        return Pico(python, files, seed, on_line)
    if not find_spec("unicorn"):
        raise Problem(NO_EXTRA)
    from mnb.emulator.m4.board import M4Board

    return M4Board(python, files, seed, on_line)
