"""Adafruit Feather ESP32-S2 or S3 Reverse TFT. D1 is the button, and D2 a hold.

A piezo can go on D5. With MNB_RING_PIXELS, a ring on D6 replaces the pixel on its back.
"""

import board
import keypad

from makenbreak.button import SCAN_SECONDS, Button
from makenbreak.hardware import Panel, Tone, pwm_tone
from makenbreak.ring import Ring
from makenbreak.settings import Settings

BOARD_IDS = ("adafruit_feather_esp32s2_reverse_tft", "adafruit_feather_esp32s3_reverse_tft")
HAS_BUZZER = False  # of its own


def open_panel(settings: Settings) -> Panel:
    return Panel(
        board.DISPLAY,
        settings,
        rotation=270,
        hidden_rows=80,
        hidden_columns=105,
        offset=(52, 40),
        bgr=True,
    )


def open_ring(settings: Settings) -> Ring:
    if settings.ring_pixels:
        return Ring(board.D6, settings.ring_pixels, settings.brightness)
    return Ring(board.NEOPIXEL, 1, settings.brightness, facing=False)


def open_button() -> Button:
    return Button(keypad.Keys((board.D1, board.D2), value_when_pressed=True, interval=SCAN_SECONDS))


def open_buzzer() -> Tone:
    return pwm_tone(board.D5)
