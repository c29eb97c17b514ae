"""What can happen between two turns. docs/rules.md says why these rulings are fair."""

from makenbreak.game.people import MAX_PLAYERS, Person
from makenbreak.game.rules import OVER, TO_BUILD, TO_SCORE, Game
from makenbreak.game.turn import Turn


def reopen(game: Game) -> None:
    """Takes back the last turn, to be corrected; or a skip, or an early finish."""
    if game.before:
        if game.phase == OVER:
            game.count_wins(-1)
        game.now, game.before = game.before, None
        game.phase = TO_SCORE if game.turn.cards else TO_BUILD


def skip_turn(game: Game) -> None:
    game.turn = Turn(game.deck)
    game.end_turn()
    game.accept()


def finish_now(game: Game) -> None:
    """A round that some have not played does not count, unless it is the first."""
    now = game.now
    game.before, game.turn = now.copy(), Turn(game.deck)
    if not game.tie_break:
        if now.round > 1:
            now.scores = now.even_scores[:]
        game.keep_leaders()
    game.finish()


def can_join(game: Game) -> bool:
    return len(game.present) < game.mode.most_players and not game.tie_break


def join(game: Game, person: Person) -> None:
    """A latecomer starts level with the last of those who have had as many turns."""
    now = game.now
    if person not in game.people:
        _add_seat(game, person)
    seat = game.people.index(person)
    peers = [p for p in game.present if (p < now.player) == (seat < now.player)] or game.present
    for scores, others in (now.scores, peers), (now.even_scores, game.present):
        scores[seat] = max(scores[seat], min([scores[other] for other in others]))
    game.levels[seat], game.children[seat] = person.level, person.child
    game.present = sorted(game.present + [seat])
    now.contenders, game.before = game.present[:], None


def can_leave(game: Game) -> bool:
    return len(game.present) > game.mode.fewest_players


def leave(game: Game, seat: int) -> None:
    """The seat and its score wait, in case the player comes back."""
    now = game.now
    was_playing = seat == now.player
    if was_playing:
        game.turn = Turn(game.deck)
        game.end_turn()
    game.present.remove(seat)
    now.contenders = [player for player in now.contenders if player != seat]
    game.phase, game.before = TO_BUILD, None
    if len(now.contenders) == 1:
        now.player = now.contenders[0]
        game.finish()
    elif was_playing:
        game.pass_on()


def _add_seat(game: Game, person: Person) -> None:
    now = game.now
    if len(game.people) < MAX_PLAYERS:
        game.people.append(person)
        game.children.append(False)
        for numbers in game.levels, now.scores, now.tie_scores, now.even_scores:
            numbers.append(0)
        return
    seat = max([seat for seat in range(MAX_PLAYERS) if seat not in game.present])
    game.people[seat], now.scores[seat], now.even_scores[seat] = person, 0, 0
    if now.fastest_player == seat:
        now.fastest_tenths = 0
