"""Setting up the next game."""
