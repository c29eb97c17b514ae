"""A Pico with the Pimoroni Pico Display Pack 2.0. A is the button, B a hold; X and Y move.

It has no id of its own, so MNB_BOARD names it. A piezo can go on GP10. With MNB_RING_PIXELS, a
ring is on GP2.
"""

import board
import busio
import displayio
import keypad

from makenbreak.button import SCAN_SECONDS, Button
from makenbreak.hardware import Panel, Tone, pwm_tone, wired_panel
from makenbreak.ring import Ring
from makenbreak.settings import Settings

BOARD_IDS = ()
HAS_BUZZER = False  # of its own
SHORTCUTS = {2: "previous", 3: "next"}


def open_panel(settings: Settings) -> Panel:
    displayio.release_displays()
    settings.panel = "st7789", 320, 240
    spi = busio.SPI(board.GP18, board.GP19)
    return wired_panel(settings, spi, board.GP16, board.GP17, None, board.GP20, rotation=270)


def open_ring(settings: Settings) -> Ring:
    pin = board.GP2 if settings.ring_pixels else None
    return Ring(pin, settings.ring_pixels, settings.brightness)


def open_button() -> Button:
    pins = board.GP12, board.GP13, board.GP14, board.GP15
    keys = keypad.Keys(pins, value_when_pressed=False, interval=SCAN_SECONDS)
    return Button(keys, shortcuts=SHORTCUTS)


def open_buzzer() -> Tone:
    return pwm_tone(board.GP10)
