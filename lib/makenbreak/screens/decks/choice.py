"""Choosing a deck."""

from __future__ import annotations

from makenbreak.cards.deck import DeckError, in_language
from makenbreak.screens import BACK, Screen
from makenbreak.screens.menu import Choice
from makenbreak.storage.decks import deck_names, open_deck
from makenbreak.ui.colours import MIST, NIGHT, WHITE
from makenbreak.ui.faces import draw_blocks, draw_face, draw_paper

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.screens import Route
    from makenbreak.screens.menu import Item


class Decks(Choice):
    title = "which_deck"
    pictured = True

    def open(self) -> None:
        self._names = names = deck_names()
        self.at = names.index(self.memory.chosen_deck) if self.memory.chosen_deck in names else 0

    def options(self) -> list[tuple[str, str, str]]:
        return [("deck_" + "_".join(name[:-4].split()), "🃏", name[:-4]) for name in self._names]

    def item(self, index: int) -> Item:
        """Only the deck on the screen is opened for its title."""
        name, icon, label, action = super().item(index)
        try:
            title = open_deck(self._names[index]).title if index < len(self._names) else ""
        except DeckError:
            title, icon = "", "⚠"
        return name, icon, in_language(title, self.words.language) or label, action

    def explain(self, top: int, bottom: int) -> None:
        page, unit = self.page, self.page.unit
        if self.at == len(self._names):
            page.paragraph(self.words("about_back"), top, bottom)
            return
        try:
            deck = open_deck(self._names[self.at])
        except DeckError as error:
            page.paragraph(self.words(error.args[0], self._names[self.at]), top, bottom)
            return
        width = page.inner * 3 // 5
        area = draw_paper(page.canvas, (3 * unit, top, width, bottom - top))
        draw_face(page, deck.card(deck.count // 2), deck, area)
        room, middle = page.inner - width - 2 * unit, (top + bottom) // 2
        x = 5 * unit + width + room // 2
        page.text(str(deck.count), x, middle - 7 * unit, page.large, room, WHITE, NIGHT)
        page.text(self.words("cards"), x, middle + 8 * unit, page.small, room, MIST, NIGHT)

    def choose(self, index: int) -> Route | None:
        memory, name = self.memory, self._names[index]
        try:
            deck = open_deck(name)
        except DeckError as error:
            return "menus.notice.Notices", [(error.args[0], error.args[0], name)], BACK
        old = [(block.shape, block.colour) for block in memory.deck.blocks]
        memory.chosen_deck = name
        if not memory.game:
            memory.use_deck(name, deck)
        same_blocks = old == [(block.shape, block.colour) for block in deck.blocks]
        return None if same_blocks else ("decks.choice.Fetch", name)


class Fetch(Screen):
    """The blocks that a newly chosen deck is for."""

    name = "blocks"
    tap_does = "do_go_on"

    def open(self, deck_name: str) -> None:
        self._deck = open_deck(deck_name)

    def draw(self) -> None:
        page, unit, deck = self.page, self.page.unit, self._deck
        page.begin(self.words("fetch"))
        area = 3 * unit, page.top + unit, page.inner, page.bottom - page.top - 3 * unit
        every = list(range(len(deck.blocks)))
        draw_blocks(page.canvas, deck, every, draw_paper(page.canvas, area), True)

    def details(self) -> str:
        return f"count={len(self._deck.blocks)}"

    def tap(self) -> Route:
        return BACK + (2,)

    def hold(self) -> Route:
        return self.tap()
