"""The tools that run on a computer: deck workshop, simulator, installer and emulator."""
