"""Blinka accepts much that a board refuses, so these run the firmware on the real thing."""

import struct
from argparse import Namespace

import pytest
from PIL import Image

from decks import ROOT, SAMPLES, SHIPPED
from makenbreak.cards.deck import TILTED
from mnb.deck.format.model import Cards
from mnb.deck.format.writing import pack
from mnb.deck.loading import unpack
from mnb.emulator import probes
from mnb.emulator.driver import Driver, answers
from mnb.emulator.pico import Event, Pico, flash_image, node_modules
from mnb.install.fitting import plan_for_a_pico
from mnb.install.uf2 import read_uf2
from uf2s import UF2, needs_uf2, serving

QUICK = b'MNB_SECONDS = "2,2,2"\nMNB_ROUNDS = 2\nCIRCUITPY_PYSTACK_SIZE = 1536'


def installed(settings=QUICK):
    options = Namespace(source=False, board=None, deck=None, add_deck=[], settings=None)
    return plan_for_a_pico(read_uf2(UF2), options).writes | {"settings.toml": settings}


@needs_uf2
def test_circuitpython_draws_what_the_simulator_does_and_resumes_after_a_cut(mnb, tmp_path, capsys):
    (tmp_path / "settings.toml").write_text('\ufeffMNB_PLAYERS = "Zoë,Ben"\r\n', "utf-8")
    node_modules()  # its message on first use is not the firmware's
    capsys.readouterr()
    script = "wait:500 tap wait:3000 shot:a cut"
    options = "--settings", tmp_path / "settings.toml", "--script", script
    real = mnb("emulate", "--uf2", UF2, "--shots", tmp_path / "real", *options)
    assert real == mnb("play", "--shots", tmp_path / "simulated", *options)
    assert "resume=1" in real[1]
    shots = [Image.open(tmp_path / name / "a.png").tobytes() for name in ("real", "simulated")]
    assert shots[0] == shots[1]


@needs_uf2
@pytest.mark.parametrize("flags", [[], ["--source"]], ids=["bytecode", "source"])
def test_the_one_file_plays_a_whole_game_on_the_smallest_stack(mnb, tmp_path, monkeypatch, flags):
    python, given = read_uf2(UF2), UF2
    (tmp_path / "settings.toml").write_bytes(QUICK)
    with serving(UF2.read_bytes()) as (server, _), monkeypatch.context() as patch:
        if python.dotted_version == "10.2.1":  # as the README has it
            patch.setenv("MNB_DOWNLOADS", server)
            patch.setattr("mnb.install.downloads.state_folder", lambda: tmp_path)
            given = python.layout.name.lower().replace(" ", "_")
        options = "-o", tmp_path / "BOX.uf2", "--settings", tmp_path / "settings.toml"
        assert mnb("install", "--uf2", given, *options, *flags)[0] == 0
    flash = bytearray(b"\xff" * (2 << 20))
    for block in struct.iter_unpack("<8I476sI", (tmp_path / "BOX.uf2").read_bytes()):
        flash[block[3] - 0x10000000 : block[3] - 0x10000000 + 256] = block[8][:256]
    with Pico(python, {}, flash=bytes(flash)) as pico:
        pico.power_on()
        Driver(pico).play_game()
    assert pico.lines[-1].startswith("screen=winner")
    assert all(line.startswith("screen=") for line in pico.lines)


@needs_uf2
@pytest.mark.parametrize(("version", "scores"), [(1, "7,2,7"), (2, "4,5,1,0"), (3, "2,6,0")])
def test_a_game_of_an_earlier_release_resumes(version, scores):
    python, nvm = read_uf2(UF2), (SAMPLES / f"save-v{version}-pico.bin").read_bytes()
    with Pico(python, {}, flash=flash_image(python, installed(b""), nvm)) as pico:
        for _ in range(2):
            pico.power_on()
            Driver(pico).gesture()
            assert pico.lines[-1].startswith("screen=turn") and scores in pico.lines[-1]


@needs_uf2
def test_a_board_that_is_short_of_heap_resumes_after_a_cut():
    with Pico(read_uf2(UF2), installed() | probes.ballasted()) as pico:
        pico.power_on()
        driver = Driver(pico)
        driver.follow("....")
        driver.finish_turn()
        before = driver.line
        pico.power_on()
        driver.gesture()
    assert driver.line == before and before.startswith("screen=turn")


@needs_uf2
def test_a_board_that_is_short_of_heap_deals_the_largest_tilted_cards_to_four():
    deck = unpack(ROOT, SHIPPED)
    tilted = sorted((c for c in deck.cards if c.kind == TILTED), key=lambda c: -len(c.pieces))
    files = installed(b'MNB_SECONDS = "600,600,600"\nMNB_PLAYERS = "Ana,Ben,Chloe,Dan"')
    files["deck/deck.bin"] = pack(Cards(deck.blocks, (tilted[:12] * 34)[:400]))
    with Pico(read_uf2(UF2), files | probes.ballasted()) as pico:
        pico.power_on()
        Driver(pico).follow("." * 17)
    assert sum(line.startswith("screen=build") for line in pico.lines) == 15


@needs_uf2
def test_a_family_evening_on_a_board_that_is_short_of_heap():
    """A quick start, a game with a cut in which the child's help changes, awards, and Together."""
    settings = b'MNB_ROUNDS = 2\nMNB_PLAYERS = "Mia,Tom,Papa"'
    with Pico(read_uf2(UF2), installed(settings) | probes.ballasted()) as pico:
        pico.power_on()
        driver = Driver(pico)
        driver.follow("- quick_setup 2_ small_child grown_up new_game")
        for turn, cards in enumerate((5, 2, 1, 1)):
            driver.follow("~.." + "." * cards + " - end_turn")
            driver.finish_turn()
            if turn == 1:
                before = driver.line
                pico.power_on()
                driver.gesture()
                assert driver.line == before
        pico.wait_for("screen=awards")
        driver.follow("~ - home - games together")
        assert " goal=" in driver.line
    first, later = (line for line in pico.lines if line.startswith("screen=ready player=1"))
    assert first.endswith("times=2") and "times" not in later


@needs_uf2
def test_no_cut_in_a_change_of_the_spare_copy_loses_the_family():
    """The copy takes two erases, each with 16 pages, and `nvm` comes after it."""
    python = read_uf2(UF2)
    with Pico(python, installed(b"")) as pico:
        pico.power_on()
        Driver(pico).follow("- quick_setup 3_ child grown_up grown_up new_game ~")
        before = pico.flash()
    nvm = python.layout.drive_at - 4096
    erased = before[:nvm] + b"\xff" * 4096 + before[nvm + 4096 :]
    with Pico(python, {}, flash=erased) as pico:
        pico.power_on()
        assert pico.lines == ["screen=home players=3 mode=classic"]
    for writes in 1, 9, 17, 18, 26, 34:
        with Pico(python, {}, flash=before) as pico:
            pico.power_on()
            (driver := Driver(pico)).follow("-...")
            pico.cut_after(writes)
            driver.follow("-")
            assert sum(event.kind in ("erase", "program") for event in pico.events) == writes
            for _ in range(2):
                pico.power_on()
                assert driver.line.startswith("screen=home players=3 mode=classic resume=1")
                driver.follow("-...-")  # and it can go on saving
        assert all(line.startswith("screen=") and "error" not in line for line in pico.lines)


@needs_uf2
def test_a_display_that_boot_py_left_on_our_pins_does_not_stop_the_game():
    boot = b"""import board, busdisplay, busio, fourwire
bus = fourwire.FourWire(busio.SPI(board.GP2, board.GP3), command=board.GP15, chip_select=board.GP10)
busdisplay.BusDisplay(bus, b"", width=32, height=32)"""
    with Pico(read_uf2(UF2), installed() | {"boot.py": boot}) as pico:
        pico.power_on()
    assert pico.lines == ["screen=home players=2 mode=classic"]


@pytest.mark.parametrize("data", [b"", b"not a UF2", bytes(1024)])
def test_the_emulator_refuses_what_is_not_a_pico_uf2(mnb, tmp_path, data):
    (tmp_path / "x.uf2").write_bytes(data)
    status, said = mnb("emulate", "--uf2", tmp_path / "x.uf2", "--script", "tap")
    assert status == 1 and "x.uf2: error: this is not a whole UF2" in said


def test_a_press_after_the_tap_that_ended_a_countdown_is_not_counted_as_in_it():
    events = [(0, "serial", "screen=bonus player=1"), (10, "button", 1), (16, "ring", "ffffff")]
    events += [(60, "program", 0), (80, "button", 1), (125, "ring", "ffffff")]
    events = [Event(*event) for event in events]
    assert answers(events, in_countdown=True) == [6] and answers(events) == [6, 45]
