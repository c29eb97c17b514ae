import subprocess
import sys

import pytest
from PIL import Image

from decks import SAMPLES, picture
from folders import put

SCRIPT = "tap tap wait:1500 tap wait:900 tap wait:900 tap shot:card"


def test_a_script_is_the_same_for_the_same_seed(mnb, tmp_path):
    runs = [
        mnb("play", "--seed", seed, "--script", SCRIPT, "--shots", tmp_path) for seed in (1, 1, 2)
    ]
    assert runs[0] == runs[1] != runs[2]
    assert runs[0][1].count("screen=build player=1 round=1 card=") == 3
    assert Image.open(tmp_path / "card.png").size == (320, 240)


@pytest.mark.parametrize("step", ["jump", "wait", "wait:-1", "hold:9999999", "shot:../a", "tap:3"])
def test_a_bad_step_is_refused_before_anything_runs(mnb, step):
    status, said = mnb("play", "--script", f"tap {step}")
    assert status == 1 and said.startswith("--script: step 2: error")


def test_help_imports_nothing_heavy():
    code = "import sys, mnb.cli; mnb.cli.parser(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-P", "-c", code], text=True).split()
    assert "mnb.cli" in loaded and not {"numpy", "scipy", "pygame", "PIL"} & set(loaded)


def test_the_window_finds_the_game_where_the_first_release_kept_it(mnb, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "old"))
    monkeypatch.setattr("mnb.sim.commands.state_folder", lambda: tmp_path / "new")
    monkeypatch.setattr("mnb.sim.window.play", lambda box, keep: box.power_on())
    put(tmp_path / "old", {"makenbreak/pico.nvm": (SAMPLES / "save-v1-pico.bin").read_bytes()})
    assert "resume=1 round=2 scores=7,2,7" in mnb("play")[1]


def test_an_added_deck_is_on_the_simulated_box(mnb, tmp_path, monkeypatch):
    found = []
    monkeypatch.setattr(
        "mnb.sim.window.play", lambda box, keep: found.extend(box.drive.glob("deck/*"))
    )
    put(tmp_path, {"mine.toml": picture()})
    assert mnb("play", "--seed", 1, "--add-deck", tmp_path / "mine.toml")[0] == 0
    assert "mine.bin" in [path.name for path in found]
