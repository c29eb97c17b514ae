"""How to play, the hardware test, and what to do about trouble."""
