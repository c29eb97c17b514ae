"""Adafruit Circuit Playground Bluefruit with a TFT Gizmo screwed to its back."""

import board
import busio
import displayio
import keypad
from fourwire import FourWire

from makenbreak.button import SCAN_SECONDS, Button
from makenbreak.hardware import Panel, Tone, amplified, pwm_tone
from makenbreak.ring import Ring
from makenbreak.settings import Settings

BOARD_IDS = ("circuitplayground_bluefruit",)


def open_panel(settings: Settings) -> Panel:
    from adafruit_st7789 import ST7789  # here, so that the ring can report it missing

    displayio.release_displays()
    spi = busio.SPI(board.SCL, board.SDA)  # named, or a collection could free it too soon
    bus = FourWire(spi, command=board.TX, chip_select=board.RX, baudrate=32_000_000)
    display = ST7789(
        bus, width=240, height=240, backlight_pin=board.A3, brightness=0, auto_refresh=False
    )
    return Panel(display, settings, rotation=180, hidden_rows=80)


def open_ring(settings: Settings) -> Ring:
    return Ring(board.NEOPIXEL, 10, settings.brightness, facing=False)


def open_button() -> Button:
    pins = board.BUTTON_A, board.BUTTON_B
    return Button(keypad.Keys(pins, value_when_pressed=True, interval=SCAN_SECONDS))


def open_buzzer() -> Tone:
    return amplified(pwm_tone(board.SPEAKER), board.SPEAKER_ENABLE)
