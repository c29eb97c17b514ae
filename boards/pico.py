"""A Raspberry Pi Pico, wired as the reference box or as MNB_PANEL and MNB_PIN_... say."""

import board
import busio
import displayio
import keypad
from microcontroller import Pin

from makenbreak.button import SCAN_SECONDS, Button
from makenbreak.hardware import Panel, Tone, pwm_tone, wired_panel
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
HOLD = None  # a second button

chosen: "dict[str, Pin | None]" = {}
pressed_high = False
HAS_BUZZER = True


def pin(part: str) -> Pin:
    """As the settings have it. A part is left out if they give its usual pin to another."""
    usual = globals()[part]
    return chosen.get(part, None if usual in chosen.values() else usual)


def use_settings(settings: Settings) -> None:
    global pressed_high, HAS_BUZZER
    pressed_high = settings.pressed_high
    for part, name in settings.pins.items():
        chosen[part] = getattr(board, name) if name else None
    HAS_BUZZER = pin("BUZZER") is not None


def open_panel(settings: Settings) -> Panel:
    displayio.release_displays()
    spi = busio.SPI(pin("SCK"), pin("MOSI"))
    return wired_panel(settings, spi, pin("DC"), pin("CS"), pin("RESET"), pin("BACKLIGHT"))


def open_ring(settings: Settings) -> Ring:
    return Ring(pin("RING"), settings.ring_pixels or 16, settings.brightness)


def open_button() -> Button:
    pins = (pin("BUTTON"), pin("HOLD")) if pin("HOLD") else (pin("BUTTON"),)
    return Button(keypad.Keys(pins, value_when_pressed=pressed_high, interval=SCAN_SECONDS))


def open_buzzer() -> Tone:
    return pwm_tone(pin("BUZZER"))
