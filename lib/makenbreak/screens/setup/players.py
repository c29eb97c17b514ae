"""How many play; and in the quick set-up, how old each of them is."""

from __future__ import annotations

from makenbreak.game.people import CHILD, GROWN_UP, MAX_PLAYERS, SMALL_CHILD
from makenbreak.game.seating import fill_seats
from makenbreak.screens.items import console_name, start_game
from makenbreak.screens.menu import Choice, Item
from makenbreak.screens.routes import AGAIN, AGES, back, go
from makenbreak.ui.colours import DUSK, GOLD, MIST, NIGHT, PLAYER_COLOURS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.screens.routes import Route

QUICK_START_AT_MOST = 4  # the list begins no further on, so that four are never many taps away
AGE_NAMES = ("", "small_child", "child", "grown_up")
HEIGHTS = (0, 26, 38, 54)  # of the three figures, in units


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


class Ages(Choice):
    """Youngest first, so each seat starts at the last answer, and a tap means "older"."""

    def open(self, count: int) -> None:
        self._seats = count
        self._ages: list[int] = []
        self.offer([SMALL_CHILD, CHILD, GROWN_UP])

    def heading(self) -> str:
        seat = len(self._ages) + 1
        return f"👤 {seat}/{self._seats}  " + self.words("youngest" if seat == 1 else "next_oldest")

    def item_for(self, age: int) -> Item:
        return Item(AGE_NAMES[age], "")

    def details(self) -> str:
        return f"{super().details()} seat={len(self._ages) + 1}"

    def draw_items(self, was: int | None) -> None:
        page, unit = self.page, self.page.unit
        for index in range(self.count()):
            if was is None or index in (was, self.at):
                self._draw_tile(index)
        page.canvas.fill(0, page.bottom - 16 * unit, page.width, 16 * unit, NIGHT)
        page.say(self.words(self.selected.name), page.bottom - 9 * unit, ink=GOLD)

    def choose(self, age: int) -> Route:
        self._ages.append(age)
        if len(self._ages) < self._seats:
            return AGAIN
        from makenbreak.game.quick_setup import seat_by_age

        seat_by_age(self.state.people, self.state.setup, self._ages)
        self.state.forget_guests()
        return start_game(self.state)

    def way_back(self) -> Route:
        if not self._ages:
            return back()
        self.offer(self.values, self._ages.pop())
        return AGAIN

    def _draw_tile(self, index: int) -> None:
        page, unit = self.page, self.page.unit
        step = (page.inner - 16 * unit) // len(self.values)
        x, floor = 3 * unit + index * step, page.bottom - 18 * unit
        top, width = page.top + 2 * unit, step - 2 * unit if index < len(self.values) else 16 * unit
        ink, paper = (NIGHT, GOLD) if index == self.at else (MIST, DUSK)
        page.canvas.rounded(x, top, width, floor - top, 3 * unit, paper)
        if index < len(self.values):
            self._draw_figure(
                x + width // 2, floor - 5 * unit, HEIGHTS[self.values[index]] * unit, ink
            )
        else:
            page.text("←", x + width // 2, (top + floor) // 2, ink=ink, paper=paper)

    def _draw_figure(self, x: int, floor: int, height: int, colour: int) -> None:
        """The head hardly grows, which is what makes a child look like one."""
        canvas, head = self.page.canvas, 7 * self.page.unit + height // 10
        body, limb = height - head - self.page.unit, max(2, height // 11)
        canvas.rounded(x - head // 2, floor - height, head, head, head, colour)
        canvas.rounded(x - 5 * limb // 2, floor - body, 5 * limb, 3 * limb // 2, limb, colour)
        canvas.fill(x - 5 * limb // 4, floor - body, 5 * limb // 2, body * 3 // 5, colour)
        for left in x - 5 * limb // 4, x - 5 * limb // 4 + 5 * limb // 2 - limb:
            canvas.fill(left, floor - body // 2, limb, body // 2, colour)
        for left in x - 5 * limb // 2, x - 5 * limb // 2 + 5 * limb - limb * 4 // 5:
            canvas.fill(left, floor - body + limb, limb * 4 // 5, body // 2 - limb, colour)
