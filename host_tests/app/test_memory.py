"""The box never crashes for want of memory."""

from dataclasses import replace

import pytest

from decks import ORIGINAL, packed, picture
from makenbreak.app import memory
from mnb.sim.boards import BOARDS

EIGHT = 'MNB_SECONDS = "4,5,6"\nMNB_PLAYERS = "A,B,C,D,E,F,G,H"'
ONES = packed(picture(count=80))


def board_for(seats, cards):
    free = memory.BYTES_TO_PLAY + memory.BYTES_A_SEAT * seats + memory.BYTES_A_CARD * cards
    return replace(BOARDS["pico"], free_bytes=free)


def has_traceback(player):
    return any("Traceback" in line for line in player.box.lines)


def test_too_many_seats_are_named_before_the_game_and_fewer_are_offered(switch_on):
    player = switch_on(board_for(3, 80), EIGHT, ONES)
    player.tap()
    assert player.line == "screen=error cause=memory" and "than 3" in player.box.lines[-1]
    player.tap()
    player.choose("d", "e", "f", "g", "h", "new_game", *["grown_up"] * 3)
    assert len(player.scores) == 3
    player.hold()
    player.choose("players", "join", "d")
    assert player.line == "screen=error cause=memory"
    player.tap()
    assert player["item"] == "d"


def test_a_deck_that_is_too_large_is_named_and_a_smaller_one_is_offered(switch_on):
    files = {"deck/original.bin": ORIGINAL}
    player = switch_on(board_for(8, 80), EIGHT, packed(picture(count=2048)), files=files)
    player.tap()
    assert player.line == "screen=error cause=memory" and "smaller" in player.box.lines[-1]
    player.tap()
    player.choose("deck_original")
    assert player.screen == "turn" and len(player.scores) == 8


def test_a_board_with_no_room_for_any_game_gives_advice(switch_on):
    player = switch_on(board_for(0, 80))
    assert player.line == "screen=error cause=memory" and "mnb install" in player.box.lines[-1]
    assert not has_traceback(player)


@pytest.mark.parametrize("file", ["lib/makenbreak/ui/page.py", "boards/pico.py"])
def test_running_out_while_starting_gives_advice(switch_on, file):
    player = switch_on(files={file: b"raise MemoryError('raspberry_pi_pico')"})
    assert player.line == "screen=error cause=memory" and "mnb install" in player.box.lines[-1]
    assert not has_traceback(player)


@pytest.mark.parametrize(("failures", "screen"), [(1, "build"), (2, "error")])
def test_a_drawing_that_finds_no_room_is_drawn_again_once(switch_on, failures, screen):
    def fill(*arguments):
        if left:
            raise left.pop()
        plain(*arguments)

    player, left = switch_on(settings='MNB_SECONDS = "9,9,9"', deck=ONES), [MemoryError] * failures
    player.play_turn(2, early=True)
    player.start_turn()
    canvas = player.box.modules["makenbreak.ui.canvas"].Canvas
    plain, canvas.repeat = canvas.repeat, fill
    player.build(1)
    assert player.screen == screen and not has_traceback(player)
    if screen == "build":
        player.time_up()
        assert player["cards"] == "1"
    else:
        assert player["cause"] == "memory"
        player.tap()
        player.until("home")
        assert player.scores == [2, 0]


@pytest.mark.parametrize("error", ["MemoryError", "OSError"])
def test_a_failure_while_loading_ahead_is_no_error(switch_on, error):
    player = switch_on(deck=ONES, files={"lib/makenbreak/ui/tilted.py": f"raise {error}".encode()})
    player.play_turn(2)
    assert [line.split()[0] for line in player.box.lines].count("screen=ready") == 1
    assert player.scores == [2, 0] and not any("error" in line for line in player.box.lines)


@pytest.mark.parametrize("board", ["pico", "clue"])
def test_a_result_that_finds_no_room_is_still_saved_and_shown(switch_on, board):
    def open_once_more(*arguments):
        screen.open = plain
        raise MemoryError

    player = switch_on(board, deck=ONES)
    player.start_turn()
    player.build(2)
    screen = player.box.modules["makenbreak.screens"].Screen
    plain, screen.open = screen.open, open_once_more
    player.time_up()
    assert player["cards"] == "2" and player.saved().game.turn.points() == 2
