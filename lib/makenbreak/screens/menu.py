"""Menus: a tap moves, a hold chooses."""

from __future__ import annotations

from makenbreak.screens.base import Screen, slug
from makenbreak.ui.colours import DUSK, GOLD, NIGHT, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from makenbreak.app.box import Box

    Item = tuple[str, Callable[[], Screen]]


class Menu(Screen):
    """A list. Its items are made afresh at each drawing, so they can show a changed value."""

    name = "menu"
    title = ""
    tap_does = "next"
    hold_does = "choose"
    at = 0

    def items(self) -> list[Item]:
        raise NotImplementedError

    def draw(self) -> None:
        self._items = self.items()
        self.page.clear()
        self.page.heading(self.title)
        self.draw_items(None)

    def details(self) -> str:
        return "item=" + slug(self._items[self.at][0])

    def tap(self) -> Screen | None:
        was, self.at = self.at, (self.at + 1) % len(self._items)
        self.draw_items(was)
        self.shown()
        return None

    def hold(self) -> Screen:
        return self._items[self.at][1]()

    def draw_items(self, was: int | None) -> None:
        page, unit = self.page, self.page.unit
        height = 14 * unit
        rows = (page.bottom - page.top - 4 * unit) // height
        first = self.at // rows * rows
        whole = was is None or was // rows != self.at // rows
        for index in range(first, first + rows):
            if whole or index in (was, self.at):
                y = page.top + (index - first) * height
                ink, paper = (NIGHT, GOLD) if index == self.at else (WHITE, NIGHT)
                self.canvas.fill(0, y, page.width, height, paper)
                if index < len(self._items):
                    label = self._items[index][0][: page.letters]
                    self.canvas.text(label, 3 * unit, y + unit, unit, ink, paper)
        if len(self._items) > rows:
            self.draw_dots()

    def draw_dots(self) -> None:
        """Shows the place in a list that is not all on the screen."""
        page, unit, count = self.page, self.page.unit, len(self._items)
        step = min(5 * unit, page.width // count)
        x, y = (page.width - step * count) // 2, page.bottom - 4 * unit
        for index in range(count):
            colour = GOLD if index == self.at else DUSK
            self.canvas.fill(x + index * step, y, min(step, 3 * unit), 3 * unit, colour)


def sound_item(box: Box, menu: Menu) -> Item:
    def switch() -> Screen:
        box.sound.on = box.memory.sound = not box.memory.sound
        box.memory.save()
        return menu

    return "Sound: on" if box.memory.sound else "Sound: off", switch
