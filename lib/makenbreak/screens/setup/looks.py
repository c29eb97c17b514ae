"""How a person is known: by a name, an animal and a colour."""

from __future__ import annotations

from makenbreak.game.names import folded
from makenbreak.game.people import ANIMAL_COUNT, COLOURS
from makenbreak.screens.choice import Choice
from makenbreak.screens.menu import Item, Menu
from makenbreak.screens.routes import ANIMAL, NAME, SPELLER, back, go
from makenbreak.ui.colours import NIGHT, PLAYER_COLOURS
from makenbreak.ui.page import ANIMALS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.game.people import Person
    from makenbreak.screens.routes import Route


class NameMenu(Menu):
    title = "name"

    def open(self, person: Person) -> None:
        self.person = person

    def items(self) -> list[Item]:
        return [
            Item("animal", "🐾", go(ANIMAL, person=self.person)),
            Item("spell", "⌨", go(SPELLER, person=self.person)),
            self.back_item(),
        ]


class Animal(Choice):
    title = "animal"
    pictured = True

    def open(self, person: Person, renames: bool = True) -> None:
        self.person, self.renames = person, renames
        others = [other for other in self.state.people if other is not person]
        taken = [other.shown_animal for other in others if other in self.state.setup.seats]
        names = [folded(self.page.name_of(other)) for other in others] if renames else []
        self.offer(
            [
                animal
                for animal in range(1, ANIMAL_COUNT + 1)
                if animal not in taken and folded(self.page.animal_name(animal)) not in names
            ]
        )

    def item_for(self, animal: int) -> Item:
        name = self.page.animal_name(animal)
        return Item("animal", ANIMALS[animal - 1], label=name, value=animal)

    def illustrate(self, animal: int, top: int, bottom: int) -> None:
        page, paper = self.page, PLAYER_COLOURS[self.person.colour]
        side = min(bottom - top, 70 * page.unit) - 4 * page.unit
        x, y = page.width // 2, (top + bottom) // 2
        page.canvas.rounded(x - side // 2, y - side // 2, side, side, side // 5, paper)
        page.text(ANIMALS[animal - 1], x, y, size=side * 2 // 3, ink=NIGHT, paper=paper)

    def choose(self, animal: int) -> Route | None:
        self.person.animal = animal
        if not self.renames:
            return None
        self.person.name = ""
        return back(past=NAME, select="name")


class Colour(Choice):
    title = "colour"
    pictured = True

    def open(self, person: Person) -> None:
        self.person = person
        self.offer(list(range(COLOURS)), person.colour)

    def item_for(self, colour: int) -> Item:
        return Item("colour", "🎨", label=f"{colour + 1} / {len(self.values)}", value=colour + 1)

    def illustrate(self, colour: int, top: int, bottom: int) -> None:
        page, unit, paper = self.page, self.page.unit, PLAYER_COLOURS[colour]
        height, name = bottom - top - 2 * unit, page.name_of(self.person, pictured=True)
        page.canvas.rounded(3 * unit, top + unit, page.inner, height, 5 * unit, paper)
        page.say(name, (top + bottom) // 2, size=page.large, ink=NIGHT, paper=paper)

    def choose(self, colour: int) -> None:
        self.person.colour = colour
