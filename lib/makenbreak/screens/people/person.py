"""The people that the box remembers, and which of them play."""

from __future__ import annotations

from makenbreak.game.modes import LEVELS, faces_for
from makenbreak.game.people import COLOURS, MAX_PEOPLE, MAX_PLAYERS
from makenbreak.game.seating import fill_seats
from makenbreak.screens import AGAIN, BACK, nothing_for
from makenbreak.screens.menu import Choice, Menu, console_name
from makenbreak.ui.colours import MIST, NIGHT, PLAYER_COLOURS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.game.people import Person
    from makenbreak.screens import Route
    from makenbreak.screens.menu import Item


class WhoPlays(Menu):
    """A hold seats a person next, or unseats them. So the order of picking is that of play."""

    name = "setup"
    title = "who_plays"

    def items(self) -> list[Item]:
        people, seats = self.memory.people, self.memory.setup.seats
        items: list[Item] = []
        for person in people:
            seat = seats.index(person) + 1 if person in seats else 0
            name = f"{console_name(self.page, person)}_seat_{seat}"
            items.append((name, str(seat or "·"), self.page.name_of(person, True), self._switch))
        items.append(("back", "✓", self.words("done"), self._done))
        if len(people) < MAX_PEOPLE:
            items.append(self.entry("new_person", "➕", ("naming.names.NameMenu", None, "seat")))
        return items + [
            self.entry("pick_again", "↻", self._clear),
            self.entry("change_person", "✎", ("people.person.Everybody",)),
        ]

    def key(self, meaning: str) -> Route | None:
        return self._done() if meaning == "back" else super().key(meaning)

    def _switch(self) -> Route:
        person, seats = self.memory.people[self.at], self.memory.setup.seats
        if person in seats:
            seats.remove(person)
        elif len(seats) < MAX_PLAYERS:
            seats.append(person)
        self.at += 1
        return AGAIN

    def _clear(self) -> Route:
        self.memory.setup.seats, self.at = [], 0
        return AGAIN

    def _done(self) -> Route:
        setup = self.memory.setup
        fill_seats(self.memory.people, setup)
        return BACK + (1, 3 + len(setup.players))  # to New game


class Everybody(Menu):
    name = "setup"
    title = "change_person"

    def items(self) -> list[Item]:
        page = self.page
        items: list[Item] = [
            (console_name(page, p), "👤", page.name_of(p, True), ("people.person.PersonMenu", p))
            for p in self.memory.people
        ]
        return items + [self.back()]


class PersonMenu(Menu):
    """With a `seat`, it is about the running game too."""

    name = "setup"

    def open(self, person: Person, seat: int | None = None) -> None:
        self._person, self._seat = person, seat

    def heading(self) -> str:
        person = self._person
        return f"{self.page.name_of(person, True)}  🏆 {person.wins}"

    def items(self) -> list[Item]:
        person, seat, memory = self._person, self._seat, self.memory
        child = person.child if seat is None else self.game.children[seat]
        level = LEVELS[person.level if seat is None else self.game.levels[seat]]
        level_is = self.words("level_is", self.words(level))
        items = [
            self.entry(
                "child_yes" if child else "child_no", "👶", lambda: self._set_child(not child)
            ),
            ("level_" + level, "📶", level_is, ("people.person.Level", person, seat)),
            self.entry("name", "✎", ("naming.names.NameMenu", person, "")),
            self.entry("colour", "🎨", ("people.person.Colour", person)),
        ]
        if seat is not None:
            items.insert(0, self.entry("leave", "🚪", ("people.seats.Leave", seat)))
        elif not (memory.game and memory.playing and person in memory.game.people):
            items.append(self.entry("remove", "🗑", ("people.person.Remove", person)))
        return items + [self.back()]

    def _set_child(self, child: bool) -> Route:
        self._person.child = child
        if self._seat is not None:
            self.game.children[self._seat] = child
        self.at = -1
        return AGAIN


class Level(Choice):
    title = "which_level"
    pictured = True

    def open(self, person: Person, seat: int | None) -> None:
        self._person, self._seat = person, seat
        self.at = person.level if seat is None else self.game.levels[seat]

    def options(self) -> list[tuple[str, str, str]]:
        return [(level, "📶", "") for level in LEVELS]

    def explain(self, top: int, bottom: int) -> None:
        self.page.paragraph(self.words("about_" + self.item(self.at)[0]), top, bottom)

    def choose(self, index: int) -> Route | None:
        if self._seat is not None:
            if not faces_for(self.game.deck, self.game.mode, index):
                return nothing_for(self.page.name_of(self._person))
            self.game.levels[self._seat] = index
        self._person.level = index
        return None


class Colour(Choice):
    title = "colour"
    pictured = True

    def open(self, person: Person) -> None:
        self._person, self.at = person, person.colour

    def options(self) -> list[tuple[str, str, str]]:
        return [(f"colour_{n + 1}", "🎨", f"{n + 1} / {COLOURS}") for n in range(COLOURS)]

    def explain(self, top: int, bottom: int) -> None:
        page, unit = self.page, self.page.unit
        colour = PLAYER_COLOURS[self.at if self.at < COLOURS else self._person.colour]
        page.canvas.rounded(
            3 * unit, top + unit, page.inner, bottom - top - 2 * unit, 5 * unit, colour
        )
        page.say(page.name_of(self._person, True), (top + bottom) // 2, page.large, NIGHT, colour)

    def choose(self, index: int) -> None:
        self._person.colour = index


class Remove(Menu):
    title = "confirm_remove"

    def open(self, person: Person) -> None:
        self._person = person

    def items(self) -> list[Item]:
        return [self.back(), self.entry("remove", "🗑", self._remove)]

    def explain(self, top: int, bottom: int) -> None:
        words = self.words("about_remove", self.page.name_of(self._person))
        self.page.paragraph(words, top, bottom, MIST)

    def _remove(self) -> Route:
        memory, person = self.memory, self._person
        memory.people.remove(person)
        if memory.game and person in memory.game.people:
            memory.game = None
        memory.lost_game = b""  # it refers to people by their places
        memory.setup.seats = [seated for seated in memory.setup.seats if seated is not person]
        fill_seats(memory.people, memory.setup)
        return BACK + (2,)
