"""The deck that is in use, and which cards of each deck have been seen."""

import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from makenbreak.cards.deck import Deck
    from makenbreak.game.pile import Chance, Pile

DEFAULT, FIGURES = "deck.bin", "figures.bin"
PILE_HEADER = "<IH"  # the deck's checksum, and the size of its seen cards


class Shelf:
    """One deck is in use: the game's, or with no game the chosen one."""

    deck: "Deck"
    pile: "Pile"

    def __init__(self, chance: "Chance", pulse: "Callable[[], None]") -> None:
        self.chance, self.pulse = chance, pulse
        self.forget()

    def forget(self) -> None:
        self.name = ""  # of the deck in use
        self.other_piles = b""

    def pile_in_use(self) -> "list[bytes | bytearray]":
        """As it is saved."""
        if not self.name:
            return []
        return [struct.pack(PILE_HEADER, self.deck.checksum, len(self.pile.seen)), self.pile.seen]
