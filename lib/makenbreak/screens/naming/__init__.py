"""Giving a person a name."""
