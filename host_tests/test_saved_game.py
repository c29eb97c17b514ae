"""Power cuts, on the whole box."""

import pytest

from decks import SAMPLES, extreme, packed, picture
from mnb.sim.boards import BOARDS

ONES = packed(picture(count=12))


@pytest.mark.parametrize("board", BOARDS)
def test_a_game_resumes_with_its_players_scores_and_remaining_cards(switch_on, board):
    player = switch_on(board, deck=ONES)
    player.set_up(players=3, mode="no_die")
    seen = []
    for turn in range(4):
        player.start_turn()
        seen += [*player.build(2), int(player["card"])]
        player.time_up()
        player.tap()
        before = player.line
        player.cut()
        assert player.line.startswith("screen=home players=3 mode=no_die resume=1")
        player.tap()
        assert player.line == before and sum(player.scores) == 2 * turn + 2
    assert sorted(seen) == list(range(1, 13))


def test_pulling_the_plug_keeps_the_roll_and_deals_fresh_cards(switch_on):
    player, positions, cards = switch_on(), set(), set()
    for _ in range(6):
        positions.add(player.start_turn())
        cards.add(tuple(player.build(2)))
        player.cut()
        assert player.scores == [0, 0]
    assert (len(positions), len(cards)) == (1, 6)


def test_the_roll_is_saved_before_the_die_tumbles(switch_on):
    positions = []
    for cut in False, True:
        player = switch_on(seed=5)
        player.tap()
        saved = bytes(player.box.nvm)
        if cut:
            player.tap()
            assert player.screen == "turn" and player.box.nvm != saved
            player.cut()
        positions.append(player.start_turn())
    assert positions[0] == positions[1]


def test_results_bonuses_and_corrections_survive(switch_on):
    player = switch_on(deck=packed(extreme("ten"), picture(count=2)))

    def resumes_at(line):
        assert player.line == line
        player.cut()
        player.tap()
        assert player.line == line
        player.wait(1500)

    player.start_turn()
    player.build(2)
    resumes_at("screen=bonus_ready player=1 round=1")
    player.tap()
    player.tap(after=600)
    resumes_at("screen=result player=1 round=1 cards=3 points=7")
    player.hold()
    player.choose("strike_bonus")
    resumes_at("screen=result player=1 round=1 cards=2 points=2")


def test_nothing_is_written_during_a_countdown_and_never_to_the_drive(switch_on):
    player = switch_on()
    files = sorted(path for path in player.box.drive.rglob("*") if "__pycache__" not in path.parts)
    player.start_turn()
    saved = bytes(player.box.nvm)
    player.build(2)
    player.hold()
    player.choose("take_back")
    assert player.box.nvm == saved
    player.time_up()
    assert player.box.nvm != saved
    assert files == sorted(p for p in player.box.drive.rglob("*") if "__pycache__" not in p.parts)


def test_a_save_from_another_deck_is_named_and_kept_for_when_that_deck_returns(switch_on):
    player = switch_on(deck=ONES)
    player.set_up(players=4)
    player.play_turn(2)
    nvm = player.box.nvm
    player = switch_on(nvm=nvm)
    assert player.line == "screen=error cause=save"
    player.tap()
    assert player.line == "screen=home players=4 mode=classic"
    assert switch_on(deck=ONES, nvm=nvm).scores == [2, 0, 0, 0]


@pytest.mark.parametrize("junk", [b"\0", b"another program's ", b"MNBS\x01\xa5"])
def test_another_programs_bytes_are_a_fresh_start(switch_on, junk):
    player = switch_on(deck=ONES, nvm=bytearray((junk * 4096)[:4096]))
    assert player.line == "screen=home players=2 mode=classic"
    player.play_turn(1)
    player.cut()
    assert player.scores == [1, 0]


@pytest.mark.parametrize("board", ["pico", "clue"])
def test_a_version_1_save_opens(switch_on, board):
    nvm = bytearray((SAMPLES / f"save-v1-{board}.bin").read_bytes())
    player = switch_on(board, deck=(SAMPLES / "deck-v1.bin").read_bytes(), nvm=nvm)
    assert player.line == "screen=home players=3 mode=fair resume=1 round=2 scores=7,2,7"
    assert player.start_turn() == 3  # a child
