"""Model families play by the real rules. Run it with .venv's Python and -P. No child was timed."""

import sys
from collections import Counter
from contextlib import chdir
from random import Random

from makenbreak.cards.deck import ONE_HAND, PASS_LEFT, PICTURE, TEN, TILTED, Card
from makenbreak.game.even import allowance, usual_seconds
from makenbreak.game.modes import GOAL, LEFT, MODES, Mode
from makenbreak.game.people import CHILD, GROWN_UP, SMALL_CHILD
from makenbreak.game.pile import Chance
from makenbreak.game.quick_setup import pick_by_age, take_seats
from makenbreak.game.rules import BONUS_POSITION, Game
from makenbreak.game.scoring import accept, winners_of
from makenbreak.game.turn import WAITING
from makenbreak.storage.decks import open_deck
from makenbreak.storage.starting import start_game
from makenbreak.storage.state import State
from makenbreak.ui.pictograms import NUMERALS
from mnb.files import SHIPPED

# Seconds a block at age 5, at age 10, and for the two grown-ups.
FAMILIES = (9, 4.5, 3), (12, 5, 3.5), (6, 3.5, 3), (7, 3, 3), (14, 6, 4.5)
AGES = [SMALL_CHILD, CHILD, GROWN_UP, GROWN_UP]
EFFORT = {PICTURE: 1, TILTED: 1.3, ONE_HAND: 1.1}  # and 0.6 for other extreme cards
GAMES = 4
TOGETHER = next(mode for mode in MODES if mode.aim == GOAL)


def seconds_for(card: Card, speed: float, luck: Random) -> float:
    blocks = len(card.pieces) or int(NUMERALS[card.kind])
    return (2 + speed * blocks * EFFORT.get(card.kind, 0.6)) * luck.lognormvariate(0, 0.3)


def play_turn(game: Game, timer: list[int], speeds: list[float], luck: Random) -> None:
    seconds, times = allowance(game, game.builder, timer, game.position())
    game.start_turn(1000 * seconds, times)
    turn, left, speed = game.turn, float(seconds), speeds[game.now.player]
    while turn.open_card is not None:
        card = game.deck.card(turn.open_card)
        builder = game.neighbour(LEFT) if card.kind == PASS_LEFT else game.now.player
        left -= seconds_for(card, speeds[builder], luck)
        if left < 0:
            break
        turn.built(int(1000 * left))
        turn.deal(int(1000 * left))
    game.end_turn()
    while WAITING in turn.marks:
        limit = usual_seconds(game, game.builder, timer, BONUS_POSITION)
        turn.settle_bonus(seconds_for(Card(TEN, 5, []), speed, luck) <= limit)
    accept(game)


def evenings(family: tuple[float, ...], mode: Mode, count: int) -> list[Counter[int]]:
    """For each game of an evening, how often each seat won it. Every evening has a new box."""
    wins, speeds, luck = [Counter[int]() for _ in range(GAMES)], [*family, family[-1]], Random(1)
    with chdir(SHIPPED):
        deck = open_deck("deck.bin")
    for _ in range(count):
        state = State(Chance(luck.getrandbits(32)), lambda: None)
        state.setup.seats, state.setup.mode = pick_by_age([], [], AGES), mode
        take_seats(state.people, state.setup.seats, AGES)
        for winners in wins:
            start_game(state, "deck.bin", deck)
            assert state.game
            while state.playing:
                play_turn(state.game, state.timer, speeds, luck)
            winners.update(winners_of(state.game))
    return wins


def main(count: int) -> None:
    print("Seconds a block | Wins in games 2 to 4, % | Age 5 in game 1, % | Together, %")
    for family in FAMILIES:
        first, *later = evenings(family, MODES[0], count)
        wins = sum(later, Counter[int]())
        shares = ", ".join(f"{100 * wins[seat] / wins.total():.0f}" for seat in range(len(AGES)))
        team = sum(game[0] for game in evenings(family, TOGETHER, count)[1:]) / (GAMES - 1)
        print(f"{family} | {shares} | {100 * first[0] / count:.0f} | {100 * team / count:.0f}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 300)
