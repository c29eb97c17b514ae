"""MNB_SOAK=1000 plays that many games."""

import os

import pytest

from random_play import random_game

SEEDS = range(int(os.environ.get("MNB_SOAK", 27)))


@pytest.mark.usually(seed=SEEDS if "MNB_SOAK" in os.environ else [1, 3, 16])
@pytest.mark.parametrize("seed", SEEDS)
def test_random_presses_reach_a_winner_with_cards_and_points_conserved(seed):
    assert random_game(seed) > 0
