"""Ways to make a tone: a function that sounds so many hertz until its next call, or 0 for none."""

from __future__ import annotations

import digitalio
import pwmio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from microcontroller import Pin

    Tone = Callable[[int], None]
else:
    Tone = object  # so that the files in boards/ can import the name


def pwm_tone(pin: Pin | None) -> Tone:
    if not pin:
        return lambda hertz: None
    pwm = pwmio.PWMOut(pin, frequency=1000, duty_cycle=0, variable_frequency=True)

    def tone(hertz: int) -> None:
        if hertz:
            pwm.frequency = hertz
        pwm.duty_cycle = 0x8000 if hertz else 0

    return tone


def amplified(tone: Tone, enable_pin: Pin) -> Tone:
    enable = digitalio.DigitalInOut(enable_pin)
    enable.switch_to_output(value=True)

    def amplified_tone(hertz: int) -> None:
        enable.value = True  # using the pin here also keeps it from being collected
        tone(hertz)

    return amplified_tone
