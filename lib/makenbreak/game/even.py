"""The time that each player gets. With `even`, it should bring them level with the table."""

from makenbreak.game.pace import GROWN_UPS_PACE, pace_of
from makenbreak.game.people import EVEN_TIME, LONGER_TIME, SHARE
from makenbreak.game.rules import CHILD_POSITION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.game.people import Seat
    from makenbreak.game.rules import Game

    Timer = list[int]  # the seconds of its three positions

MOST_SECONDS, MOST_TIMES = 90, 3
MIDDLE_POSITION = 2
GOAL_PERCENT = 96  # of the points that a team is expected to build
OUTGROWN_PERCENT = 85


def usual_seconds(game: "Game", seat: "Seat", timer: "Timer", position: int) -> int:
    """Before any learning. It is also the time of a ten-block attempt."""
    halves = 2 + (LONGER_TIME if seat.time == EVEN_TIME else seat.time)
    return (timer[position - 1] * game.mode.time_factor * halves + 1) // 2


def allowance(game: "Game", seat: "Seat", timer: "Timer", position: int) -> tuple[int, int]:
    """The seconds of a turn, and how many times its cards count."""
    if seat.time != EVEN_TIME:
        return usual_seconds(game, seat, timer, position), 1
    factor, times = game.mode.time_factor, 1
    seconds = need(game, seat, timer) * factor
    if not seat.child:  # the die still counts
        seconds = seconds * timer[position - 1] // timer[MIDDLE_POSITION - 1]
    most = max(MOST_SECONDS, timer[position - 1] * factor)
    if len(game.present) > 1 and not game.mode.partner:  # nobody else may gain by it
        times = min(MOST_TIMES, -(-seconds // most))
    return max(min(timer) * factor, min(most, seconds // times)), times


def need(game: "Game", seat: "Seat", timer: "Timer") -> int:
    """The seconds in which this player should build as many points as the table does in a turn."""
    seats = [game.seats[player] for player in game.present]
    table = [_unhelped(other, timer) for other in seats if other.time != EVEN_TIME]
    if table:
        points = sum(table) // len(table)
    elif seats[1:]:
        points = max([_unhelped(other, timer) for other in seats])
    else:
        points = GROWN_UPS_PACE * timer[MIDDLE_POSITION - 1]
    return max(1, min(MOST_TIMES * MOST_SECONDS, points // pace_of(seat)))


def has_outgrown(game: "Game", timer: "Timer") -> bool:
    """Whether the builder needs clearly less help than before."""
    seat = game.builder
    return 100 * need(game, seat, timer) <= OUTGROWN_PERCENT * seat.person.gift


def note_gift(game: "Game", timer: "Timer") -> None:
    """As a turn starts, so that each step is shown once."""
    seat = game.builder
    before = 0 if has_outgrown(game, timer) else seat.person.gift
    seat.person.gift = max(before, need(game, seat, timer)) if seat.time == EVEN_TIME else 0


def expected(game: "Game", seat: "Seat", timer: "Timer") -> int:
    """Thousandths of a point, for a turn."""
    seconds, times = allowance(game, seat, timer, _usual_position(seat))
    return pace_of(seat) * seconds * times


def give_share(game: "Game", seat: "Seat", timer: "Timer") -> None:
    """Of a team's goal. It is fixed when the seat is taken, so that the goal stands still."""
    seat.share = min(
        0xFFF, (expected(game, seat, timer) * GOAL_PERCENT * SHARE + 50_000) // 100_000
    )


def _usual_position(seat: "Seat") -> int:
    return CHILD_POSITION if seat.child else MIDDLE_POSITION


def _unhelped(seat: "Seat", timer: "Timer") -> int:
    halves = 2 + seat.time % EVEN_TIME
    return pace_of(seat) * timer[_usual_position(seat) - 1] * halves // 2
