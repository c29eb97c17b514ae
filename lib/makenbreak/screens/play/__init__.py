"""A game: its turns, its menus and its end."""
