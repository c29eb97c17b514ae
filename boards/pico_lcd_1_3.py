"""A Pico with the Waveshare Pico-LCD-1.3. A is the button, B a hold, and the stick moves.

It has no id of its own, so MNB_BOARD names it. A piezo can go on GP6. With MNB_RING_PIXELS, a
ring is on GP0.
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
SHORTCUTS = {2: "previous", 3: "next", 4: "back", 5: "choose"}


def open_panel(settings: Settings) -> Panel:
    displayio.release_displays()
    settings.panel = "st7789", 240, 240
    spi = busio.SPI(board.GP10, board.GP11)
    return wired_panel(settings, spi, board.GP8, board.GP9, board.GP12, board.GP13, rotation=270)


def open_ring(settings: Settings) -> Ring:
    pin = board.GP0 if settings.ring_pixels else None
    return Ring(pin, settings.ring_pixels, settings.brightness)


def open_button() -> Button:
    pins = board.GP15, board.GP17, board.GP2, board.GP18, board.GP16, board.GP20
    keys = keypad.Keys(pins, value_when_pressed=False, interval=SCAN_SECONDS)
    return Button(keys, shortcuts=SHORTCUTS)


def open_buzzer() -> Tone:
    return pwm_tone(board.GP6)
