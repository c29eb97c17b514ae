"""Reads what earlier releases saved. A box loads these only if it finds such a save."""
