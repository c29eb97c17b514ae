"""The saved game, settings.toml and the decks on the drive."""
