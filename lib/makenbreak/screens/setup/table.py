"""The next game: who plays what, for how long."""

from __future__ import annotations

from makenbreak.game.modes import MODES
from makenbreak.game.seating import fill_seats, is_named
from makenbreak.screens import BACK, HOME
from makenbreak.screens.menu import Choice, Menu, new_game_item, person_item
from makenbreak.ui.colours import MIST, NIGHT, PLAYER_COLOURS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.screens import Route
    from makenbreak.screens.menu import Item

PEOPLE_AT, FIRST_SEAT_AT = 2, 3
PACES = ("relaxed", "normal", "fast")
MODE_ICONS = "🎲⏱⚖👤💬👥"


class Table(Menu):
    name = "setup"
    title = "players_&_variants"

    def open(self) -> None:
        self.at = PEOPLE_AT if any(map(is_named, self.memory.people)) else 0

    def items(self) -> list[Item]:
        memory, words = self.memory, self.words
        setup, pace = memory.setup, PACES[memory.pace]
        count, mode, rounds = len(setup.players), setup.mode.name, setup.rounds or setup.mode.rounds
        items: list[Item] = [
            (f"players_{count}", "👥", words("players_are", count), ("setup.table.Count",)),
            ("game_" + mode, "🎲", words("game_is", words(mode)), ("setup.table.Mode",)),
            self.entry("who_plays", "✓", ("people.person.WhoPlays",)),
        ]
        for person in setup.players:
            route = "people.person.PersonMenu", person
            items.append(person_item(self, person, person.child, person.level, route))
        return items + [
            new_game_item(self),
            (f"rounds_{rounds}", "↻", words("rounds_are", rounds), ("setup.table.Rounds",)),
            ("pace_" + pace, "⏱", words("pace_is", words(pace)), ("setup.table.Pace",)),
            self.entry("deck", "🃏", ("decks.choice.Decks",)),
            self.entry("back", "←", HOME),
        ]


class Count(Choice):
    title = "how_many"
    pictured = True

    def open(self) -> None:
        setup = self.memory.setup
        self._counts = range(setup.mode.fewest_players, setup.mode.most_players + 1)
        self.at = len(setup.players) - self._counts[0]

    def options(self) -> list[tuple[str, str, str]]:
        return [(f"{n}_players", "👥", self.words("players_count", n)) for n in self._counts]

    def explain(self, top: int, bottom: int) -> None:
        page, unit = self.page, self.page.unit
        if self.at == len(self._counts):
            page.paragraph(self.words("about_back"), top, bottom)
            return
        count = self._counts[self.at]
        step = min(22 * unit, page.inner // count)
        x = (page.width - step * (count - 1)) // 2
        for seat in range(count):
            page.text(
                "👤",
                x + seat * step,
                top + 16 * unit,
                page.large,
                step,
                PLAYER_COLOURS[seat],
                NIGHT,
            )
        page.paragraph(self.words("about_seats"), top + 30 * unit, bottom, MIST)

    def choose(self, index: int) -> Route:
        memory, count = self.memory, self._counts[index]
        if count > 1:
            del memory.setup.seats[count:]
        fill_seats(memory.people, memory.setup, count)
        memory.forget_guests()
        return BACK + (1, FIRST_SEAT_AT)


class Mode(Choice):
    title = "which_game"
    pictured = True

    def open(self) -> None:
        self.at = MODES.index(self.memory.setup.mode)

    def options(self) -> list[tuple[str, str, str]]:
        return [(mode.name, MODE_ICONS[at : at + 1] or "🎲", "") for at, mode in enumerate(MODES)]

    def explain(self, top: int, bottom: int) -> None:
        self.page.paragraph(self.words("about_" + self.item(self.at)[0]), top, bottom)

    def choose(self, index: int) -> None:
        self.memory.setup.mode = MODES[index]
        fill_seats(self.memory.people, self.memory.setup)


class Rounds(Choice):
    title = "how_many"

    def open(self) -> None:
        self.at = (self.memory.setup.rounds or self.memory.setup.mode.rounds) - 1

    def options(self) -> list[tuple[str, str, str]]:
        return [(f"{n}_rounds", "↻", self.words("rounds_are", n)) for n in range(1, 10)]

    def choose(self, index: int) -> None:
        setup = self.memory.setup
        setup.rounds = 0 if index + 1 == setup.mode.rounds else index + 1


class Pace(Choice):
    title = "pace"

    def open(self) -> None:
        self.at = self.memory.pace

    def options(self) -> list[tuple[str, str, str]]:
        seconds = self.memory.seconds
        return [
            (name, "⏱", f"{self.words(name)}  {seconds(1, pace)}–{seconds(3, pace)} s")
            for pace, name in enumerate(PACES)
        ]

    def choose(self, index: int) -> None:
        self.memory.pace = index
