"""Putting mistakes right: the pause, and corrections to a result."""
