"""Finds a card to explain things with."""

from makenbreak.cards.deck import PICTURE, Card, Deck, kind_of, points_of


def easy_picture(deck: Deck) -> Card:
    """The first of those with the fewest points; or a single block, if the deck has no picture."""
    fewest = points_of(deck.distinct_faces[0])
    easy = [f for f in deck.distinct_faces if kind_of(f) == PICTURE and points_of(f) == fewest]
    if not easy:
        return Card(PICTURE, 1, [(0, 0, 0, 0)])
    return deck.card(min([deck.faces.find(bytes((face,))) for face in easy]))
