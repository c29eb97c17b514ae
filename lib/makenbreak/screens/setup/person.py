"""One person, and how they play."""

from __future__ import annotations

from makenbreak.game.people import LEVELS
from makenbreak.screens.items import help_item
from makenbreak.screens.menu import Item, Menu
from makenbreak.screens.routes import ANIMAL, COLOUR, FORGET, HELP, LEAVE, LEVEL, NAME, go
from makenbreak.ui.page import animal_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.game.people import Person, Seat


class PersonMenu(Menu):
    """With a `seat`, it is about the running game too."""

    name = "setup"

    def open(self, person: Person, seat: Seat | None = None) -> None:
        self.person, self.seat = person, seat

    def heading(self) -> str:
        return f"{self.page.name_of(self.person, pictured=True)}  🏆 {self.person.wins}"

    def items(self) -> list[Item]:
        person, seat = self.person, self.seat
        traits = seat or person
        level, helped = LEVELS[traits.level], help_item(self, traits.child, traits.time)
        cards = self.words("level_is", self.words(level))
        helped.label = self.words("help_is", f"🎁 {traits.gifts}" if traits.gifts else helped.label)
        helped.action = go(HELP, person=person, seat=seat)
        items = [
            Item("level", "🃏", go(LEVEL, person=person, seat=seat), label=cards, value=level),
            helped,
            Item("name", "🖊", go(NAME, person=person)),
            Item("colour", "🎨", go(COLOUR, person=person)),
        ]
        if person.name:  # otherwise the animal is the name
            items.append(
                Item("animal", animal_of(person), go(ANIMAL, person=person, renames=False))
            )
        if seat:
            items.insert(0, Item("leave", "🚪", go(LEAVE, seat=seat)))
        else:
            items.append(Item("remove", "🗑", go(FORGET, people=[person])))
        return items + [self.back_item()]
