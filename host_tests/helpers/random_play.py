"""Random presses and power cuts on the whole box, checking what must always hold."""

from random import Random

from makenbreak.cards.deck import PASS_LEFT
from makenbreak.game.modes import MODES
from makenbreak.game.rules import OVER
from makenbreak.game.turn import BUILT
from mnb.script import press
from mnb.sim.boards import BOARDS
from player import Player

DESTRUCTIVE = ("end_game", "new_game")
WANDERING = 150  # presses in the home screen's menus, before the game


def random_game(seed):
    """Plays until somebody has won. Returns how many presses that took."""
    luck = Random(seed)
    player = Player(luck.choice(sorted(BOARDS)), 'MNB_SECONDS = "2,3,4"', seed=seed)
    box = player.box
    try:
        box.shortest_sleep_ms, box.wrap_after_ms = 20, luck.randrange(20_000)  # within any game
        mode = luck.choice(MODES).name
        player.set_up(luck.choice([3, 3, 4, 8]) if mode != "solo" and seed % 4 == 0 else None, mode)
        player.cut()
        _wander(player, luck)
        player.cut()
        last_save = None
        for presses in range(20_000):
            if player.screen == "winner":
                return presses
            _act(player, luck)
            healthy = player.screen != "error" or player["cause"] == "deck_empty"
            assert box.running and healthy, box.lines[-20:]
            if box.nvm != last_save:
                last_save = bytes(box.nvm)
                _check_the_books(player.saved())
        raise AssertionError(f"no way on from {player.line}")
    finally:
        player.close()


def _wander(player, luck):
    """Through the set-up, the people and the spelling of names."""
    player.hold()
    player.choose(
        "players_&", *luck.choice([[], ["who_plays"], ["who_plays", "new_person", "spell"]])
    )
    for _ in range(WANDERING):
        if player.screen in ("turn", "home"):
            return
        player.hold() if luck.random() < 0.4 else player.tap()
        assert player.screen != "error" or player["cause"] == "deck_empty", player.box.lines[-20:]


def _act(player, luck):
    in_menu = "item=" in player.line
    chance = luck.random()
    if chance < 0.003:
        before = player.saved().game
        player.cut()
        if before and before.phase != OVER:
            assert player.scores == before.now.scores
    elif in_menu and player["item"] in DESTRUCTIVE and chance < 0.95:
        player.tap()
    elif chance < (0.5 if in_menu else 0.05):
        player.hold()
    else:
        press(player.box, luck.choice([5, 30, 80, 80, 200, 550]))
        player.wait(luck.choice([5, 25, 300, 600, 600, 1500]))


def _check_the_books(memory):
    game = memory.game
    if not game:
        return
    turn = game.turn
    assert len(set(turn.cards)) == len(turn.cards), "a card was dealt twice"
    assert all(memory.pile.seen[c >> 1] >> c % 2 * 4 & 7 for c in turn.cards), "a card is unseen"
    assert all(person in memory.people for person in game.people + memory.setup.seats)
    if game.before and game.before.round <= game.last_round and turn.cards:
        built = [card for card, mark in zip(turn.cards, turn.marks, strict=True) if mark == BUILT]
        shares = [2 if game.mode.partner or game.deck.kind(c) == PASS_LEFT else 1 for c in built]
        due = sum(game.deck.points(card) * share for card, share in zip(built, shares, strict=True))
        assert sum(game.now.scores) - sum(game.before.scores) == due
