"""Blinka accepts much that a board refuses, so these run the firmware on the real thing."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from decks import ROOT
from mnb.emulator.driver import Driver
from mnb.emulator.pico import Pico, node_modules
from mnb.install.contents import owners_files, program_files

UF2 = os.environ.get("CIRCUITPYTHON_UF2")
needs_uf2 = pytest.mark.skipif(not UF2, reason="CIRCUITPYTHON_UF2 names no UF2 for the Pico")


@pytest.mark.skipif(not shutil.which("micropython"), reason="micropython is not on the PATH")
def test_the_rules_deck_and_saves_work_alike_on_micropython():
    outputs = [
        subprocess.check_output(
            [*python, "host_tests/helpers/on_micropython.py"], cwd=ROOT, text=True
        )
        for python in ([sys.executable], ["micropython", "-X", "heapsize=240k"])
    ]
    assert outputs[0] == outputs[1]
    assert outputs[0].endswith("Šimon Zoë [1, 2, 3] 0\n")


@needs_uf2
def test_circuitpython_draws_what_the_simulator_does_and_resumes_after_a_cut(mnb, tmp_path, capsys):
    (tmp_path / "settings.toml").write_text('\ufeffMNB_PLAYERS = "Zoë,Ben"\r\n', "utf-8")
    node_modules()  # its message on first use is not the firmware's
    capsys.readouterr()
    options = "--settings", tmp_path / "settings.toml", "--script", "wait:1500 tap shot:a cut"
    real = mnb("emulate", "--uf2", UF2, "--shots", tmp_path / "real", *options)
    assert real == mnb("play", "--shots", tmp_path / "simulated", *options)
    assert "resume=1" in real[1]
    shots = [Image.open(tmp_path / name / "a.png").tobytes() for name in ("real", "simulated")]
    assert shots[0] == shots[1]


@needs_uf2
@pytest.mark.parametrize("bytecode", [False, True])
def test_circuitpython_plays_a_whole_game_on_the_smallest_stack(bytecode):
    files = program_files("pico", bytecode) | owners_files(None, None)
    files["settings.toml"] = b'MNB_SECONDS = "2,2,2"\nMNB_ROUNDS = 2\nCIRCUITPY_PYSTACK_SIZE = 1536'
    with Pico(Path(UF2), files) as pico:
        pico.power_on()
        Driver(pico).play_game()
    assert pico.lines[-1].startswith("screen=winner")
    assert all(line.startswith("screen=") for line in pico.lines)


@pytest.mark.parametrize("data", [b"", b"not a UF2", bytes(1024)])
def test_the_emulator_refuses_what_is_not_a_pico_uf2(mnb, tmp_path, data):
    (tmp_path / "x.uf2").write_bytes(data)
    status, said = mnb("emulate", "--uf2", tmp_path / "x.uf2", "--script", "tap")
    assert status == 1 and "x.uf2: error: this is not a whole UF2" in said
