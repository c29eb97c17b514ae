"""The decks on the drive, and which of their cards have been seen."""

import os
import struct

from makenbreak.cards.deck import MAX_CARDS, Deck, DeckError
from makenbreak.game.pile import Chance, Pile
from makenbreak.heap import reserve

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

DEFAULT = "deck.bin"
PILES_ROOM = 1100  # bytes for the seen cards of all decks; the longest unused are forgotten
PILE_HEADER = "<IH"  # the deck's checksum, and the size of its seen cards
PILE_HEADER_SIZE = 6


def deck_names() -> list[str]:
    """The default first. Files that begin with a dot are macOS's."""
    try:
        names = [n for n in os.listdir("deck") if n.lower().endswith(".bin") and n[0] != "."]
    except OSError:
        return []
    return sorted(names, key=lambda name: (name != DEFAULT, name))


def open_deck(name: str, pulse: "Callable[[], None]" = lambda: None) -> Deck:
    from makenbreak.cards.deck_file import read_deck  # a game needs no room for this

    try:
        return read_deck(open("deck/" + name, "rb"), pulse)
    except OSError:
        raise DeckError("deck_missing") from None


class Shelf:
    """One deck is in use: the game's, or with no game the chosen one."""

    deck: Deck
    pile: Pile

    def __init__(self, chance: Chance, pulse: "Callable[[], None]") -> None:
        self._chance, self.pulse = chance, pulse
        self._room = reserve(MAX_CARDS * 3 // 2 + 192)  # by then, start-up would leave no gap
        self.forget()

    def forget(self) -> None:
        self.name = ""  # of the deck in use
        self.other_piles = b""

    def open(self, name: str) -> Deck:
        return self.deck if name == self.name else open_deck(name, self.pulse)

    def pile_in_use(self) -> "list[bytes | bytearray]":
        """As it is saved."""
        if not self.name:
            return []
        return [struct.pack(PILE_HEADER, self.deck.checksum, len(self.pile.seen)), self.pile.seen]

    def use(self, name: str, deck: Deck) -> None:
        """Takes up its pile where that was left."""
        others = self.other_piles
        if self.name and deck.checksum == self.deck.checksum:
            self.name = name
            return
        if self.name:
            if len(self.pile.seen) + deck.count // 2 < PILES_ROOM:
                others = bytes(self.pile_in_use()[0]) + self.pile.seen + others
            self.name = ""
            # Two big decks must not be in the heap together. After `del`, a board would keep them.
            self.deck = self.pile = None  # type: ignore[assignment]
        self._room.clear()
        pile, kept, at = Pile(deck, self._chance), b"", 0
        while at < len(others):
            checksum, size = struct.unpack_from(PILE_HEADER, others, at)
            start = at + PILE_HEADER_SIZE
            if checksum == deck.checksum:
                pile.seen[:] = memoryview(others)[start : start + len(pile.seen)]
            elif len(pile.seen) + len(kept) + PILE_HEADER_SIZE + size <= PILES_ROOM:
                kept += others[at : start + size]
            at = start + size
        self.name, self.deck, self.pile, self.other_piles = name, deck, pile, kept
