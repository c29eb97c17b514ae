"""How fast a person builds, in points for 1,000 seconds. A team's goal and levels follow it."""

from makenbreak.game.gifts import allowance
from makenbreak.game.people import BEGINNER, EXPERT, FIRST_STEPS, NORMAL, SHARE
from makenbreak.game.rules import CHILD_POSITION, MIDDLE_POSITION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.game.gifts import Timer
    from makenbreak.game.people import Person, Seat
    from makenbreak.game.rules import Game

FIRST_STEPS_PACE, CHILDS_PACE, GROWN_UPS_PACE = 30, 72, 104  # until a person's own is known
TOO_EASY = {FIRST_STEPS: (75, BEGINNER), BEGINNER: (110, NORMAL), NORMAL: (170, EXPERT)}
GOAL_PERCENT = 101  # of the points that a team is expected to build


def pace_of(seat: "Seat") -> int:
    if seat.pace or seat.level == FIRST_STEPS:
        return seat.pace or FIRST_STEPS_PACE
    return GROWN_UPS_PACE if seat.rolls and seat.level != BEGINNER else CHILDS_PACE


def expected(game: "Game", seat: "Seat", timer: "Timer") -> int:
    """Thousandths of a point, for a turn."""
    seconds, times = allowance(game, seat, timer, MIDDLE_POSITION if seat.rolls else CHILD_POSITION)
    return pace_of(seat) * seconds * times


def give_share(game: "Game", seat: "Seat", timer: "Timer") -> None:
    """Of a team's goal. It is fixed when the seat is taken, so that the goal stands still."""
    share = (expected(game, seat, timer) * GOAL_PERCENT * SHARE + 50_000) // 100_000
    seat.share = min(0xFFF, share)


def next_level(person: "Person") -> int | None:
    """If their cards have become too easy."""
    pace, level = TOO_EASY.get(person.level, (0, None))
    return level if person.pace >= pace else None


def change_level(person: "Person", level: int) -> None:
    """A pace with other cards says little, so the box learns it anew."""
    if level != person.level:
        person.level, person.pace = level, 0
