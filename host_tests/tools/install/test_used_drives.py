"""Makers' drives are never empty."""

import errno
import os
import shutil

import pytest

from decks import ROOT
from folders import BOOT, contents, put
from mnb.install import writing
from mnb.install.decks import digest
from mnb.install.plan import MANIFEST, RELEASED, Plan

RESOURCE_FORK = b"\0\5\x16\7" + bytes(4092)


@pytest.mark.parametrize(
    "name",
    [
        "neopixel.mpy",
        "adafruit_st7789.mpy",
        "neopixel.py",
        "makenbreak/main.py",
        "makenbreak.py",
        "adafruit_display_text/__init__.mpy",
        "lib/neopixel/__init__.py",
        "lib/neopixel.py",
        "lib/makenbreak/main.py",
    ],
)
def test_whatever_would_hide_one_of_our_files_moves_to_the_backup(mnb, tmp_path, name):
    mine = {"lib/other.py": b"mine", "notes.txt": b"mine"}
    put(tmp_path, {"boot_out.txt": BOOT.format("10.0.3", "raspberry_pi_pico"), name: "old"} | mine)
    status, said = mnb("install", tmp_path)
    assert status == 0 and "backup/" in said and not (tmp_path / name).exists()
    assert contents(tmp_path / "backup") == {name: b"old"}
    assert mine.items() <= contents(tmp_path).items()


@pytest.mark.parametrize(
    ("others", "kept"),
    [([], []), (["__pycache__/names.pyc", ".DS_Store"], []), (["mine.py"], ["mine.py"])],
)
def test_our_old_folder_that_would_hide_a_module_is_removed(mnb, tmp_path, others, kept):
    folder = "lib/makenbreak/main/"
    put(tmp_path, {folder + "old.mpy": "old", MANIFEST: f"{digest(b'old')} {folder}old.mpy\n"})
    put(tmp_path, {folder + name: "x" for name in others})
    status, said = mnb("install", tmp_path)
    assert status == 0 and ("Your" in said) == bool(kept) and not (tmp_path / folder).exists()
    assert list(contents(tmp_path / "backup")) == [folder + name for name in kept]


def test_a_copy_by_hand_of_this_release_is_ours(mnb, tmp_path):
    for folder in "lib", "boards", "deck":
        shutil.copytree(ROOT / folder, tmp_path / folder)
    assert "Your" not in mnb("install", tmp_path)[1]
    assert not list(tmp_path.glob("lib/**/*.py")) and not (tmp_path / "backup").exists()


@pytest.mark.parametrize("name", ["box.py", "screens/naming/names.py", "heap.py", "app/repack.py"])
def test_the_files_of_each_earlier_release_are_listed(name):
    assert f" lib/makenbreak/{name}\n" in RELEASED.read_text()


def test_a_board_file_edited_after_an_install_by_hand_is_kept(mnb, tmp_path):
    mnb("install", tmp_path)
    (tmp_path / MANIFEST).unlink()
    rewired = (tmp_path / "boards/pico.py").read_bytes().replace(b"GP15", b"GP14")
    put(tmp_path, {"boards/pico.py": rewired})
    for _ in range(2):
        assert mnb("install", tmp_path)[0] == 0
        assert (tmp_path / "boards/pico.py").read_bytes() == rewired


@pytest.mark.skipif(os.name == "nt", reason="making a link needs a privilege there")
@pytest.mark.parametrize(
    ("link", "target"), [("lib", "."), ("code.py", "f"), ("settings.toml", "f")]
)
def test_nothing_is_written_through_a_link(mnb, tmp_path, link, target):
    put(tmp_path, {"outside/f": "# precious", "drive/boot.py": ""})
    (tmp_path / "drive" / link).symlink_to(tmp_path / "outside" / target)
    status, said = mnb("install", tmp_path / "drive", "--board", "pico")
    assert contents(tmp_path / "outside") == {"f": b"# precious"}
    assert "this is a link" in said if status else "backup/" in said


def test_leftovers_of_a_killed_run_and_of_macos_are_cleared(mnb, tmp_path):
    litter = {".mnb-123.part": "", "lib/makenbreak/.mnb-9.part": "", "._code.py": RESOURCE_FORK}
    put(tmp_path, litter | {"._notes.txt": RESOURCE_FORK})
    mnb("install", tmp_path)
    assert [name for name in contents(tmp_path) if "/." in "/" + name] == ["._notes.txt"]


def test_the_room_needed_follows_the_drives_cluster_size(tmp_path):
    plan = Plan(writes={"a": bytes(1), "b": bytes(513)})
    needed = [writing.room_needed(tmp_path, plan, size) - 2 * writing.ENTRY for size in (512, 4096)]
    assert needed == [1536, 8192]


def test_a_read_only_drive_gets_advice_that_needs_no_writing(mnb, tmp_path, monkeypatch):
    def refuse(*_):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr("pathlib.Path.touch", refuse)  # `os.access` says yes, as on Windows
    said = mnb("install", tmp_path)[1]
    assert "safe mode" in said and "fsck.fat" in said and "--uf2" in said


def test_a_file_that_does_not_read_back_is_reported(mnb, tmp_path, monkeypatch):
    write = writing.write_whole
    monkeypatch.setattr(writing, "write_whole", lambda path, data: write(path, data[:9000]))
    status, said = mnb("install", tmp_path)
    assert status == 1 and "does not read back" in said


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"INFO_UF2.TXT": "UF2 Bootloader 0.3.2\nBoard-ID: nRF52840-CLUE"}, "0.3.2, is too old"),
        ({"INFO_UF2.TXT": "UF2 Bootloader 0.9.2\nBoard-ID: nRF52840-CLUE"}, "CircuitPython first"),
        (
            {"INFO_UF2.TXT": "TinyUF2 Bootloader 0.18.2\nBoard-ID: ESP32S3-Feather"},
            "Update TinyUF2",
        ),
        ({"INFO_UF2.TXT": "UF2 Bootloader v3.7.0\nBoard-ID: SAMD51J19A"}, "3.9.0 or later"),
        ({"INFO_UF2.TXT": "UF2 Bootloader v3.16.0\nBoard-ID: SAMD51J19A"}, "CircuitPython first"),
        ({"boot_out.txt": BOOT.format("9.2.0", "x").replace("a chip", "rp2350a")}, "needs 9.2.1"),
    ],
)
def test_boards_that_cannot_run_the_game_yet_are_told_why(mnb, tmp_path, files, words):
    put(tmp_path, files)
    status, said = mnb("install", tmp_path)
    assert status == 1 and words in said and contents(tmp_path).keys() == files.keys()
