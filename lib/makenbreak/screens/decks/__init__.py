"""The shelf of decks."""
