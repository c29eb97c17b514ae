"""How many play, or which one."""

from __future__ import annotations

from makenbreak.game.people import MAX_PLAYERS
from makenbreak.game.seating import fill_seats
from makenbreak.screens.items import console_name, person_item, start_game
from makenbreak.screens.menu import Choice, Item
from makenbreak.screens.routes import AGES, back, go, new_game
from makenbreak.ui.colours import PLAYER_COLOURS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.game.modes import Mode
    from makenbreak.game.people import Person
    from makenbreak.screens.routes import Route

QUICK_START_AT_MOST = 4  # the list begins no further on, so that four are never many taps away


class HowMany(Choice):
    title = "how_many"
    pictured = True

    def open(self, quick: bool = False, most: int = MAX_PLAYERS) -> None:
        setup, self._quick = self.state.setup, quick
        mode, count = setup.mode, len(setup.players)
        if quick:
            self.offer(list(range(1, most + 1)), min(count, most, QUICK_START_AT_MOST))
        else:
            self.offer(list(range(mode.fewest_players, mode.most_players + 1)), count)

    def item_for(self, count: int) -> Item:
        label = self.words("players_count" if count > 1 else "one_player", count)
        return Item(f"{count}_players", "👥", label=label)

    def illustrate(self, count: int, top: int, bottom: int) -> None:
        page, unit = self.page, self.page.unit
        step = min(22 * unit, page.inner // count)
        x, y = (page.width - step * (count - 1)) // 2, top + 16 * unit
        for seat in range(count):
            page.text(
                "👤", x + seat * step, y, size=page.large, room=step, ink=PLAYER_COLOURS[seat]
            )
        page.say(str(count), (y + 10 * unit + bottom) // 2, size=page.huge)

    def choose(self, count: int) -> Route:
        if self._quick:
            return go(AGES, count=count)
        state, setup = self.state, self.state.setup
        if setup.mode.most_players > 1:
            del setup.seats[count:]
        fill_seats(state.people, setup, count)
        state.forget_guests()
        return back(select=console_name(setup.players[0]))


class Alone(Choice):
    """Who plays a game for one."""

    title = "who_plays"

    def open(self, mode: Mode) -> None:
        people, seats, self._mode = self.state.people, self.state.setup.seats, mode
        self.offer(seats + [person for person in people if person not in seats])

    def item_for(self, person: Person) -> Item:
        return person_item(self, person, None)

    def choose(self, person: Person) -> Route:
        return start_game(self.state, new_game(mode=self._mode, soloist=person))
