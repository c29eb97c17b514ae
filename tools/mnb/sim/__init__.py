"""The simulator: the unchanged firmware on Blinka, with pins, buses and clock of our own."""
