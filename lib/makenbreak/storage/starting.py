"""Starts a new game."""

from makenbreak.game.modes import GOAL, Setup, faces_for
from makenbreak.game.pace import give_share
from makenbreak.game.rules import SEEDS, Game
from makenbreak.game.seating import part_animals
from makenbreak.storage.decks import use_deck

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.cards.deck import Deck
    from makenbreak.game.people import Person
    from makenbreak.storage.state import State


def left_out(setup: Setup, deck: "Deck") -> "Person | None":
    """A player for whom this deck has no card."""
    for person in setup.players:
        if not faces_for(deck, setup.mode, person.level, len(setup.players) > 1):
            return person
    return None


def start_game(state: "State", deck_name: str, deck: "Deck", goal: int = 0) -> None:
    """Without a `goal`, the mode's own applies."""
    if state.game and not state.playing:
        state.finished_game = state.game
    if state.finished_game and state.finished_game.deck_checksum != deck.checksum:
        state.finished_game = None
    state.game = state.waiting_game = None
    use_deck(state.shelf, deck_name, deck)
    if not state.same_evening:
        for person in state.people:
            person.wins_tonight = 0
    state.game = game = Game(state.setup, state.chance.below(SEEDS), state.chance.below(SEEDS))
    game.deal_from(state.shelf.pile, deck_name)
    state.has_new_game = True
    part_animals(state.setup.players)
    if game.mode.aim == GOAL:
        game.record = max([person.team_record for person in state.people])
        for seat in game.seats:
            give_share(game, seat, state.timer)
        game.goal_extra = goal - game.goal if goal else 0
