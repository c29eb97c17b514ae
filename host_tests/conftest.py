import pytest
from hypothesis import settings

from mnb.sim import blinka
from player import Player

blinka.prepare()
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--redraw", action="store_true", help="make the baselines and docs/images again"
    )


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
    from adafruit_display_text.bitmap_label import Label

    def labelled(player):
        words, place = [], Label._place_text
        monkeypatch.setattr(Label, "_place_text", lambda *a: (words.append(a[2]), place(*a))[1])
        player.cut()
        return words

    return labelled
