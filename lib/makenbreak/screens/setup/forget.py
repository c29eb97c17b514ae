"""The question before the box forgets somebody."""

from __future__ import annotations

from makenbreak.game.album import count_of
from makenbreak.game.rules import OVER
from makenbreak.game.seating import fill_seats
from makenbreak.screens.menu import Item, Menu
from makenbreak.screens.routes import PERSON, back, new_group
from makenbreak.storage.roster import forget_person
from makenbreak.ui.colours import MIST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.game.people import Person
    from makenbreak.screens.routes import Route

MOST_NAMED = 3


class Forget(Menu):
    title = "confirm_remove"

    def open(self, people: list[Person], ages: list[int] | None = None) -> None:
        """With `ages`, they make room for such a group. Without, it is one who was picked."""
        self.people, self.ages, self.passing = people, ages, bool(ages)

    def items(self) -> list[Item]:
        return [self.back_item(), Item("remove", "🗑", self.remove)]

    def explain(self, top: int, bottom: int) -> None:
        state, people = self.state, self.people
        if len(people) > MOST_NAMED and not any(person.name for person in people):
            names = " ".join([self.page.name_of(person, pictured=True)[0] for person in people])
        else:
            names = ", ".join([self.page.name_of(person) for person in people])
        is_in_play = any(game and game.phase != OVER for game in map(state.game_with, people))
        wins, figures = sum([p.wins for p in people]), sum([count_of(p.figures) for p in people])
        about = self.words("about_remove", names, wins, figures)
        about += ("\n" + self.words("scores_lost")) * is_in_play
        self.page.paragraph(about, top, bottom, MIST)

    def remove(self) -> Route:
        if self.ages:
            return new_group(self.ages, may_forget=True)
        forget_person(self.state, self.people[0])
        fill_seats(self.state.people, self.state.setup)
        return back(past=PERSON)
