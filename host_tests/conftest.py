import io
from contextlib import redirect_stderr

import pytest
from hypothesis import settings

from mnb import npm
from mnb.sim import blinka
from player import Player

blinka.prepare()
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--redraw", action="store_true", help="make the baselines and docs/images again"
    )
    parser.addoption("--all", action="store_true", help="every tour, seed and board; not a few")


def pytest_collection_modifyitems(config, items):
    """`@pytest.mark.usually(board=["pico"])` keeps only those cases, and `usually()` none."""

    def is_usual(item):
        for mark in item.iter_markers("usually"):
            cases = mark.kwargs.items()
            if not cases or any(item.callspec.params[name] not in kept for name, kept in cases):
                return False
        return True

    if not (config.getoption("--all") or config.getoption("--redraw")):
        config.hook.pytest_deselected(items=[item for item in items if not is_usual(item)])
        items[:] = filter(is_usual, items)


@pytest.fixture(autouse=True)
def empty_state_folder(tmp_path_factory, monkeypatch):
    """No test sees what the user or another test has kept."""
    home = tmp_path_factory.mktemp("state")
    monkeypatch.setenv("XDG_STATE_HOME", str(home))
    # Not every system heeds that variable.
    monkeypatch.setattr("platformdirs.user_state_path", lambda name, **_: home / name)


@pytest.fixture(autouse=True)
def quiet_npm(request, tmp_path_factory, monkeypatch):
    """A run fetches each package once, and the test that happens to be first notices nothing."""
    own, fetched = tmp_path_factory.getbasetemp(), npm.fetched
    shared = own.parent if hasattr(request.config, "workerinput") else own  # by xdist's workers

    def fetched_quietly(package, folder):
        with redirect_stderr(io.StringIO()):
            return fetched(package, shared / "npm" / package)

    monkeypatch.setattr(npm, "fetched", fetched_quietly)


@pytest.fixture
def switch_on():
    """Gives a Player at a new box. The box before it, if any, is switched off."""
    players = []

    def switch_on(*arguments, **options):
        while players:
            players.pop().close()
        players.append(Player(*arguments, **options))
        return players[0]

    yield switch_on
    for player in players:
        player.close()


@pytest.fixture
def mnb(capsys):
    """Runs the command in this process. Gives its exit status and all that it printed."""
    from mnb.cli import main

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, "".join(capsys.readouterr())

    return run


@pytest.fixture
def labelled(monkeypatch):
    """Restarts a player's box, and collects what `adafruit_display_text` lays out from then on."""
    from adafruit_display_text.label import Label

    def labelled(player):
        words, lay_out = Written(), Label._update_text
        monkeypatch.setattr(Label, "_update_text", lambda *a: (words.append(a[1]), lay_out(*a)))
        player.cut()
        return words

    return labelled


class Written(list):
    """Text is laid out a few letters at a time."""

    def __contains__(self, text):
        return text in "".join(self)

    def has(self, *texts):
        return all(text in self for text in texts)
