"""Each person's album. A figure is the number of its card in the deck of figures."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.cards.deck import Card, Deck
    from makenbreak.game.people import Person

MOST_FIGURES, A_PAGE = 128, 8


def size_of(figures: "Deck") -> int:
    return min(figures.count, MOST_FIGURES)


def count_of(bits: int) -> int:
    return bin(bits).count("1")


def has_page_of(person: "Person", figure: int) -> bool:
    """Whether the page that it is on is full."""
    return person.figures >> figure // A_PAGE * A_PAGE & 255 == 255


def next_missing(bits: int, count: int, after: int = -1) -> int | None:
    """The easiest, or with `after` the next one round."""
    for step in range(1, count + 1):
        if not bits >> (after + step) % count & 1:
            return (after + step) % count
    return None


def figure_of(card: "Card", deck: "Deck", figures: "Deck") -> int | None:
    """Our decks have the very same cards, so their bytes can be looked for."""
    if not (card.name and deck.has_blocks_of(figures)):
        return None
    wanted = bytes(byte for p in card.pieces for byte in (16 * p[0] + p[1], 16 * p[2] + p[3]))
    figures.file.seek(figures.sizes_at)
    sizes = figures.read(figures.count)
    for figure in range(size_of(figures)):
        if figures.read(2 * sizes[figure]) == wanted:
            return figure
    return None


def stick_in(people: "list[Person]", person: "Person", figure: int, is_star: bool) -> bool:
    """Says whether that has added anything."""
    was = person.figures, person.stars
    person.figures |= 1 << figure
    person.stars |= is_star << figure
    if was == (person.figures, person.stars):
        return False
    for other in people:
        other.latest = (figure + 1) * (other is person)
    return True
