"""The end of the quick start: whom the box has picked. Nothing changes until the game starts."""

from __future__ import annotations

from makenbreak.game.people import MAX_PEOPLE
from makenbreak.game.quick_setup import new_guest, pick_by_age
from makenbreak.screens.items import AGE_NAMES, console_name, start_game
from makenbreak.screens.menu import Choice, Item, Menu
from makenbreak.screens.routes import SWAP, back, go, new_game
from makenbreak.ui.page import animal_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.game.people import Person
    from makenbreak.screens.routes import Route


class Lineup(Menu):
    title = "who_plays"

    def open(self, ages: list[int], picked: list[Person]) -> None:
        """`picked` begins empty, and stays with the route."""
        self._ages, self._picked = ages, picked
        picked += [] if picked else pick_by_age(self.state.people, self.state.setup.seats, ages)

    def count(self) -> int:
        return len(self._picked) + 2

    def item(self, index: int) -> Item:
        if not index:
            route = start_game(self.state, new_game(picked=self._picked, ages=self._ages))
            return Item("new_game", "▶", route, label=self.words("lets_go"))
        if index > len(self._picked):
            return self.back_item()
        person, age = self._picked[index - 1], AGE_NAMES[self._ages[index - 1]]
        item = _item(self, person)
        has_room = self.page.width >= 160  # or else its place in the list tells the age
        item.label, item.value = item.label + f" · {self.words(age)}" * has_room, age
        item.action = go(SWAP, picked=self._picked, seat=index - 1)
        return item


class Swap(Choice):
    """Somebody who has another seat changes places."""

    title = "swap"

    def open(self, picked: list[Person], seat: int) -> None:
        self._picked, self._seat, people = picked, seat, self.state.people
        idle = [person for person in people if person not in picked]
        others = [person for person in picked if person is not picked[seat]]
        has_room = len(idle) + len(picked) < MAX_PEOPLE
        self.offer(idle + others + [None] * has_room)
        self.at = 0

    def item_for(self, person: Person | None) -> Item:
        return _item(self, person) if person else Item("new_person", "➕")

    def choose(self, person: Person | None) -> Route:
        picked, seat = self._picked, self._seat
        if person and person in picked:
            picked[picked.index(person)] = picked[seat]
        picked[seat] = person or new_guest(self.state.people, picked, seat)
        return back(select="new_game")


def _item(menu: Menu, person: Person) -> Item:
    """Somebody with no name is about to be called after their animal."""
    name = person.name or menu.page.animal_name(person.shown_animal)
    return Item(console_name(person), animal_of(person), label=name)
