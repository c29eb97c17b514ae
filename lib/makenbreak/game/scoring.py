"""Scores a turn, passes it on, and ends the game."""

from makenbreak.cards.deck import MAX_CARDS, PASS_LEFT
from makenbreak.game.modes import GOAL, LEFT, faces_for
from makenbreak.game.rules import OVER, TO_BUILD, Game
from makenbreak.game.turn import BUILT, PLACES

FREE_BLOCKS = (0, 0, 4, 5, 4, 0, 10)  # by kind of card, for those that don't name their blocks


def accept(game: Game) -> None:
    now = game.now
    game.before = now.copy()
    for player, points in game.gains():
        game.tally[player] += points
    now.goal_so_far += game.builder.share * (game.mode.aim == GOAL)
    _note_what_was_built(game)
    game.phase = TO_BUILD
    pass_on(game)


def _note_what_was_built(game: Game) -> None:
    now, turn, player = game.now, game.turn, game.now.player
    if not game.tie_break:
        now.points[player] += turn.points()
        now.seconds[player] += turn.seconds
        if (turn.was_ended or not turn.seconds) and player not in now.gave_up:
            now.gave_up = sorted(now.gave_up + [player])
    now.best_turns[player] = max(now.best_turns[player], turn.points())
    for at, number in enumerate(turn.cards):
        if turn.marks[at] == BUILT:
            card = game.deck.card(number)
            builder = game.neighbour(LEFT) if card.kind == PASS_LEFT else player
            blocks = len(card.pieces) or FREE_BLOCKS[card.kind]
            now.hardest[builder] = max(now.hardest[builder], blocks * MAX_CARDS + number)
    for quick in turn.quickest:
        tenths, at = divmod(quick, PLACES)
        if turn.marks[at] == BUILT and tenths < (now.fastest_tenths or 0xFFFF):
            now.fastest_player, now.fastest_tenths = player, tenths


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
    from makenbreak.game.results import give_results  # most turns need none of this

    give_results(game)


def _can_break_tie(game: Game) -> bool:
    levels = [game.seats[player].level for player in game.now.contenders]
    return any(faces_for(game.deck, game.mode, level, can_share=False) for level in levels)
