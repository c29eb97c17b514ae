"""Pages to tap through."""

from __future__ import annotations

from makenbreak.screens.base import Screen, slug


class Booklet(Screen):
    """Pages to tap through, each a heading and some words."""

    tap_does = "next"
    hold_does = "back"
    pages: tuple[tuple[str, str], ...] = ()

    def __init__(self, back: Screen) -> None:
        super().__init__(back.box)
        self._back = back
        self.at = 0

    def draw(self) -> None:
        heading, words = self.pages[self.at]
        self.page.clear()
        self.page.heading(f"{heading} {self.at + 1}/{len(self.pages)}")
        self.draw_page(heading, words)

    def draw_page(self, heading: str, words: str) -> None:
        raise NotImplementedError

    def details(self) -> str:
        return "page=" + slug(self.pages[self.at][0])

    def tap(self) -> Screen:
        self.at += 1
        return self if self.at < len(self.pages) else self._back

    def hold(self) -> Screen:
        return self._back
