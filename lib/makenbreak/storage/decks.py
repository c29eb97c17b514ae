"""Finds the decks on the drive."""

import os

from makenbreak.cards.deck import Deck, DeckError

DEFAULT = "deck.bin"


def deck_names() -> list[str]:
    """The default first. Files that begin with a dot are macOS's."""
    try:
        names = [n for n in os.listdir("deck") if n.lower().endswith(".bin") and n[0] != "."]
    except OSError:
        return []
    return sorted(names, key=lambda name: (name != DEFAULT, name))


def open_deck(name: str) -> Deck:
    try:
        return Deck(open("deck/" + name, "rb"))  # stays open: cards are read as they come up
    except OSError:
        raise DeckError("deck_missing") from None
