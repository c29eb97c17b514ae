"""The menus of the home screen and of a game, with help and notices."""
