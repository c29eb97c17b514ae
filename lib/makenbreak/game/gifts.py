"""The help that a player gets in a turn. Gifts come in steps, and hold for a whole game."""

from makenbreak.game.people import GIFTS, LONGER_TIME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.game.people import Seat
    from makenbreak.game.rules import Game

    Timer = list[int]  # the seconds of its three positions

# For each number of gifts: the seconds, where the timer's longest is 50; and how cards count.
SECONDS = (50, 50, 60, 70, 80, 90, 60, 70, 80, 90, 70, 80, 90)
TIMES = (1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3)
MOST_GIFTS, MOST_WITHOUT_TIMES = 12, 5
FIRST_GIFTS = (0, 7, 2, 0)  # by age


def usual_seconds(game: "Game", seat: "Seat", timer: "Timer", position: int) -> int:
    """For somebody with gifts, only a ten-block attempt has this time."""
    halves = 2 + (LONGER_TIME if seat.gifts else seat.time % GIFTS)
    return (timer[position - 1] * game.mode.time_factor * halves + 1) // 2


def allowance(game: "Game", seat: "Seat", timer: "Timer", position: int) -> tuple[int, int]:
    """The seconds of a turn, and how many times its cards count."""
    gifts = seat.gifts
    if not gifts:
        return usual_seconds(game, seat, timer, position), 1
    if len(game.present) == 1 or game.mode.partner:  # a record or a partner must not gain by them
        gifts = min(gifts, MOST_WITHOUT_TIMES)
    return gift_seconds(gifts, timer) * game.mode.time_factor, TIMES[gifts]


def gift_seconds(gifts: int, timer: "Timer") -> int:
    return (SECONDS[gifts] * max(timer) + SECONDS[0] // 2) // SECONDS[0]
