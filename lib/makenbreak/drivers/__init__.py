"""The panel, ring, button and buzzer."""
