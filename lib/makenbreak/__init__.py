"""The firmware of the makenbreak game box."""
