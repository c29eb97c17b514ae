"""What the box learns from each turn: how fast a person builds. docs/rules.md has the model."""

from makenbreak.game.people import BEGINNER, EXPERT, FIRST_STEPS, NORMAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.game.people import Person, Seat

PARTS = 64  # of a point, in `recent_points`
FADING = 8  # each turn, what went before counts this part less
FIRST_GUESS_SECONDS = 60  # how much a guess counts, beside real turns
MOST_POINTS = 100  # of a turn, so that the sum fits the save
# Paces are points in 1,000 seconds.
FIRST_STEPS_PACE, CHILDS_PACE, GROWN_UPS_PACE = 30, 72, 104
TOO_EASY = {FIRST_STEPS: (75, BEGINNER), BEGINNER: (110, NORMAL), NORMAL: (170, EXPERT)}
SURE_AFTER_SECONDS = 150


def pace_of(seat: "Seat") -> int:
    person = seat.person
    if person.recent_seconds:
        return max(1, 1000 * person.recent_points // (PARTS * person.recent_seconds))
    if seat.level == FIRST_STEPS:
        return FIRST_STEPS_PACE
    return CHILDS_PACE if seat.child or seat.level == BEGINNER else GROWN_UPS_PACE


def learn(seat: "Seat", points: int, seconds: int) -> None:
    """A turn counts as at least half of what was expected, so an empty one changes little."""
    person, pace = seat.person, pace_of(seat)
    if not person.recent_seconds:
        person.recent_seconds = FIRST_GUESS_SECONDS
        person.recent_points = pace * FIRST_GUESS_SECONDS * PARTS // 1000
    parts = min(MOST_POINTS * PARTS, max(points * PARTS, pace * seconds * PARTS // 2000))
    person.recent_points += parts - person.recent_points // FADING
    person.recent_seconds += seconds - person.recent_seconds // FADING


def next_level(seat: "Seat") -> int | None:
    """If this player's cards have become too easy."""
    person = seat.person
    pace, level = TOO_EASY.get(seat.level, (0, None))
    is_sure = person.level == seat.level and person.recent_seconds >= SURE_AFTER_SECONDS
    return level if is_sure and pace_of(seat) >= pace else None


def change_level(person: "Person", level: int) -> None:
    """A pace with other cards says little, so the box learns it anew."""
    if level != person.level:
        person.level = level
        person.recent_points = person.recent_seconds = person.gift = 0
