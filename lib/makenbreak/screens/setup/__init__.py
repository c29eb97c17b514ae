"""Before a game: who plays what, with which cards."""
