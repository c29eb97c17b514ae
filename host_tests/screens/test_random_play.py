"""MNB_SOAK=1000 plays that many games."""

import os

import pytest

from random_play import random_game


@pytest.mark.parametrize("seed", range(int(os.environ.get("MNB_SOAK", 27))))
def test_random_presses_reach_a_winner_with_cards_and_points_conserved(seed):
    assert random_game(seed) > 0
