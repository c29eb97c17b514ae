"""Joining and leaving a running game."""

from __future__ import annotations

from makenbreak.game import changes
from makenbreak.game.people import MAX_PEOPLE
from makenbreak.screens import GAME
from makenbreak.screens.joining import join
from makenbreak.screens.menu import Menu, console_name, person_item
from makenbreak.ui.colours import MIST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.screens import Route
    from makenbreak.screens.menu import Item


class Players(Menu):
    title = "players"

    def items(self) -> list[Item]:
        game = self.game
        items = [self.entry("join", "➕", ("people.seats.Join",))] if changes.can_join(game) else []
        for seat in game.present:
            person = game.people[seat]
            route = "people.person.PersonMenu", person, seat
            items.append(person_item(self, person, game.children[seat], game.levels[seat], route))
        return items + [self.entry("back", "←", GAME)]

    def key(self, meaning: str) -> Route | None:
        return GAME if meaning == "back" else super().key(meaning)


class Join(Menu):
    title = "join"

    def items(self) -> list[Item]:
        game, page = self.game, self.page
        playing = [game.people[seat] for seat in game.present]
        self._idle = [person for person in self.memory.people if person not in playing]
        items: list[Item] = [
            (console_name(page, person), "👤", page.name_of(person, True), self._join)
            for person in self._idle
        ]
        if len(self.memory.people) < MAX_PEOPLE:
            items.append(self.entry("new_person", "➕", ("naming.names.NameMenu", None, "join")))
        return items + [self.back()]

    def _join(self) -> Route:
        return join(self, self._idle[self.at])


class Leave(Menu):
    title = "leave"

    def open(self, seat: int) -> None:
        self._seat = seat

    def items(self) -> list[Item]:
        if changes.can_leave(self.game):
            return [self.entry("leave", "🚪", self._leave), self.back()]
        return [self.entry("finish_game", "⚑", ("menus.game.Finish",)), self.back()]

    def explain(self, top: int, bottom: int) -> None:
        game = self.game
        name = self.page.name_of(game.people[self._seat])
        words = self.words("about_leave" if changes.can_leave(game) else "too_few", name)
        self.page.paragraph(words, top, bottom, MIST)

    def _leave(self) -> Route:
        person, seats = self.game.people[self._seat], self.memory.setup.seats
        changes.leave(self.game, self._seat)
        if person in seats and len(seats) > self.memory.setup.mode.fewest_players:
            seats.remove(person)  # a rematch is between those who are still here
        return GAME
