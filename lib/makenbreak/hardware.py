"""For the files in boards/. These names keep working in every release."""

from __future__ import annotations

from makenbreak.drivers.buzzer import Tone, amplified, pwm_tone
from makenbreak.drivers.panel import Panel
from makenbreak.drivers.wired_panel import wired_panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay
    from fourwire import FourWire
    from microcontroller import Pin

__all__ = ["Panel", "Tone", "amplified", "pwm_tone", "st7789", "wired_panel"]


def st7789(bus: FourWire, width: int, backlight: Pin) -> BusDisplay:
    """A display that is 240 high."""
    from makenbreak.drivers.st7789 import driver

    return driver()(
        bus, width=width, height=240, backlight_pin=backlight, brightness=0, auto_refresh=False
    )
