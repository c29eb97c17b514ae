"""Scores a turn, passes it on, and ends the game."""

from makenbreak.game.modes import GOAL, RECORD, faces_for
from makenbreak.game.pace import learn
from makenbreak.game.rules import OVER, TO_BUILD, Game
from makenbreak.game.turn import BUILT


def accept(game: Game) -> None:
    now, turn = game.now, game.turn
    game.before = now.copy()
    for player, points in game.gains():
        game.tally[player] += points
    now.goal_so_far += game.builder.share * (game.mode.aim == GOAL)
    _learn_from_turn(game)
    faster = 0 < turn.fastest_tenths < (now.fastest_tenths or 0xFFFF)
    if faster and turn.marks[turn.fastest_place] == BUILT:
        now.fastest_player, now.fastest_tenths = now.player, turn.fastest_tenths
    game.phase = TO_BUILD
    pass_on(game)


def _learn_from_turn(game: Game) -> None:
    seat, person, turn, mode = game.builder, game.builder.person, game.turn, game.mode
    game.unlearnt = [person.recent_points, person.recent_seconds, seat.best_turn, seat.hardest]
    # A skipped turn has no seconds. Help from a partner, or a puzzle, says nothing of a pace.
    if turn.seconds and turn.cards and not mode.partner and mode.time_factor == 1:
        learn(seat, turn.points(), turn.seconds)
    seat.best_turn = max(seat.best_turn, turn.points() * turn.times)
    for at, card in enumerate(turn.cards):
        if turn.marks[at] == BUILT:
            seat.hardest = max(seat.hardest, len(game.deck.card(card).pieces))


def unlearn(game: Game) -> None:
    """The last turn is the builder's again."""
    seat, person = game.builder, game.builder.person
    person.recent_points, person.recent_seconds, seat.best_turn, seat.hardest = game.unlearnt


def pass_on(game: Game) -> None:
    now = game.now
    later = [player for player in now.contenders if player > now.player]
    if not later:
        if now.round >= game.last_round:
            keep_leaders(game)
            if game.goal or len(now.contenders) == 1 or not _can_break_tie(game):
                finish(game)
                return
            now.tie_scores = [0] * len(now.scores)
        now.round += 1
        now.even_scores = now.scores[:]
    now.player = (later or now.contenders)[0]


def keep_leaders(game: Game) -> None:
    if not game.goal:
        best = max([game.tally[player] for player in game.now.contenders])
        game.now.contenders = [p for p in game.now.contenders if game.tally[p] == best]


def finish(game: Game) -> None:
    game.phase = OVER
    count_wins(game, 1)


def winners_of(game: Game) -> list[int]:
    """Of a game that is over. Nobody wins without a point, or short of a goal."""
    now = game.now
    if game.goal:
        return now.contenders if sum(now.scores) >= game.goal else []
    return now.contenders if any(now.scores[p] or game.tally[p] for p in now.contenders) else []


def count_wins(game: Game, wins: int) -> None:
    """And the records. With -1, takes them back."""
    for player in game.present:
        seat, score = game.seats[player], game.now.scores[player]
        seat.person.best = max(seat.best_before, wins * score)
        seat.person.last = score if wins > 0 else seat.last_before
        if game.mode.aim == GOAL:
            seat.person.team_record = max(game.record, wins * sum(game.now.scores))
    for player in winners_of(game):
        person = game.seats[player].person
        if game.mode.aim == RECORD:
            person.record = max(game.record, wins * game.now.scores[player])
        else:
            person.wins = max(0, person.wins + wins)
            person.wins_tonight = max(0, person.wins_tonight + wins)


def _can_break_tie(game: Game) -> bool:
    levels = [game.seats[player].level for player in game.now.contenders]
    return any(faces_for(game.deck, game.mode, level, can_share=False) for level in levels)
