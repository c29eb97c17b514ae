"""Seeed Wio Terminal. Its stick is the button. With MNB_RING_PIXELS, a ring is on D0."""

import board
import keypad

from makenbreak.button import SCAN_SECONDS, Button
from makenbreak.hardware import Panel, Tone, pwm_tone
from makenbreak.ring import Ring
from makenbreak.settings import Settings

BOARD_IDS = ("seeeduino_wio_terminal",)
SHORTCUTS = {2: "previous", 3: "next", 4: "back", 5: "choose"}


def open_panel(settings: Settings) -> Panel:
    return Panel(
        board.DISPLAY, settings, rotation=90, inverted=False, mirrored=True, bgr=True, dims=False
    )


def open_ring(settings: Settings) -> Ring:
    return Ring(
        board.D0 if settings.ring_pixels else None, settings.ring_pixels, settings.brightness
    )


def open_button() -> Button:
    pins = (
        board.SWITCH_PRESS,
        board.BUTTON_1,
        board.SWITCH_UP,
        board.SWITCH_DOWN,
        board.SWITCH_LEFT,
        board.SWITCH_RIGHT,
    )
    keys = keypad.Keys(pins, value_when_pressed=False, interval=SCAN_SECONDS)
    return Button(keys, shortcuts=SHORTCUTS)


def open_buzzer() -> Tone:
    return pwm_tone(board.BUZZER)
