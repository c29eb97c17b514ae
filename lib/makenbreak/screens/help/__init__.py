"""How to play, and the hardware test."""
