"""The box never crashes for want of memory."""

from dataclasses import replace

import pytest

from decks import ORIGINAL, packed, picture
from makenbreak.app import memory
from mnb.sim.boards import BOARDS

EIGHT = 'MNB_SECONDS = "4,5,6"\nMNB_PLAYERS = "A,B,C,D,E,F,G,H"'
ONES = packed(picture(count=80))


def board_for(seats, cards):
    room = memory.ROOM_TO_PLAY + memory.ROOM_A_SEAT * seats + memory.ROOM_A_CARD * cards
    return replace(BOARDS["pico"], room=room)


def has_traceback(player):
    return any("Traceback" in line for line in player.box.lines)


def test_too_many_seats_are_named_before_the_game_and_fewer_are_offered(switch_on):
    player = switch_on(board_for(3, 80), EIGHT, ONES)
    player.tap()
    assert player.line == "screen=error cause=memory" and "than 3" in player.box.lines[-1]
    player.tap()
    assert player["item"] == "3_players"
    player.tap()
    assert player["item"] == "back"
    player.choose("3_players", "grown_up", "grown_up", "grown_up")
    player.start_game()
    assert len(player.scores) == 3
    player.hold()
    player.choose("players", "join")
    assert player.line == "screen=error cause=memory"
    player.tap()
    assert player["item"] == "join"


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


def test_a_game_is_the_same_if_all_that_it_holds_is_moved_before_each_screen(switch_on):
    consoles, moves = [], []
    for is_moved in False, True:
        player = switch_on("clue", EIGHT)
        if is_moved:
            player.box.modules["makenbreak.app.memory"]._has_gap = lambda: moves.append(1)
        player.play_turn(2)
        player.hold()
        player.choose("players", "b", "level", "expert", "back", "back")
        player.start_turn()
        player.build(2)
        player.hold()
        player.choose("take_back")
        player.time_up()
        player.tap()
        consoles.append((player.box.lines, bytes(player.box.nvm)))
    assert consoles[0] == consoles[1] and len(moves) > 3
