"""Finds what is wrong in a settings.toml, by switching on a simulated box that has it."""

from makenbreak.storage.settings_file import parse_settings
from mnb.install.contents import SETTINGS, board_files
from mnb.script import press
from mnb.sim.boards import pico_as_described
from mnb.sim.simulator import Simulator

NOTICE = "screen=error cause=setting"
DRAWING_MS = 400


def complaints(settings: bytes, boards: list[str]) -> list[str]:
    """The advice that the box gives. Each of the `boards` files stands for a Pico here."""
    files = dict.fromkeys(boards, board_files()["boards/pico.py"]) | {SETTINGS: settings}
    advice = []
    with Simulator(pico_as_described(parse_settings(settings)), files, seed=1) as box:
        box.power_on()
        while box.line.startswith(NOTICE) and box.lines[-1] not in advice:
            advice.append(box.lines[-1])
            press(box)
            box.wait(DRAWING_MS)
    return advice
