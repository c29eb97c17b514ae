"""Something true for each player to be proud of. It comes only from what they have built."""

from makenbreak.cards.deck import MAX_CARDS
from makenbreak.game.results import own_points

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.game.rules import Game

    Award = tuple[str, str, int]  # its name, which is the key of its words too; an icon; a number


def awards_of(game: "Game") -> "list[Award]":
    """For those present. Each gets the best one that nobody before them has, if there is one."""
    given: "list[Award]" = []
    for player in game.present:
        earned, names = _earned(game, player), [award[0] for award in given]
        fresh = [award for award in earned if award[0] not in names or award[0] == "personal_best"]
        given.append((fresh or earned or [("none", "", 0)])[0])
    return given


def _earned(game: "Game", player: int) -> "list[Award]":
    now, points = game.now, own_points(game, player)
    blocks, best_turn = max(now.hardest) // MAX_CARDS, max(now.best_turns)
    is_fastest = now.fastest_tenths and now.fastest_player == player
    return [
        award
        for is_true, award in (
            (0 < game.seats[player].best < points, ("personal_best", "🏅", points)),
            (is_fastest, ("fastest_card", "⚡", now.fastest_tenths)),
            (0 < blocks == now.hardest[player] // MAX_CARDS, ("hardest_card", "🧩", blocks)),
            (0 < best_turn == now.best_turns[player], ("best_turn", "🔥", best_turn)),
        )
        if is_true
    ]  # fmt: skip
