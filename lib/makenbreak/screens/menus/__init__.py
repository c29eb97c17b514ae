"""The menus of the home screen and of a game, and notices."""
