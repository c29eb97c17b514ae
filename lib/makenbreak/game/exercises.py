"""One picture after another, with no clock: from a pile that is never saved, or from the album."""

from makenbreak.game.people import Person

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.cards.deck import Deck
    from makenbreak.game.pile import Pile

LIT_MS = 600_000  # there is no clock, so a picture may take long


class Exercises:
    """The album's figures, from `card` on. For a star, only the outline shows.

    It outlasts its screens, so it must not keep other modules in the heap with it.
    """

    def __init__(self, deck: "Deck", person: Person, card: int, for_stars: bool = False) -> None:
        self.deck, self.person, self.card, self.for_stars = deck, person, card, for_stars
        self.hints = 0  # the blocks of this card that have been shown
        self.pile: "Pile | None" = None  # to draw from in place of that, with its `faces`
        self.faces = b""
        self.before: "tuple[int, int, bool, int, int, list[int]] | None" = None  # the last tap

    @property
    def is_for_a_star(self) -> bool:
        return self.for_stars and self.hints <= 1

    def built(self, figures: "Deck | None", people: list[Person]) -> int | None:
        """Gives the figure, if that has added something to the album."""
        from makenbreak.game.album import figure_of, stick_in

        person, latest = self.person, [other.latest for other in people]
        self.before = (
            self.card,
            self.hints,
            self.for_stars,
            person.figures,
            person.stars,
            latest,
        )
        figure = figure_of(self.deck.card(self.card), self.deck, figures) if figures else None
        is_new = figure is not None and stick_in(people, person, figure, self.is_for_a_star)
        self.deal()
        return figure if is_new else None

    def deal(self) -> None:
        """Once the album has every figure, it goes on with the stars."""
        from makenbreak.game.album import next_missing, size_of

        person, count, self.hints = self.person, size_of(self.deck), 0
        if self.pile:
            card = self.pile.draw(self.faces, person.level, [self.card])
        else:
            self.for_stars = self.for_stars or next_missing(person.figures, count) is None
            card = next_missing(
                person.stars if self.for_stars else person.figures, count, self.card
            )
            card = (self.card + 1) % count if card is None else card
        self.card = self.card if card is None else card  # the deck may have only this one

    def take_back(self, people: list[Person]) -> None:
        assert self.before
        self.card, self.hints, self.for_stars = self.before[:3]
        self.person.figures, self.person.stars, latest = self.before[3:]
        self.before = None
        for at, other in enumerate(people):
            other.latest = latest[at]
