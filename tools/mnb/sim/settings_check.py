"""Finds what is wrong in a settings.toml, by switching on a simulated box that has it."""

import re
from pathlib import Path

from makenbreak.storage.settings_file import parse_settings
from mnb.files import Files
from mnb.install.contents import SETTINGS, board_files
from mnb.script import press
from mnb.sim.boards import ON_A_PICO, pico_as_described
from mnb.sim.simulator import Simulator

NOTICE = "screen=error cause=setting"
DRAWING_MS = 400


def complaints(settings: bytes, own_boards: Files) -> list[str]:
    """The advice that the box gives. A Pico stands in for the boards that are not one."""
    pico, own = board_files()["boards/pico.py"], own_boards.get("boards/pico.py", b"")
    others = {name for name in (*board_files(), *own_boards) if Path(name).stem not in ON_A_PICO}
    files = dict.fromkeys(others, pico) | {SETTINGS: settings}
    files["boards/pico.py"] = _with_pins_of(own, pico)
    advice = []
    with Simulator(pico_as_described(parse_settings(settings)), files, seed=1) as box:
        box.power_on()
        while box.line.startswith(NOTICE) and box.lines[-1] not in advice:
            advice.append(box.lines[-1])
            press(box)
            box.wait(DRAWING_MS)
    return advice


def _with_pins_of(own: bytes, ours: bytes) -> bytes:
    """The owner may have changed the usual pins. Nothing else of that file is run."""
    lines = re.findall(rb"(?m)^[A-Z, ]+ = board\.GP\d+(?:, board\.GP\d+)*", own)
    return b"\n".join([ours, *lines])
