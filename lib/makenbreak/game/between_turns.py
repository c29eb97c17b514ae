"""What can happen between two turns. docs/rules.md says why these rulings are fair."""

from makenbreak.game.people import Person, Seat
from makenbreak.game.rules import OVER, TO_BUILD, TO_SCORE, Game
from makenbreak.game.scoring import accept, count_wins, finish, keep_leaders, pass_on, unlearn


def reopen(game: Game) -> None:
    """Takes back the last turn, to be corrected; or a skip, or an early finish."""
    if game.before:
        if game.phase == OVER:
            count_wins(game, -1)
        game.now, game.before = game.before, None
        game.phase = TO_SCORE if game.turn.cards else TO_BUILD
        if game.turn.cards:
            unlearn(game)


def skip_turn(game: Game) -> None:
    game.clear_turn()
    accept(game)


def finish_now(game: Game) -> None:
    """Between rivals, a round that some have not played does not count, unless it is the first."""
    now = game.now
    game.before = now.copy()
    game.clear_turn()
    if not game.tie_break:
        if now.round > 1 and not game.goal:
            now.scores = now.even_scores[:]
        keep_leaders(game)
    finish(game)


def join(game: Game, person: Person) -> None:
    """Somebody who comes back has their old seat and score."""
    people = [seat.person for seat in game.seats]
    if person in people:
        seat = game.seats[people.index(person)]
        seat.child, seat.level, seat.time = person.child, person.level, person.time
        seat.present = True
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
    for scores, others in (now.scores, peers), (now.even_scores, present):
        scores.append(min([scores[other] for other in others]) if are_rivals else 0)
    now.tie_scores.append(0)
    game.seats.append(Seat(person))
