"""What can happen between two turns. docs/rules.md says why these rulings are fair."""

from makenbreak.game.aims import drops_a_round
from makenbreak.game.people import Person, Seat
from makenbreak.game.rules import COLUMNS, OVER, TO_BUILD, TO_SCORE, Game
from makenbreak.game.scoring import accept, finish, keep_leaders, pass_on


def reopen(game: Game) -> None:
    """Takes back the last turn, to be corrected; or a skip, or an early finish."""
    if game.before:
        if game.phase == OVER:
            from makenbreak.game.results import take_results_back

            take_results_back(game)
        game.now, game.before = game.before, None
        game.phase = TO_SCORE if game.turn.cards else TO_BUILD


def skip_turn(game: Game) -> None:
    game.clear_turn()
    accept(game)


def finish_now(game: Game) -> None:
    now = game.now
    game.before = now.copy()
    game.clear_turn()
    if drops_a_round(game):
        now.scores = now.even_scores[:]
    if not game.tie_break:
        keep_leaders(game)
    finish(game)


def join(game: Game, person: Person) -> None:
    """Somebody who comes back has their old seat and score."""
    people = [seat.person for seat in game.seats]
    if person in people:
        game.seats[people.index(person)].sit_down()
    else:
        _add_seat(game, person)
    game.now.contenders, game.before = game.present, None


def leave(game: Game, player: int) -> None:
    """The seat and its score wait, in case the player comes back."""
    now = game.now
    game.seats[player].present, game.before = False, None
    now.contenders = [other for other in now.contenders if other != player]
    if game.tie_break and len(now.contenders) == 1:
        now.player = now.contenders[0]
        finish(game)
    elif player == now.player:
        pass_on(game)


def _add_seat(game: Game, person: Person) -> None:
    """A latecomer starts level with the last of those who have had as many turns."""
    now, present, are_rivals = game.now, game.present, not game.goal
    peers = [player for player in present if player >= now.player]
    for column in COLUMNS:
        getattr(now, column).append(0)
    for scores, others in ((now.scores, peers), (now.even_scores, present)) if are_rivals else ():
        scores[-1] = min([scores[other] for other in others])
    game.seats.append(Seat(person))
