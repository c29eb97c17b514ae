"""What moves, and what motion must never do."""

import numpy as np
import pytest

from decks import packed, picture

ONES = packed(picture(count=30))
ONE_ROUND = 'MNB_SECONDS = "9,9,9"\nMNB_ROUNDS = 1\n'


def frames(player, ms=3000, area=None):
    seen = []
    for _ in range(ms // 50):
        player.wait(50)
        image = player.box.image().crop(area).tobytes()
        seen += [image] * (image not in seen[-1:])
    return seen


def moments(player):
    """Stops at the first frame of each moment that moves."""
    yield "home"
    player.tap()
    yield "turn"
    player.tap()
    yield "ready"
    player.tap(after=250)
    player.build(3)
    player.hold()
    player.choose("end_turn")
    yield "result"
    player.tap(after=1500)
    yield "scores"
    player.start_turn()
    player.end_turn()
    player.tap()
    yield "winner"


@pytest.mark.usually(board=["pico"])
@pytest.mark.parametrize("board", ["pico", "pybadge"])
def test_each_moment_moves_and_is_still_within_three_seconds(switch_on, board):
    player = switch_on(board, ONE_ROUND, ONES)
    for moment in moments(player):
        assert len(frames(player)) >= 3, moment
        writes = player.box.circuit.panel.writes
        player.wait(1000)
        assert player.box.circuit.panel.writes == writes, moment


def test_a_press_during_motion_does_what_it_would_do_afterwards(switch_on):
    consoles = []
    for patience in 0, 3000:
        player = switch_on(settings=ONE_ROUND, deck=ONES)
        for _ in moments(player):
            player.wait(patience)
        consoles.append([line.partition(" card=")[0] for line in player.box.lines])
    assert consoles[0] == consoles[1]


def test_points_pop_up_beside_the_card_and_never_over_it(switch_on):
    player = switch_on(settings=ONE_ROUND, deck=ONES)
    player.start_turn()
    player.build(1)
    assert len(frames(player, 2000, (0, 0, 256, 210))) == 1
    player.build(1)
    assert len(frames(player, 2000, (256, 72, 320, 138))) >= 3


@pytest.mark.parametrize("switches", [["sound_on"], ["sound_on", "sound_off"]])
def test_motion_is_silent_when_the_sound_is_quiet_or_off(switch_on, switches):
    player = switch_on(settings=ONE_ROUND, deck=ONES)
    player.hold()
    player.choose(*switches)
    player.cut()
    player.box.tones.clear()
    for _ in moments(player):
        player.watch()
    assert {hertz for _, hertz in player.box.tones} <= {0, 1760}  # a tick of the clock


def test_each_person_has_a_tune_of_their_own(switch_on):
    player, tunes = switch_on(settings='MNB_PLAYERS = "A,B,C,D,E,F,G,H"'), set()
    player.tap()
    for _ in range(8):
        player.watch()
        tunes.add(tuple(hertz for _, hertz in player.box.tones[-4:]))
        player.hold()
        player.choose("skip_turn")
    assert len(tunes) == 8


def test_nothing_built_shows_no_red(switch_on):
    player = switch_on(deck=ONES)
    player.start_turn()
    player.until("result")
    rings = []
    for _ in range(30):
        player.wait(50)
        rings.append(player.box.circuit.ring[0])
    red, green, blue = np.array(player.box.image(), int).T
    assert not ((red > 200) & (green < 70)).any() and not any(r and not g for r, g, _ in rings)


def test_a_bar_is_as_long_as_its_score(switch_on):
    player = switch_on(settings='MNB_SECONDS = "9,9,9"', deck=ONES)
    for cards in 10, 5:
        player.play_turn(cards, early=True)
    player.watch()
    sheet = np.array(player.box.image(), int)[90:208]
    colours = (0xFF, 0x90, 0x20), (0x38, 0xC8, 0xFF)
    first, second = ((np.abs(sheet - c).max(axis=2) <= 8).sum(axis=1).max() for c in colours)
    assert first == pytest.approx(2 * second, abs=2)


def test_the_die_is_never_wiped_while_it_rolls(switch_on):
    player, whites = switch_on(), []
    player.tap()
    player.tap()
    for _ in range(150):
        player.wait(3)  # so that it is also seen in mid-drawing
        colours = player.box.image().crop((0, 40, 320, 150)).getcolors()
        whites.append(sum(count for count, colour in colours if colour == (255, 255, 255)))
    assert min(whites) > 5000 and len(set(whites)) > 3
