"""The cards of one turn, and how they are dealt."""

from makenbreak.cards.deck import PASS_LEFT, TEN, Deck
from makenbreak.game.pile import Chance, Pile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.game.pile import Wanted

MAX_DEALT = 250  # keeps a saved game within the flash

# What became of a card. A 10 card waits for its attempt; an open card is being built.
STRUCK, BUILT, OPEN, WAITING = range(4)


class Dealer:
    """Deals one turn's cards. Turns that are given the same `run` get the same values."""

    def __init__(self, deck: Deck, pile: Pile, wanted: "Wanted", run: int | None) -> None:
        self._deck = deck
        self._pile = pile
        self._wanted = wanted
        self._held: list[int] = []
        self._on_top: list[int] = []
        self._pattern = None if run is None else Pile(deck.count, Chance(run))
        self._pattern_held: list[int] = []

    def deal(self, instead_of: int | None = None) -> int | None:
        if self._on_top and instead_of is None:
            return self._on_top.pop()
        if len(self._held) == MAX_DEALT:
            return None
        card = None
        if self._pattern:
            like = self._next_in_run(self._pattern) if instead_of is None else instead_of
            if like is not None:
                card = self._draw_like(like)
        if card is None:
            card = self._pile.draw(self._wanted, self._held)
        if card is not None:
            self._held.append(card)
        return card

    def put_on_top(self, card: int) -> None:
        self._on_top.append(card)

    def close(self) -> None:
        while self._on_top:
            self._pile.put_back(self._on_top.pop())

    def _next_in_run(self, pattern: Pile) -> int | None:
        card = pattern.draw(self._wanted, self._pattern_held)
        if card is not None:
            self._pattern_held.append(card)
        return card

    def _draw_like(self, like: int) -> int | None:
        value = self._value(like)
        return self._pile.draw(lambda c: self._value(c) == value and self._wanted(c), self._held)

    def _value(self, card: int) -> int:
        # Points that a neighbour shares are worth less than points of one's own.
        points = self._deck.points(card)
        return -points if self._deck.kind(card) == PASS_LEFT else points


class Turn:
    """The cards met so far, in order, each with its mark."""

    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        self.cards: list[int] = []
        self.marks: list[int] = []

    @property
    def open_card(self) -> int | None:
        return self.cards[-1] if self.marks and self.marks[-1] == OPEN else None

    def points(self, only_kind: int | None = None) -> int:
        return sum(
            self._deck.points(card)
            for at, card in enumerate(self.cards)
            if self.marks[at] == BUILT and only_kind in (None, self._deck.kind(card))
        )

    def deal(self, dealer: Dealer, instead_of: int | None = None) -> None:
        """Opens the next card to build, if there is one. 10 cards on the way are set aside."""
        while (card := dealer.deal(instead_of)) is not None:
            instead_of = None
            self.cards.append(card)
            self.marks.append(WAITING if self._deck.kind(card) == TEN else OPEN)
            if self.marks[-1] == OPEN:
                return

    def built(self) -> None:
        self.marks[-1] = BUILT

    def replace(self, dealer: Dealer) -> None:
        self.marks.pop()
        self.deal(dealer, self.cards.pop())

    def take_back(self, dealer: Dealer) -> None:
        """Reopens the last built card. The cards dealt since will come again."""
        while self.marks[-1] != BUILT:
            self.marks.pop()
            dealer.put_on_top(self.cards.pop())
        self.marks[-1] = OPEN

    def settle_bonus(self, stands: bool) -> None:
        self.marks[self.marks.index(WAITING)] = BUILT if stands else STRUCK

    def correct(self, at: int) -> None:
        self.marks[at] = STRUCK if self.marks[at] == BUILT else BUILT
