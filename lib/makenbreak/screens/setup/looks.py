"""How a person is known: by a name, an animal and a colour."""

from __future__ import annotations

from makenbreak.game.people import ANIMAL_COUNT, COLOURS
from makenbreak.screens.menu import Choice, Item, Menu
from makenbreak.screens.naming import give_name
from makenbreak.screens.routes import ANIMAL, SPELLER, go
from makenbreak.ui.colours import GOLD, NIGHT, PLAYER_COLOURS
from makenbreak.ui.page import ANIMALS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.game.people import Person
    from makenbreak.screens.routes import Route


class NameMenu(Menu):
    """Without a person it is for a new one."""

    title = "name"

    def open(self, person: Person | None = None) -> None:
        self._person = person

    def items(self) -> list[Item]:
        return [
            Item("animal", "🐾", go(ANIMAL, person=self._person)),
            Item("spell", "⌨", go(SPELLER, person=self._person)),
            self.back_item(),
        ]


class Animal(Choice):
    title = "animal"
    pictured = True

    def open(self, person: Person | None, renames: bool = True) -> None:
        self._person, self._renames = person, renames
        taken = [other.animal for other in self.state.people if other is not person]
        seated = self.state.setup.seats if person else []
        taken += [other.shown_animal for other in seated if other is not person]
        every = list(range(1, ANIMAL_COUNT + 1))
        self.offer([animal for animal in every if animal not in taken] or every)

    def item_for(self, animal: int) -> Item:
        name = self.page.animal_name(animal)
        return Item("animal", ANIMALS[animal - 1], label=name, value=animal)

    def illustrate(self, animal: int, top: int, bottom: int) -> None:
        page, paper = self.page, PLAYER_COLOURS[self._person.colour] if self._person else GOLD
        side = min(bottom - top, 70 * page.unit) - 4 * page.unit
        x, y = page.width // 2, (top + bottom) // 2
        page.canvas.rounded(x - side // 2, y - side // 2, side, side, side // 5, paper)
        page.text(ANIMALS[animal - 1], x, y, size=side * 2 // 3, ink=NIGHT, paper=paper)

    def choose(self, animal: int) -> Route | None:
        if self._person and not self._renames:
            self._person.animal = animal
            return None
        return give_name(self.state, self._person, name="", animal=animal)


class Colour(Choice):
    title = "colour"
    pictured = True

    def open(self, person: Person) -> None:
        self._person = person
        self.offer(list(range(COLOURS)), person.colour)

    def item_for(self, colour: int) -> Item:
        return Item("colour", "🎨", label=f"{colour + 1} / {COLOURS}", value=colour + 1)

    def illustrate(self, colour: int, top: int, bottom: int) -> None:
        page, unit, paper = self.page, self.page.unit, PLAYER_COLOURS[colour]
        height, name = bottom - top - 2 * unit, page.name_of(self._person, pictured=True)
        page.canvas.rounded(3 * unit, top + unit, page.inner, height, 5 * unit, paper)
        page.say(name, (top + bottom) // 2, size=page.large, ink=NIGHT, paper=paper)

    def choose(self, colour: int) -> None:
        self._person.colour = colour
