"""Reads and writes decks, as source and packed."""
