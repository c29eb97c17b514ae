"""For the files in boards/. These names keep working in every release."""

from makenbreak.drivers.buzzer import Tone, amplified, pwm_tone
from makenbreak.drivers.panel import Panel, st7789

__all__ = ["Panel", "Tone", "amplified", "pwm_tone", "st7789"]
