"""Finds a card to explain things with."""

from makenbreak.cards.deck import PICTURE, Card, Deck, kind_of, points_of


def easy_picture(deck: Deck) -> Card:
    """The first of those with the fewest points; or a single block, if the deck has no picture."""
    for at, face in enumerate(deck.faces):
        if kind_of(face) == PICTURE and points_of(face) == points_of(deck.distinct_faces[0]):
            return deck.card(at)
    return Card(PICTURE, 1, [(0, 0, 0, 0)])
