"""An install may be stopped after any step. Running it again loses nothing, and ends alike."""

import os
import shutil
from itertools import count
from math import inf

import pytest

from decks import packed, picture
from folders import contents, put
from mnb.install import commands, fitting, writing
from mnb.install.contents import spare_files
from mnb.install.plan import UNFINISHED

OLD = {
    "lib/makenbreak/main.mpy": b"old main",
    "lib/makenbreak/naming/names.mpy": b"old names",
    "lib/makenbreak/fonts/10.bin": b"old font",
    "code.py": b"old code",
}
NEW = {
    "lib/makenbreak/main.mpy": b"new main",
    "lib/makenbreak/naming.mpy": b"new names",
    "lib/makenbreak/fonts/10.bin": b"new font",
    "code.py": b"new code",
}
DECKS = {
    "family.bin": packed(picture(count=3)),
    "extra.bin": packed('title = "Extra"\n' + picture(count=4, rows="B. BB")),
    "new.bin": packed(picture(count=5, rows="KK KK")),
}
OWNERS = {
    "settings.toml": '# für uns\nWIFI = "ours"\n'.encode("utf-16"),
    "code.txt": b"my program",
    "backup/code.txt": b"my first program" * 2000,
    "spare/copy/people.bin": b"P" * 9216,
}


@pytest.fixture
def install(mnb, tmp_path, monkeypatch):
    """Runs the command on a small program, as if it were killed before the step `stop_at`."""
    steps = {}

    def stoppable(step):
        def run(*arguments, **options):
            if steps["left"] <= 1:
                raise KeyboardInterrupt
            step(*arguments, **options)
            steps["left"] -= 1  # one that fails has changed nothing, and does not count

        return run

    def install(program, *flags, stop_at=inf):
        with monkeypatch.context() as patch:
            patch.setattr(commands, "program_files", lambda *_: program)
            patch.setattr(fitting, "_ever_smaller", lambda *_: [(program, "")])
            for name in "replace", "unlink", "mkdir", "rmdir":
                patch.setattr(os, name, stoppable(getattr(os, name)))
            steps["left"] = stop_at
            return mnb("install", "box/drive", *flags)

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "fsync", lambda _: None)
    monkeypatch.setattr("mnb.install.plan.firmware_files", dict)
    monkeypatch.setattr("mnb.sim.settings_check.complaints", lambda *_: [])
    monkeypatch.setattr(fitting, "state_folder", lambda: tmp_path / "box/computer")
    put(tmp_path, DECKS | {"given.toml": "# given\n"})
    install(OLD, "--deck", "family.bin", "--add-deck", "extra.bin")
    put(tmp_path / "box/drive", OWNERS)
    (tmp_path / "box/drive/spare/padding.bin").unlink()
    shutil.copytree(tmp_path / "box", tmp_path / "before")
    return install


def stops(install, folder, *flags):
    """Leaves the box as after a stop at each step in turn, and gives what was said."""
    for step in count(1):
        shutil.rmtree(folder / "box")
        shutil.copytree(folder / "before", folder / "box")
        status, said = install(NEW, *flags, stop_at=step)
        if status == 0:
            assert step > 10
            return
        assert status == 130, said
        yield said


def in_use(drive):
    return {n: data for n, data in contents(drive).items() if not n.startswith("backup/")}


@pytest.mark.usually(is_full=[False])
@pytest.mark.parametrize("is_full", [False, True])
@pytest.mark.parametrize(
    ("flags", "edited"),
    [
        ("--deck new.bin", None),
        ("--deck extra.bin", None),
        ("--deck family.bin --settings given.toml", "family.bin"),
        ("--deck new.bin --add-deck extra.bin", "extra.bin"),
    ],
)
def test_nothing_is_lost_at_any_step(install, tmp_path, monkeypatch, flags, edited, is_full):
    def room(drive):
        return writing.Room(size - sum(map(len, contents(drive).values())), 1)

    box, drive, flags = tmp_path / "box", tmp_path / "box/drive", flags.split()
    owners = {*OWNERS.values(), DECKS["family.bin"], DECKS["extra.bin"]}
    if edited:
        put(tmp_path, {edited: packed(picture(count=9))})
    if is_full:
        size = sum(map(len, contents(drive).values())) + 100
        monkeypatch.setattr(writing, "room_on", room)
    install(NEW, *flags)
    expected = in_use(drive)
    assert (box / "computer").exists() == is_full and UNFINISHED not in expected
    for said in stops(install, tmp_path, *flags):
        status, more = install(NEW, *flags)
        assert status == 0, more
        assert in_use(drive) == expected
        everything = set(contents(box).values())
        assert owners <= everything and not everything & set(OLD.values())
        assert all(str(folder) in said + more for folder in box.glob("computer/backups/*"))


def test_what_a_stopped_run_wrote_is_ours_to_a_run_that_writes_other_files(install, tmp_path):
    other = {"lib/makenbreak/main.py": b"source", "code.py": b"other code"}
    for _ in stops(install, tmp_path):
        assert install(other)[0] == 0
        stale = *OLD.values(), *NEW.values()
        assert [name for name, data in contents(tmp_path / "box").items() if data in stale] == []


def test_a_spare_copy_that_was_half_made_is_finished(install, tmp_path):
    shutil.rmtree(tmp_path / "before/drive/spare")
    for _ in stops(install, tmp_path):
        assert install(NEW)[0] == 0
        files = contents(tmp_path / "box/drive")
        assert spare_files().items() <= files.items() and ".mnb-" not in str(files.keys())


def test_a_deck_is_not_replaced_if_its_copy_went_wrong(install, tmp_path, monkeypatch):
    def write_badly(path, data):
        write(path, b"" if path.name == "earlier.bin" else data)

    write = writing.write_whole
    monkeypatch.setattr(writing, "write_whole", write_badly)
    assert install(NEW, "--deck", "new.bin")[0] == 1
    assert (tmp_path / "box/drive/deck/deck.bin").read_bytes() == DECKS["family.bin"]
