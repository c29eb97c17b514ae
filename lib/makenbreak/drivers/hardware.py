"""Finds the board's file, and has the parts that those files share."""

from __future__ import annotations

import os

import board
import digitalio
import pwmio

from makenbreak.fault import Fault

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import ModuleType

    from busdisplay import BusDisplay
    from fourwire import FourWire
    from microcontroller import Pin

    from makenbreak.storage.settings import Settings

    Tone = Callable[[int], None]  # sounds this many hertz until the next call; 0 is silence
else:
    Tone = object  # so that the files in boards/ can import the name

# Commands and flags that ST7789 and ST7735 controllers have in common.
INVERSION_OFF, INVERSION_ON, ADDRESS_MODE = 0x20, 0x21, 0x36
MIRROR_ROWS, MIRROR_COLUMNS, SWAP_AXES, BGR = 0x80, 0x40, 0x20, 0x08
QUARTER_TURNS = (
    MIRROR_ROWS | MIRROR_COLUMNS,
    MIRROR_ROWS | SWAP_AXES,
    0,
    MIRROR_COLUMNS | SWAP_AXES,
)


def find_board(settings: Settings) -> ModuleType:
    """The file in boards/ that the settings name, or else the one that lists this board's id."""
    names = sorted(f[:-3] for f in os.listdir("boards") if f.endswith(".py") and f[0] not in "._")
    if settings.board not in names:
        if settings.board:
            settings.refuse("MNB_BOARD", "must be one of " + ", ".join(names))
        # Importing a file to ask it would fail on modules that only its own board has.
        names = [name for name in names if _mentions(name, board.board_id)]
        if not names:
            raise Fault(
                "board",
                f"No file in boards/ lists the board {board.board_id}. To add it, copy the most "
                + "similar file there, put that id in its BOARD_IDS, and change the pins.",
            )
        settings.board = names[0]
    module: ModuleType = getattr(__import__("boards." + settings.board), settings.board)
    return module


def _mentions(name: str, board_id: str) -> bool:
    with open(f"boards/{name}.py", "rb") as file:
        return f'"{board_id}"'.encode() in file.read()


class Panel:
    """A display whose controller does the rotating, so that pixels can go straight to it.

    `rotation` is how the glass is mounted. `hidden_rows` are rows of memory with no glass.
    """

    def __init__(
        self,
        display: BusDisplay,
        settings: Settings,
        rotation: int,
        hidden_rows: int = 0,
        inverted: bool = True,
    ) -> None:
        display.auto_refresh = False
        display.root_group = None
        self.display = display
        self.send = display.bus.send
        self.width, self.height = display.width, display.height
        if settings.rotation % 180:
            self.width, self.height = self.height, self.width
        mode = QUARTER_TURNS[(rotation + settings.rotation) // 90 % 4]
        offset = hidden_rows if mode & MIRROR_ROWS else 0
        self.left, self.top = (offset, 0) if mode & SWAP_AXES else (0, offset)
        self.send(ADDRESS_MODE, bytes((mode | BGR * settings.bgr,)))
        self.send(INVERSION_ON if inverted != settings.invert else INVERSION_OFF, b"")


def st7789(bus: FourWire, width: int, backlight: Pin) -> BusDisplay:
    import adafruit_st7789 as driver  # here, so that the ring can report it missing

    # The driver twice waits 500 ms, where the datasheet asks for 120 at most.
    if hasattr(driver, "_INIT_SEQUENCE"):
        driver._INIT_SEQUENCE = driver._INIT_SEQUENCE.replace(b"\x80\xff", b"\x80\x78")
    return driver.ST7789(
        bus, width=width, height=240, backlight_pin=backlight, brightness=0, auto_refresh=False
    )


def pwm_tone(pin: Pin) -> Tone:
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
