"""One person, and how they play."""

from __future__ import annotations

from makenbreak.game.pace import change_level
from makenbreak.game.people import (
    BEGINNER,
    EXPERT,
    FIRST_STEPS,
    LEVELS,
    NORMAL,
    UNKNOWN_AGE,
)
from makenbreak.game.rules import OVER
from makenbreak.screens.menu import Choice, Item, Menu
from makenbreak.screens.routes import (
    AGAIN,
    ANIMAL,
    COLOUR,
    LEAVE,
    LEVEL,
    NAME,
    NO_CARDS,
    REMOVE,
    TIME,
    go,
)
from makenbreak.ui.page import animal_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.game.people import Person, Seat
    from makenbreak.screens.routes import Route

TIMES = ("time_normal", "time_longer", "time_double", "time_even")


class PersonMenu(Menu):
    """With a `seat`, it is about the running game too."""

    name = "setup"

    def open(self, person: Person, seat: Seat | None = None) -> None:
        self._person, self._seat = person, seat

    def heading(self) -> str:
        return f"{self.page.name_of(self._person, pictured=True)}  🏆 {self._person.wins}"

    def items(self) -> list[Item]:
        person, seat = self._person, self._seat
        traits, game = seat or person, self.state.game_with(person)
        level = LEVELS[traits.level]
        level_is = self.words("level_is", self.words(level))
        items = [
            Item("child_yes" if traits.child else "child_no", "👶", self._switch_child),
            Item("level", "📶", go(LEVEL, person=person, seat=seat), label=level_is, value=level),
            Item(TIMES[traits.time], "⏱", go(TIME, person=person, seat=seat)),
            Item("name", "🖊", go(NAME, person=person)),
            Item("colour", "🎨", go(COLOUR, person=person)),
        ]
        if person.name:  # otherwise the animal is the name
            items.append(
                Item("animal", animal_of(person), go(ANIMAL, person=person, renames=False))
            )
        if seat:
            items.insert(0, Item("leave", "🚪", go(LEAVE, seat=seat)))
        elif not game or game.phase == OVER:
            items.append(Item("remove", "🗑", go(REMOVE, person=person)))
        return items + [self.back_item()]

    def _switch_child(self) -> Route:
        traits = self._seat or self._person
        traits.child = self._person.child = not traits.child
        self._person.age = UNKNOWN_AGE
        return AGAIN


class Level(Choice):
    title = "which_level"
    pictured = True

    def open(self, person: Person, seat: Seat | None) -> None:
        self._person, self._seat = person, seat
        self.offer([FIRST_STEPS, BEGINNER, NORMAL, EXPERT], (seat or person).level)

    def item_for(self, level: int) -> Item:
        return Item(LEVELS[level], "📶")

    def choose(self, level: int) -> Route | None:
        if self._seat and not self.game.faces_for(level):
            return go(NO_CARDS, person=self._person)
        change_level(self._person, level)
        (self._seat or self._person).level = level
        return None


class Time(Choice):
    title = "which_time"

    def open(self, person: Person, seat: Seat | None) -> None:
        self._person, self._seat = person, seat
        self.offer(list(range(len(TIMES))), (seat or person).time)

    def item_for(self, time: int) -> Item:
        return Item(TIMES[time], "⏱⏱⏱🎁"[time])

    def choose(self, time: int) -> None:
        (self._seat or self._person).time = self._person.time = time
