"""Something true for each player to be proud of, at the end of a game."""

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
        given.append((fresh or earned)[0])
    return given


def _earned(game: "Game", player: int) -> "list[Award]":
    seat, score, now = game.seats[player], game.now.scores[player], game.now
    hardest = max([other.hardest for other in game.seats])
    best_turn = max([other.best_turn for other in game.seats])
    is_fastest = now.fastest_tenths and now.fastest_player == player
    earned = [
        award
        for is_true, award in (
            (0 < seat.best_before < score, ("personal_best", "🏅", score)),
            (is_fastest, ("fastest_card", "⚡", now.fastest_tenths)),
            (0 < hardest == seat.hardest, ("hardest_card", "🧩", hardest)),
            (0 < best_turn == seat.best_turn, ("best_turn", "🔥", best_turn)),
            (0 < seat.last_before < score, ("more_than_before", "↑", score - seat.last_before)),
            (seat.hardest, ("own_card", "🧩", seat.hardest)),
            (seat.best_turn, ("own_turn", "⭐", seat.best_turn)),
        )
        if is_true
    ]  # fmt: skip
    return earned or [("took_part", "🙂", 0)]
