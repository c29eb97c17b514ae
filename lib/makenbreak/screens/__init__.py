"""One class a screen. Each returns the next one to the loop in box.py."""
