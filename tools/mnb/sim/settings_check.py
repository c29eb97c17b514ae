"""Finds what is wrong in a settings.toml, by switching on a simulated box that has it."""

import re

from makenbreak.storage.settings_file import parse_settings
from mnb.files import Files
from mnb.install.contents import SETTINGS, board_files
from mnb.script import press
from mnb.sim.boards import BOARDS, pico_as_described
from mnb.sim.simulator import Simulator

NOTICE = "screen=error cause=setting"
DRAWING_MS = 400


def complaints(settings: bytes, own_boards: Files, board: str | None = None) -> list[str]:
    """The advice that this board gives. A Pico stands in for one that the simulator lacks."""
    parsed, ours = parse_settings(settings), board_files()
    pico, named = ours["boards/pico.py"], f"boards/{parsed.board}.py"
    files = {name: b"" for name in own_boards if name not in ours}  # the owner's code is never run
    board = board or parsed.board
    if named in files or (named in ours and parsed.board not in BOARDS):
        files[named], board = pico, "pico"
    files["boards/pico.py"] = _with_pins_of(own_boards.get("boards/pico.py", b""), pico)
    hardware = BOARDS[board] if board in BOARDS and board != "pico" else pico_as_described(parsed)
    advice = []
    with Simulator(hardware, files | {SETTINGS: settings}, seed=1) as box:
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
