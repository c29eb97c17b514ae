"""Adafruit PyBadge and PyGamer. A is the button, B a hold, and the pad moves in menus."""

from array import array

import audiocore
import audioio
import board
import keypad

from makenbreak.button import SCAN_SECONDS, Button
from makenbreak.hardware import Panel, Tone, amplified
from makenbreak.ring import Ring
from makenbreak.settings import Settings

BOARD_IDS = ("pybadge", "pygamer")
SHORTCUTS = {2: "pause", 4: "choose", 5: "next", 6: "previous", 7: "back"}  # Start, and the pad


def open_panel(settings: Settings) -> Panel:
    return Panel(board.DISPLAY, settings, rotation=90, inverted=False)


def open_ring(settings: Settings) -> Ring:
    return Ring(board.NEOPIXEL, settings.ring_pixels or 5, settings.brightness)


def open_button() -> Button:
    keys = keypad.ShiftRegisterKeys(
        clock=board.BUTTON_CLOCK,
        data=board.BUTTON_OUT,
        latch=board.BUTTON_LATCH,
        key_count=8 if board.board_id == "pybadge" else 4,  # a PyGamer's stick is analogue
        value_when_pressed=True,
        interval=SCAN_SECONDS,
    )
    return Button(keys, main_key=1, shortcuts=SHORTCUTS)


def open_buzzer() -> Tone:
    """The speaker's pin has a DAC and no PWM, so it loops one period of a square wave."""
    speaker = audioio.AudioOut(board.SPEAKER)
    wave = audiocore.RawSample(array("H", [0x5000] * 4 + [0xB000] * 4))

    def tone(hertz: int) -> None:
        speaker.stop()
        if hertz:
            wave.sample_rate = 8 * hertz
            speaker.play(wave, loop=True)

    return amplified(tone, board.SPEAKER_ENABLE)
