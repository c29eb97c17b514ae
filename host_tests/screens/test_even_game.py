"""The box learns, any game is near, and everybody gets something at the end."""

import subprocess
import sys

import pytest

from decks import ROOT, SHIPPED, packed, picture, reader
from makenbreak.game.modes import MODES

FAMILY = 'MNB_PLAYERS = "Mia,Ben,Mum,Dad"\n'
ONES = packed(picture(1, 60))


def quick_start(player, *ages, start=True):
    player.hold()
    player.choose("quick_setup", f"{len(ages)}_players", *ages)
    if start:
        player.start_game()


def table(player):
    return [person.name or person.animal for person in player.saved().setup.seats]


def help_given(player, cards):
    """Plays the child's turn and a grown-up's. Gives the child's seconds, times their factor."""
    player.tap()
    given = int(player["seconds"]) * (int(player["times"]) if "times=" in player.line else 1)
    player.tap(after=250)
    player.build(cards)
    player.end_turn()
    player.tap()
    player.play_turn(4, early=True)
    return given


@pytest.fixture
def mia(switch_on):
    player = switch_on(settings='MNB_PLAYERS = "Mia,Papa"\n', deck=ONES)
    quick_start(player, "small_child", "grown_up")
    return player


def test_a_slow_childs_cards_count_double_and_the_help_shrinks_through_a_cut(mia, labelled):
    mia.tap()
    assert mia.line == "screen=ready player=1 round=1 position=3 seconds=69 times=2"
    mia.tap(after=250)
    mia.build(9)
    mia.end_turn()
    assert (mia["cards"], mia["points"]) == ("9", "18")
    mia.tap()
    words = labelled(mia)  # which cuts the power
    mia.tap()
    mia.play_turn(4, early=True)
    mia.tap()
    mia.watch()
    assert "times" not in mia.line and int(mia["seconds"]) < 60
    assert "You need less help now!" in words


def test_one_empty_turn_changes_the_help_by_less_than_half(mia):
    before, after = help_given(mia, 0), help_given(mia, 0)
    assert before < after < 1.5 * before


def test_a_corrected_turn_counts_as_corrected(mia, switch_on):
    mia.play_turn(4, early=True)
    mia.cut()
    mia.tap()
    mia.hold()
    mia.choose("correct_last_turn", "strike_card")
    mia.tap()
    corrected = mia.saved().people[0]
    other = switch_on(settings='MNB_PLAYERS = "Mia,Papa"\n', deck=ONES)
    quick_start(other, "small_child", "grown_up")
    other.play_turn(3, early=True)
    assert vars(other.saved().people[0]) == vars(corrected) and corrected.recent_points


def test_cards_that_are_too_easy_bring_an_offer_and_nothing_changes_by_itself(mia):
    for _ in range(5):
        help_given(mia, 12)
    mia.until("awards")

    assert mia.saved().people[0].level == 3
    mia.hold()
    mia.choose("next_level_beginner")
    assert mia.saved().people[0].level == 0 and mia["item"] == "back"


def test_each_award_is_true_and_personal_bests_are_kept(switch_on):
    player, given = switch_on(settings="MNB_ROUNDS = 1\n", deck=ONES), []
    for cards in (3, 0), (2, 1), (4, 2), (5, 3), (1, 0):
        player.tap()
        for count in cards:
            player.play_turn(count, early=True)
        player.until("awards")
        given.append(player["awards"].split(","))
        player.cut()
    assert given[0] == ["fastest_card", "took_part"]
    assert given[2] == given[3] == ["personal_best"] * 2 and "personal_best" not in given[4]
    assert [(p.best, p.last) for p in player.saved().people] == [(5, 1), (3, 0)]


def test_togethers_goal_follows_the_paces_and_its_record_is_kept(switch_on):
    player, goals = switch_on(settings="MNB_ROUNDS = 2\n", deck=ONES), []
    for _ in range(2):
        player.hold()
        player.choose("games", "together")
        goals.append(int(player["goal"]))
        for _ in range(4):
            player.play_turn(9, early=True)
        player.cut()
    assert goals[0] == 16 and 24 < goals[1] < 36
    assert {person.team_record for person in player.saved().people} == {36}


@pytest.mark.parametrize(
    ("names", "ages", "seated"),
    [
        (FAMILY, "small_child child grown_up grown_up grown_up", ["Mia", "Ben", "Mum", "Dad", 5]),
        ('MNB_PLAYERS = "Mia,Tom,Papa"', "small_child grown_up", ["Mia", "Papa"]),
        ('MNB_PLAYERS = "Mum,Dad"', "small_child grown_up grown_up", [3, "Mum", "Dad"]),
    ],
)
def test_quick_start_seats_the_family_before_any_guest(switch_on, names, ages, seated):
    player = switch_on(settings=names)
    for _ in range(2):
        quick_start(player, *ages.split())
        assert table(player) == seated
        player.cut()


def test_quick_start_swaps_within_16_presses_and_changes_nothing_if_abandoned(switch_on):
    player = switch_on(settings='MNB_PLAYERS = "Mia,Tom,Ben,Mum,Dad"')
    ages = "small_child", "child", "grown_up", "grown_up"
    player.play_turn(1, early=True)
    before = [vars(person) for person in player.saved().people]
    player.cut()
    quick_start(player, *ages, start=False)
    player.choose("tom", "ben", "new_game")
    player.choose("back", "back")
    assert [vars(person) for person in player.saved().people] == before
    player = switch_on(settings='MNB_PLAYERS = "Mia,Tom,Ben,Mum,Dad"')
    quick_start(player, *ages, start=False)
    player.choose("tom", "ben", "new_game")
    assert table(player) == ["Mia", "Ben", "Mum", "Dad"] and player.presses <= 16


def test_a_guest_is_asked_their_age_and_gets_an_animal_of_their_own(switch_on):
    player = switch_on(settings=FAMILY)
    player.tap()
    player.hold()
    player.choose("players", "join", "new_person", "small_child")
    seats = player.saved().game.seats
    assert (seats[4].level, seats[4].time, player.presses) == (3, 3, 8)
    assert len({seat.person.shown_animal for seat in seats}) == 5


@pytest.mark.parametrize("mode", MODES, ids=lambda mode: mode.name)
def test_any_game_starts_within_twelve_presses(switch_on, mode):
    player = switch_on(settings=FAMILY)
    player.hold()
    player.choose("games", mode.name, *["dad"] * (mode.most_players == 1))
    assert player.screen in ("turn", "build") and player.presses <= 12
    saved = player.saved()
    assert table(player) == ["Mia", "Ben", "Mum", "Dad"]
    if mode.keeps_score:
        assert (saved.game.mode, saved.game.seats[-1].person.name) == (mode, "Dad")


@pytest.mark.parametrize("deck", ["classic", "figures", "first-steps", "original", "tower"])
def test_another_deck_takes_twelve_presses_at_most(switch_on, deck):
    player = switch_on()
    player.hold()
    player.choose("deck", f"deck_{deck}")
    assert player.presses <= 11 and player.saved().preferences.deck == f"{deck}.bin"


@pytest.mark.parametrize("in_turn", [False, True])
def test_muting_takes_six_presses_at_most(switch_on, in_turn):
    player = switch_on(settings="")
    if in_turn:
        player.start_turn()
        player.build(1)
    player.presses = 0
    player.hold()
    player.choose("sound_on")
    assert player["item"] == "sound_off" and player.presses <= 6


def test_in_pairs_both_have_a_block_and_describing_uses_the_lower_level(switch_on):
    player, deck = switch_on(settings=FAMILY + 'MNB_SECONDS = "60,60,60"'), reader(SHIPPED)
    player.set_up(mode="pairs")
    player.start_turn()
    for card in player.build(60):
        assert {piece[0] % 2 for piece in deck.card(card - 1).pieces} == {0, 1}
    player = switch_on(settings=FAMILY)
    player.set_up(mode="architect")
    quick_start(player, "small_child", "grown_up", "grown_up")
    player.play_turn(0, early=True)
    player.tap()
    assert int(player["seconds"]) == 2 * (20 + 10 * int(player["position"]))
    player.tap(after=250)
    assert max(len(deck.card(card - 1).pieces) for card in player.build(20)) <= 4


def test_the_model_families_all_win_sometimes():
    command = [sys.executable, "-P", ROOT / "tools/benchmarks/families.py", "20"]
    for line in subprocess.check_output(command, text=True).splitlines()[1:]:
        assert all(5 <= int(share) <= 50 for share in line.split("|")[1].split(","))
