"""The reference box: a Raspberry Pi Pico, a 320x240 ST7789, a ring, a button and a piezo."""

import board
import busio
import displayio
import keypad
from fourwire import FourWire

from makenbreak.button import SCAN_SECONDS, Button
from makenbreak.hardware import Panel, Tone, pwm_tone, st7789
from makenbreak.ring import Ring
from makenbreak.settings import Settings

BOARD_IDS = (
    "raspberry_pi_pico",
    "raspberry_pi_pico_w",
    "raspberry_pi_pico2",
    "raspberry_pi_pico2_w",
)

SCK, MOSI, CS, DC = board.GP18, board.GP19, board.GP17, board.GP16
RESET, BACKLIGHT = board.GP21, board.GP20
RING, BUTTON = board.GP2, board.GP15
BUZZER = board.GP10  # takes a whole PWM slice, so it must not share the backlight's


def open_panel(settings: Settings) -> Panel:
    displayio.release_displays()
    spi = busio.SPI(SCK, MOSI)  # named, or a collection could free it before the display exists
    bus = FourWire(spi, command=DC, chip_select=CS, reset=RESET, baudrate=62_500_000)
    return Panel(st7789(bus, 320, BACKLIGHT), settings, rotation=90)


def open_ring(settings: Settings) -> Ring:
    return Ring(RING, settings.ring_pixels or 16, settings.brightness)


def open_button() -> Button:
    return Button(keypad.Keys((BUTTON,), value_when_pressed=False, interval=SCAN_SECONDS))


def open_buzzer() -> Tone:
    return pwm_tone(BUZZER)
