"""The people that the box remembers, and which of them play."""

from __future__ import annotations

from makenbreak.game.people import MAX_PEOPLE, MAX_PLAYERS
from makenbreak.game.seating import fill_seats
from makenbreak.screens.items import person_item
from makenbreak.screens.menu import Choice, Item, Menu
from makenbreak.screens.routes import AGAIN, EVERYBODY, NAME, PERSON, back, go
from makenbreak.ui.colours import MIST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.game.people import Person
    from makenbreak.screens.routes import Route


class WhoPlays(Menu):
    """A hold seats a person next, or unseats them. So the order of picking is that of play."""

    name = "setup"
    title = "who_plays"

    def items(self) -> list[Item]:
        people, seats = self.state.people, self.state.setup.seats
        items = [person_item(self, person, self._switch) for person in people]
        for item, person in zip(items, people):
            seat = seats.index(person) + 1 if person in seats else 0
            item.icon, item.value = str(seat or "·"), f"seat_{seat}"
        if len(people) < MAX_PEOPLE:
            items.append(Item("new_person", "➕", go(NAME)))
        return items + [
            Item("back", "✓", self.way_back, label=self.words("done")),
            Item("pick_again", "↻", self._clear),
            Item("change_person", "🖊", go(EVERYBODY)),
        ]

    def way_back(self) -> Route:
        fill_seats(self.state.people, self.state.setup)
        self.state.setup.soloist = None
        return back(select="new_game")

    def _switch(self) -> Route:
        person, seats = self.state.people[self.at], self.state.setup.seats
        if person in seats:
            seats.remove(person)
        elif len(seats) < MAX_PLAYERS:
            seats.append(person)
        self.at += 1
        return AGAIN

    def _clear(self) -> Route:
        self.state.setup.seats, self.at = [], 0
        return AGAIN


class Everybody(Choice):
    name = "setup"
    title = "change_person"

    def open(self) -> None:
        self.offer(self.state.people)

    def item_for(self, person: Person) -> Item:
        return person_item(self, person, None)

    def choose(self, person: Person) -> Route:
        return go(PERSON, person=person)


class Remove(Menu):
    title = "confirm_remove"

    def open(self, person: Person) -> None:
        self._person = person

    def items(self) -> list[Item]:
        return [self.back_item(), Item("remove", "🗑", self._remove)]

    def explain(self, top: int, bottom: int) -> None:
        words = self.words("about_remove", self.page.name_of(self._person))
        self.paragraph(words, top, bottom, MIST)

    def _remove(self) -> Route:
        state, person = self.state, self._person
        state.people.remove(person)
        state.setup.soloist = None
        if state.game_with(person):  # it is over, or this would not have been offered
            state.game = state.waiting_game = None
        state.setup.seats = [seated for seated in state.setup.seats if seated is not person]
        fill_seats(state.people, state.setup)
        return back(past=PERSON)
