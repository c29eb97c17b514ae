"""Random presses and power cuts on the whole box, checking what must always hold."""

from random import Random

from decks import reader
from makenbreak.cards.deck import PASS_LEFT
from makenbreak.game.pile import Chance
from makenbreak.game.turn import BUILT
from makenbreak.storage.journal import BANK, Journal
from makenbreak.storage.memory import Memory
from mnb.script import press
from mnb.sim.boards import BOARDS
from player import Player

DECK = reader()


def saved(player):
    return Memory(Journal(player.box.nvm, lambda: bytearray(BANK)), DECK, Chance(0), 2).game


def random_game(seed):
    """Plays until somebody has won. Returns how many presses that took."""
    luck = Random(seed)
    player = Player(luck.choice(sorted(BOARDS)), 'MNB_SECONDS = "2,3,4"', seed=seed)
    box = player.box
    try:
        box.shortest_sleep_ms, box.wrap_after_ms = 20, luck.randrange(20_000)  # within any game
        mode = luck.choice(["classic", "no_die", "fair", "solo", "architect"])
        player.set_up(luck.choice([3, 3, 4, 8]) if mode != "solo" and seed % 4 == 0 else None, mode)
        player.cut()
        last_save = None
        for presses in range(20_000):
            if player.screen == "winner":
                return presses
            _act(player, luck)
            assert box.running and player.screen != "error", box.lines[-20:]
            if box.nvm != last_save:
                last_save = bytes(box.nvm)
                _check_the_books(saved(player))
        raise AssertionError(f"no way on from {player.line}")
    finally:
        player.close()


def _act(player, luck):
    in_menu = "item=" in player.line
    chance = luck.random()
    if chance < 0.003:
        before = saved(player)
        player.cut()
        if before:
            assert player.scores == before.now.scores
    elif in_menu and player["item"] in ("end_game", "new_game") and chance < 0.95:
        player.tap()
    elif chance < (0.5 if in_menu else 0.05):
        player.hold()
    else:
        press(player.box, luck.choice([5, 30, 80, 80, 200, 550]))
        player.wait(luck.choice([5, 25, 300, 600, 600, 1500]))


def _check_the_books(game):
    if not game:
        return
    turn = game.turn
    assert len(set(turn.cards)) == len(turn.cards), "a card was dealt twice"
    assert not any(map(game.pile.holds, turn.cards)), "a card is in hand and in the pile"
    if game.before and game.before.round <= game.mode.rounds:
        built = [card for card, mark in zip(turn.cards, turn.marks, strict=True) if mark == BUILT]
        shares = [2 if game.mode.presser_scores or DECK.kind(c) == PASS_LEFT else 1 for c in built]
        due = sum(DECK.points(card) * share for card, share in zip(built, shares, strict=True))
        assert sum(game.now.scores) - sum(game.before.scores) == due
