"""A display whose pixels go straight to its controller."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from busdisplay import BusDisplay
    from fourwire import FourWire
    from microcontroller import Pin

    class Adjustments(Protocol):
        rotation: int
        invert: bool
        bgr: bool


# Commands and flags that ST7789 and ST7735 controllers have in common.
INVERSION_OFF, INVERSION_ON, ADDRESS_MODE = 0x20, 0x21, 0x36
MIRROR_ROWS, MIRROR_COLUMNS, SWAP_AXES, BGR = 0x80, 0x40, 0x20, 0x08
QUARTER_TURNS = (
    MIRROR_ROWS | MIRROR_COLUMNS,
    MIRROR_ROWS | SWAP_AXES,
    0,
    MIRROR_COLUMNS | SWAP_AXES,
)


class Panel:
    """A display whose controller does the rotating, so that pixels can go straight to it.

    `rotation` is how the glass is mounted. `hidden_rows` are rows of memory with no glass.
    """

    def __init__(
        self,
        display: BusDisplay,
        settings: Adjustments,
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

    # The driver twice waits 500 ms, where the datasheet asks for 5.
    if hasattr(driver, "_INIT_SEQUENCE"):
        driver._INIT_SEQUENCE = driver._INIT_SEQUENCE.replace(b"\x80\xff", b"\x80\x0a")
    return driver.ST7789(
        bus, width=width, height=240, backlight_pin=backlight, brightness=0, auto_refresh=False
    )
