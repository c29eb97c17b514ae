"""Joining and leaving a running game."""

from __future__ import annotations

from makenbreak.game.people import MAX_PEOPLE
from makenbreak.game.vacancies import can_join, can_leave
from makenbreak.screens.items import person_item, player_item
from makenbreak.screens.menu import Item, Menu
from makenbreak.screens.routes import AGES, FINISH, JOIN, PERSON, go, go_on, join_game
from makenbreak.ui.colours import MIST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.game.people import Seat
    from makenbreak.screens.routes import Route


class Players(Menu):
    title = "players"

    def items(self) -> list[Item]:
        items = [Item("join", "➕", go(JOIN))] if can_join(self.game) else []
        for seat in self.game.seats:
            if seat.present:
                route = go(PERSON, person=seat.person, seat=seat)
                items.append(player_item(self, seat.person, seat, route))
        return items + [self.back_item()]

    def way_back(self) -> Route:
        return go_on()


class Join(Menu):
    title = "join"

    def items(self) -> list[Item]:
        playing = [seat.person for seat in self.game.seats if seat.present]
        self._idle = [person for person in self.state.people if person not in playing]
        items = [person_item(self, person, self._join) for person in self._idle]
        if len(self.state.people) < MAX_PEOPLE:
            items.append(Item("new_person", "➕", go(AGES, count=1, joins=True)))
        return items + [self.back_item()]

    def _join(self) -> Route:
        return join_game(person=self._idle[self.at])


class Leave(Menu):
    title = "leave"

    def open(self, seat: Seat) -> None:
        self._seat = seat

    def items(self) -> list[Item]:
        if can_leave(self.game):
            return [Item("leave", "🚪", self._leave), self.back_item()]
        return [Item("finish_game", "🏁", go(FINISH)), self.back_item()]

    def explain(self, top: int, bottom: int) -> None:
        key, person = "about_leave" if can_leave(self.game) else "too_few", self._seat.person
        self.paragraph(self.words(key, self.page.name_of(person)), top, bottom, MIST)

    def _leave(self) -> Route:
        from makenbreak.game.between_turns import leave

        person, setup = self._seat.person, self.state.setup
        leave(self.game, self.game.seats.index(self._seat))
        if person in setup.seats and len(setup.seats) > setup.mode.fewest_players:
            setup.seats.remove(person)  # a rematch is between those who are still here
        return go_on()
