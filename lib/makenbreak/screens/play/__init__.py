"""A turn, from the roll to its result."""
