"""Fetching a package, with a stand-in for npm. Also what the tests themselves keep."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Barrier

import pytest

from folders import contents, put
from mnb.files import Problem, old_state_folder, state_folder
from mnb.npm import fetched

PACKAGE = {"node_modules/toy/package.json": b"{}", "node_modules/toy/toy.js": b"play()"}


def prefix(command):
    return Path(command[command.index("--prefix") + 1])


def test_two_runs_can_fetch_the_same_package_at_once(tmp_path, monkeypatch):
    both, places = Barrier(2, timeout=10), set()

    def npm(command, **_):
        places.add(prefix(command))
        both.wait()
        put(prefix(command), PACKAGE)

    monkeypatch.setattr("subprocess.call", npm)
    with ThreadPoolExecutor() as pool:
        found = set(pool.map(fetched, ["toy@1"] * 2, [tmp_path] * 2))
    assert found == {tmp_path / "node_modules"} and contents(tmp_path) == PACKAGE
    assert len(places) == 2


def test_half_a_package_is_never_taken_for_the_whole(tmp_path, monkeypatch):
    def failing_npm(command, **_):
        put(prefix(command), {"node_modules/toy/package.json": b"{}"})
        return 1

    put(tmp_path, {"node_modules/toy/damaged.js": b""})
    monkeypatch.setattr("subprocess.call", failing_npm)
    with pytest.raises(Problem, match="Check the connection"):
        fetched("toy@1", tmp_path)
    monkeypatch.setattr("subprocess.call", lambda command, **_: put(prefix(command), PACKAGE))
    fetched("toy@1", tmp_path)
    assert contents(tmp_path) == PACKAGE


def test_a_folder_that_cannot_be_written_is_named(tmp_path):
    put(tmp_path, {"file": b""})
    with pytest.raises(Problem, match="kept: error: can't write it"):
        fetched("toy@1", tmp_path / "file/kept")


@pytest.mark.parametrize("again", range(2))
def test_each_test_has_an_empty_state_folder_of_its_own(tmp_path_factory, again):
    for folder in state_folder(), old_state_folder():
        assert folder.is_relative_to(tmp_path_factory.getbasetemp()) and not folder.exists()
    put(state_folder(), {"left.txt": b""})
