"""Versions 1 to 3 knew no paces: a team's goal was 4 for each turn, or 2 with easy cards."""

from makenbreak.game.people import BEGINNER, FIRST_STEPS, SHARE
from makenbreak.game.rules import Game


def keep_goal(game: Game) -> None:
    for seat in game.seats:
        seat.share = SHARE * (2 if seat.level in (BEGINNER, FIRST_STEPS) else 4)
    for standing in game.now, game.before:
        if standing:
            standing.goal_so_far *= SHARE
