"""Whether a running game has room for one more, or can spare one."""

from makenbreak.game.rules import Game


def can_join(game: Game) -> bool:
    return len(game.present) < game.mode.most_players and not game.tie_break


def can_leave(game: Game) -> bool:
    return len(game.present) > game.mode.fewest_players
