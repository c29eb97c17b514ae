"""Luck: a small random generator, and the pile that cards are drawn from."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Wanted = Callable[[int], bool]


class Chance:
    """The same numbers for the same seed on every Python, which `random` does not give."""

    def __init__(self, seed: int) -> None:
        self._state = seed

    def below(self, limit: int) -> int:
        self._state = (self._state * 1664525 + 1013904223) & 0xFFFFFFFF
        return self._state * limit >> 32


class Pile:
    """One bit for each card not yet drawn. Drawing from it at random is the shuffle."""

    def __init__(self, count: int, chance: Chance) -> None:
        self.count = count
        self.bits = bytearray(b"\xff" * ((count + 7) // 8))
        self._chance = chance

    def holds(self, card: int) -> bool:
        return bool(self.bits[card >> 3] >> (card & 7) & 1)

    def put_back(self, card: int) -> None:
        self.bits[card >> 3] |= 1 << (card & 7)

    def draw(self, wanted: "Wanted", held: list[int]) -> int | None:
        """A wanted card. If the pile has none, the wanted discards are shuffled back first."""
        card = self._pick(wanted)
        if card is None:
            for discard in range(self.count):
                if wanted(discard) and discard not in held:
                    self.put_back(discard)
            card = self._pick(wanted)
        if card is not None:
            self.bits[card >> 3] ^= 1 << (card & 7)
        return card

    def _pick(self, wanted: "Wanted") -> int | None:
        # Guessing is as fair as listing, and far quicker in a big deck.
        for _ in range(self.count // 8):
            card = self._chance.below(self.count)
            if self.holds(card) and wanted(card):
                return card
        cards = [card for card in range(self.count) if self.holds(card) and wanted(card)]
        return cards[self._chance.below(len(cards))] if cards else None
