"""Luck: a small random generator, and the pile that cards are drawn from."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.cards.deck import Deck

GUESSES = 12
EVERY_LEVEL = 15


class Chance:
    """The same numbers for the same seed on every Python, which `random` does not give."""

    def __init__(self, seed: int) -> None:
        self.state = seed

    def below(self, limit: int) -> int:
        self.state = (self.state * 1664525 + 1013904223) & 0xFFFFFFFF
        return self.state * limit >> 32


class Pile:
    """Drawing at random from the cards not yet seen is the shuffle.

    `seen` has half a byte a card, with a bit for each level. So a beginner who has used up the
    easy cards gets them again, and the others don't.
    """

    def __init__(self, deck: "Deck", chance: Chance) -> None:
        deck.load_faces()
        self.deck = deck
        self.chance = chance
        self.seen = bytearray((deck.count + 1) // 2)

    def mark(self, card: int) -> None:
        self.seen[card // 2] |= EVERY_LEVEL << (card % 2 * 4)

    def draw(self, faces: bytes, level: int, held: list[int]) -> int | None:
        """A card with one of these faces. If all were seen, all but the `held` come back."""
        card = self._pick(faces, level)
        if card is None:
            for used, face in enumerate(self.deck.faces):
                if face in faces:
                    self.seen[used // 2] &= ~(1 << (used % 2 * 4 + level))
            for used in held:
                self.mark(used)
            card = self._pick(faces, level)
        if card is not None:
            self.mark(card)
            held.append(card)
        return card

    def _pick(self, wanted: bytes, level: int) -> int | None:
        """Guesses, and then looks on from the last guess: a big deck has no room for a list."""
        faces, seen, count, card = self.deck.faces, self.seen, self.deck.count, 0
        for tried in range(GUESSES + count):
            card = self.chance.below(count) if tried < GUESSES else (card + 1) % count
            was_seen = seen[card // 2] & (1 << (card % 2 * 4 + level))
            if not was_seen and faces[card] in wanted:
                return card
        return None
