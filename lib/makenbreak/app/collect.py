"""Puts a turn's figures into the albums before its result, as the game may yet be dropped."""

from __future__ import annotations

from makenbreak.game.album import A_PAGE, figure_of, has_page_of, stick_in
from makenbreak.game.modes import OUTLINE
from makenbreak.game.turn import BUILT, PLACES, WAITING
from makenbreak.screens.routes import BONUS_READY, RESULT, go

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from makenbreak.cards.deck import Deck
    from makenbreak.game.people import Person
    from makenbreak.game.rules import Game
    from makenbreak.screens.routes import Route
    from makenbreak.storage.state import State

# A turn's news are (figure × KINDS + kind) × PLACES + the place of the card.
KINDS = 4
BUILDERS, PARTNERS, STAR = range(3)


def collect(state: State, most_seats: Callable[[int], int]) -> Route:
    """Leads to what follows a countdown."""
    game, full_page = state.game, 0
    assert game
    if game.turn.news or any(game.deck.card(card).name for card in game.turn.cards):
        from makenbreak.storage.decks import open_figures  # most turns have no figure

        if figures := open_figures(state.shelf):
            _update(game, figures, state.people)
    if WAITING in game.turn.marks:
        return go(BONUS_READY)
    for news in game.turn.news:
        figure, kind = divmod(news // PLACES, KINDS)
        if kind == BUILDERS and has_page_of(game.builder.person, figure):
            full_page = figure // A_PAGE + 1
    return go(RESULT, full_page=full_page)


def _update(game: Game, figures: Deck, people: list[Person]) -> None:
    """Makes the albums agree with the turn's cards, however often those are corrected."""
    turn, mode, builders = game.turn, game.mode, [game.builder.person]
    if mode.shares_blocks:
        builders.append(game.seats[game.neighbour(mode.partner)].person)
    for news in turn.news:
        figure, kind = divmod(news // PLACES, KINDS)
        person = builders[-(kind == PARTNERS)]
        if kind == STAR:
            person.stars &= ~(1 << figure)
        else:
            person.figures &= ~(1 << figure)
        person.latest *= person.latest != figure + 1
    turn.news, is_star = [], mode.view(game.builder.level) is OUTLINE
    kinds = [PARTNERS] * mode.shares_blocks + [BUILDERS] + [STAR] * is_star
    for at, card in enumerate(turn.cards):
        found = figure_of(game.deck.card(card), game.deck, figures)
        if found is None or turn.marks[at] != BUILT:
            continue
        for kind in kinds:
            if stick_in(people, builders[-(kind == PARTNERS)], found, kind == STAR):
                turn.news.append((found * KINDS + kind) * PLACES + at)
