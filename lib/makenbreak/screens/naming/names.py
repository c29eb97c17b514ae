"""Naming a person: after an animal, or letter by letter."""

from __future__ import annotations

from makenbreak.game.people import NAME_LENGTH
from makenbreak.game.seating import add_person, is_named
from makenbreak.screens import BACK, UPDATED, Screen
from makenbreak.screens.joining import join, seat
from makenbreak.screens.menu import Choice, Menu
from makenbreak.ui.colours import DUSK, GOLD, MIST, NIGHT, PLAYER_COLOURS, WHITE
from makenbreak.ui.page import ANIMALS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.game.people import Person
    from makenbreak.screens import Route
    from makenbreak.screens.menu import Item

# The letters that names use most come first. The arrow leaves a row.
ROWS = ("aeiouy←", "nlrsm←", "tdchb←", "kvgjp←", "fzwxq←", "✓⌫é_-✕←")
TOOLS = {"✓": "done", "⌫": "delete", "é": "accent", "_": "space", "-": "hyphen", "✕": "cancel"}
ACCENTS = (
    "aäáàâãåąăæ AÄÁÀÂÃÅĄĂÆ cçčć CÇČĆ dďđð DĎĐÐ eéèëêęě EÉÈËÊĘĚ gğ GĞ iíïîìı IÍÏÎÌİ lłľ LŁĽ "
    "nñńň NÑŃŇ oöóôøòõőœ OÖÓÔØÒÕŐŒ rř RŘ sšşśșß SŠŞŚȘ tțťþ TȚŤÞ uüúùûůű UÜÚÙÛŮŰ yýÿ YÝŸ zžżź ZŽŻŹ"
)


def give_name(screen: Screen, person: Person | None, then: str, name: str, animal: int) -> Route:
    """Without a person, makes a new one, who `then` takes a seat or joins the game."""
    people, seats = screen.memory.people, screen.memory.setup.seats
    person = person or add_person(people, len(seats))
    assert person  # a full box offers no new person
    person.name, person.animal = name, animal
    if then == "join":
        return join(screen, person)
    if then == "seat":
        nameless = [at for at, seated in enumerate(seats) if not is_named(seated)]
        if nameless:  # Player 1 was only keeping the seat warm
            seats[nameless[0]] = person
            screen.memory.forget_guests()
        seat(screen, person)
        return BACK + (2, len(people) + 1)  # to New person again
    return BACK + (2, -1)


class NameMenu(Menu):
    title = "name"

    def open(self, person: Person | None, then: str) -> None:
        self._arguments = person, then

    def items(self) -> list[Item]:
        return [
            self.entry("animal", "🐾", ("naming.names.Animals",) + self._arguments),
            self.entry("spell", "⌨", ("naming.names.Speller",) + self._arguments),
            self.back(),
        ]


class Animals(Choice):
    title = "animal"
    pictured = True

    def open(self, person: Person | None, then: str) -> None:
        self._person, self._then = person, then
        taken = [other.animal for other in self.memory.people if other is not person]
        every = range(1, len(ANIMALS) + 1)
        self._free = [animal for animal in every if animal not in taken] or list(every)

    def options(self) -> list[tuple[str, str, str]]:
        names = self.words("animals").split(",")
        return [(f"animal_{n}", ANIMALS[n - 1], names[n - 1].strip()) for n in self._free]

    def explain(self, top: int, bottom: int) -> None:
        page = self.page
        if self.at < len(self._free):
            colour = PLAYER_COLOURS[self._person.colour] if self._person else GOLD
            side = min(bottom - top, 70 * page.unit) - 4 * page.unit
            x, y = page.width // 2, (top + bottom) // 2
            page.canvas.rounded(x - side // 2, y - side // 2, side, side, side // 5, colour)
            page.text(ANIMALS[self._free[self.at] - 1], x, y, side * 2 // 3, side, NIGHT, colour)

    def choose(self, index: int) -> Route:
        return give_name(self, self._person, self._then, "", self._free[index])


class Speller(Screen):
    """A hold picks a row, and a second one its letter. Then the likeliest row is next."""

    name = "spell"
    tap_does = "do_next"
    hold_does = "do_choose"
    may_reload = False

    def open(self, person: Person | None, then: str) -> None:
        self._person, self._then = person, then
        self._text = person.name if person else ""
        self._row, self._column = len(ROWS) - 1 if self._text else 0, -1

    def draw(self) -> None:
        self.page.clear()
        self._draw_text()
        for row in range(len(ROWS)):
            self._draw_row(row)

    def details(self) -> str:
        letters = ROWS[self._row]
        if self._column < 0:
            item = "tools" if letters[0] in TOOLS else letters[:-1]
        else:
            letter = letters[self._column]
            item = "back" if letter == "←" else TOOLS.get(letter, letter)
        return f"item={item} name={self._text.replace(' ', '_')}"

    def tap(self) -> Route:
        return self._move(1)

    def hold(self) -> Route:
        if self._column < 0:
            return self._go_to(self._row, 0)
        letter = ROWS[self._row][self._column]
        if letter == "←":
            return self._go_to(self._row, -1)
        if letter == "✕":
            return BACK
        if letter == "✓":
            return self._done()
        if letter == "⌫":
            return self._set_text(self._text[:-1])
        if letter == "é":
            return self._set_text(self._text[:-1] + _next_accent(self._text[-1:]))
        self._add(" " if letter == "_" else letter)
        return self._go_to(1 if letter in ROWS[0] else 0, -1)

    def key(self, meaning: str) -> Route | None:
        if len(meaning) == 1:
            if self.page.type.fonts[-1].has(meaning):
                self._add(meaning)
            return self._go_to(len(ROWS) - 1, 0)  # so that "choose" ends the name
        if meaning == "delete":
            return self._set_text(self._text[:-1])
        if meaning in ("next", "previous"):
            return self._move(1 if meaning == "next" else -1)
        if meaning == "back":
            return BACK if self._column < 0 else self._go_to(self._row, -1)
        return self.hold() if meaning == "choose" else None

    def _done(self) -> Route:
        name = " ".join(self._text.split())
        return give_name(self, self._person, self._then, name, 0) if name else BACK

    def _add(self, letter: str) -> None:
        capital = self._text[-1:] in " -" and letter < "~"
        self._set_text((self._text + (letter.upper() if capital else letter))[:NAME_LENGTH])

    def _set_text(self, text: str) -> Route:
        self._text = text
        self._draw_text()
        return UPDATED

    def _move(self, step: int) -> Route:
        if self._column < 0:
            return self._go_to((self._row + step) % len(ROWS), -1)
        return self._go_to(self._row, (self._column + step) % len(ROWS[self._row]))

    def _go_to(self, row: int, column: int) -> Route:
        was, self._row, self._column = self._row, row, column
        for changed in {was, row}:
            self._draw_row(changed)
        return UPDATED

    def _draw_text(self) -> None:
        page = self.page
        page.canvas.fill(0, 0, page.width, 16 * page.unit, WHITE)
        page.say(self._text + "_", 8 * page.unit, page.normal, NIGHT, WHITE)

    def _draw_row(self, row: int) -> None:
        page, unit, letters = self.page, self.page.unit, ROWS[row]
        step, width = (page.bottom - page.top) // len(ROWS), page.inner // len(ROWS[0])
        y, chosen = page.top + row * step, row == self._row
        ground = NIGHT if not chosen else GOLD if self._column < 0 else DUSK
        page.canvas.rounded(3 * unit, y, page.inner, step - unit, 2 * unit, ground)
        for column, letter in enumerate(letters if chosen and self._column >= 0 else letters[:-1]):
            x, paper = 3 * unit + column * width, ground
            if chosen and column == self._column:
                paper = GOLD
                page.canvas.rounded(x, y, width, step - unit, 2 * unit, paper)
            ink = NIGHT if paper == GOLD else WHITE if chosen else MIST
            letter = letter.upper() if letter < "~" else letter
            page.text(letter, x + width // 2, y + step // 2 - 1, page.normal, width, ink, paper)


def _next_accent(letter: str) -> str:
    for family in ACCENTS.split():
        if letter and letter in family:
            return family[(family.index(letter) + 1) % len(family)]
    return letter
