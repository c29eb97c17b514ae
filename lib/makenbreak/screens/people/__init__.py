"""The people that the box remembers, and their seats."""
