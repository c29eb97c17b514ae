"""Pájeníčko Picopad. A is the button and B a hold. With MNB_RING_PIXELS, a ring is on D1."""

import board
import keypad

from makenbreak.button import SCAN_SECONDS, Button
from makenbreak.hardware import Panel, Tone, pwm_tone
from makenbreak.ring import Ring
from makenbreak.settings import Settings

BOARD_IDS = ("pajenicko_picopad",)
SHORTCUTS = {2: "previous", 3: "next", 4: "back", 5: "choose"}


def open_panel(settings: Settings) -> Panel:
    return Panel(board.DISPLAY, settings, rotation=270)


def open_ring(settings: Settings) -> Ring:
    return Ring(
        board.D1 if settings.ring_pixels else None, settings.ring_pixels, settings.brightness
    )


def open_button() -> Button:
    pins = board.SW_A, board.SW_B, board.SW_UP, board.SW_DOWN, board.SW_LEFT, board.SW_RIGHT
    keys = keypad.Keys(pins, value_when_pressed=False, interval=SCAN_SECONDS)
    return Button(keys, shortcuts=SHORTCUTS)


def open_buzzer() -> Tone:
    return pwm_tone(board.AUDIO)
