"""For the files in boards/. These names keep working in every release."""

from makenbreak.drivers.hardware import Panel, Tone, amplified, pwm_tone, st7789

__all__ = ["Panel", "Tone", "amplified", "pwm_tone", "st7789"]
