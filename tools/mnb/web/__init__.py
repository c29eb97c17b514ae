"""The browser as one more board: `mnb web`."""
