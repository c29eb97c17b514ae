"""Real CircuitPython on an emulated Pico."""
