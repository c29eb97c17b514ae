"""Menus: a tap moves, and a hold chooses."""

from __future__ import annotations

from makenbreak.game.modes import LEVELS
from makenbreak.screens import AGAIN, BACK, NEW_GAME, UPDATED, Screen
from makenbreak.ui.colours import DUSK, GOLD, MIST, NIGHT, WHITE
from makenbreak.ui.text import LEFT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from makenbreak.game.people import Person
    from makenbreak.screens import Route
    from makenbreak.ui.page import Page

    # Its console name, icon and label; and a route, or a function that acts and returns one.
    Item = tuple[str, str, str, Route | Callable[[], Route]]

ROW = 17  # units


class Menu(Screen):
    """A list; or if it is `pictured`, one item at a time with room to explain it."""

    name = "menu"
    tap_does = "do_next"
    hold_does = "do_choose"
    title = ""  # the key of its words
    pictured = False

    def items(self) -> list[Item]:
        """Asked again at each drawing, so that they can show a changed value."""
        raise NotImplementedError

    def explain(self, top: int, bottom: int) -> None:
        """Fills the space under a pictured item, or under a short list."""

    def heading(self) -> str:
        return self.words(self.title)

    def entry(self, name: str, icon: str, action: Route | Callable[[], Route]) -> Item:
        """An item whose console name is also the key of its words."""
        return name, icon, "", action

    def back(self) -> Item:
        return self.entry("back", "←", BACK)

    def count(self) -> int:
        return len(self._items)

    def item(self, index: int) -> Item:
        return self._items[index]

    def draw(self) -> None:
        self._items = self.items()
        self.at %= self.count()
        self.page.begin(self.heading())
        self._draw_items(None)

    def details(self) -> str:
        return "item=" + self.item(self.at)[0]

    def tap(self) -> Route:
        return self._move(1)

    def hold(self) -> Route:
        action = self.item(self.at)[3]
        return action if isinstance(action, tuple) else action()

    def key(self, meaning: str) -> Route | None:
        if meaning in ("next", "previous"):
            return self._move(1 if meaning == "next" else -1)
        return self.hold() if meaning == "choose" else BACK if meaning == "back" else None

    def _move(self, step: int) -> Route:
        was, self.at = self.at, (self.at + step) % self.count()
        self._draw_items(was)
        return UPDATED

    def _draw_items(self, was: int | None) -> None:
        page, unit, count = self.page, self.page.unit, self.count()
        top, space = page.top + unit, page.bottom - page.top - unit
        rows = 1 if self.pictured else space // (ROW * unit)
        first = self.at // rows * rows
        whole = was is None or was // rows != self.at // rows
        if whole and was is not None:
            page.canvas.fill(0, top, page.width, space, NIGHT)
        for index in range(first, min(count, first + rows)):
            if whole or index in (was, self.at):
                self._draw_item(index, top + (index - first) * ROW * unit)
        if count > rows:
            length = max(2 * unit, space // count)
            page.canvas.fill(page.width - 2 * unit, top, 2 * unit, space, DUSK)
            y = top + (space - length) * self.at // (count - 1)
            page.canvas.fill(page.width - 2 * unit, y, 2 * unit, length, MIST)
        if whole:
            self.explain(top + min(rows, count) * ROW * unit, page.bottom - unit)

    def _draw_item(self, index: int, y: int) -> None:
        page, unit = self.page, self.page.unit
        name, icon, label, _ = self.item(index)
        ink, paper = (NIGHT, GOLD) if index == self.at else (WHITE, DUSK)
        page.canvas.rounded(3 * unit, y, page.inner, (ROW - 2) * unit, 3 * unit, paper)
        y += (ROW - 2) * unit // 2
        page.text(
            icon, 12 * unit, y, page.normal, 16 * unit, NIGHT if ink == NIGHT else GOLD, paper
        )
        room = page.inner - 20 * unit
        page.text(label or self.words(name), 21 * unit, y, page.normal, room, ink, paper, LEFT)


class Choice(Menu):
    """Picks one of some values, and goes back."""

    def options(self) -> list[tuple[str, str, str]]:
        """The console name, icon and label of each."""
        raise NotImplementedError

    def choose(self, index: int) -> Route | None:
        raise NotImplementedError

    def items(self) -> list[Item]:
        items: list[Item] = [option + (self._choose,) for option in self.options()]
        return items + [self.back()]

    def _choose(self) -> Route:
        return self.choose(self.at) or BACK


def sound_item(menu: Menu) -> Item:
    def switch() -> Route:
        menu.memory.sound = (menu.memory.sound - 1) % 3
        return AGAIN

    level = menu.memory.sound
    return menu.entry("sound_" + ("off", "quiet", "on")[level], "🔇🔉🔊"[level], switch)


def new_game_item(menu: Menu) -> Item:
    confirm = ("menus.game.Confirm", "new_game")
    return menu.entry("new_game", "▶", confirm if menu.memory.playing else NEW_GAME)


def console_name(page: Page, person: Person) -> str:
    """The same in every language, and on every Python: a board can lower only ASCII."""
    if person.animal:
        return f"animal_{person.animal}"
    name = "".join([letter.lower() if letter < "~" else letter for letter in person.name])
    return "_".join(name.replace(":", "").replace("=", "").split()) or f"player_{person.number}"


def person_item(menu: Menu, person: Person, child: bool, level: int, route: Route) -> Item:
    page, trait = menu.page, "child" if child else LEVELS[level]
    label = page.name_of(person, True)
    label += "" if trait == "normal" else " · " + menu.words(trait)
    return f"{console_name(page, person)}_{trait}", "👶" if child else "👤", label, route
