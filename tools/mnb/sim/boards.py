"""The boards as their makers built them. The firmware's own view of them is in boards/."""

from dataclasses import dataclass, field
from typing import Any

SQUARE = {"glass": (240, 240), "memory": (320, 240)}


@dataclass(frozen=True)
class Board:
    board_id: str
    pins: tuple[str, ...]
    buttons: tuple[str, ...]  # the main one first; numbers are places in a shift register
    pressed_level: bool
    pixel_pins: tuple[str, ...]
    speaker: str
    nvm_size: int
    panel: dict[str, Any] = field(default_factory=dict)
    panel_pins: tuple[str, str, str] = ("TFT_DC", "TFT_CS", "TFT_LITE")
    built_in_display: tuple[int, int] | None = None
    amplifier: str | None = None


BOARDS = {
    "pico": Board(
        "raspberry_pi_pico",
        tuple(f"GP{number}" for number in range(29)),
        buttons=("GP15",),
        pressed_level=False,
        pixel_pins=("GP2",),
        speaker="GP10",
        nvm_size=4096,
        panel_pins=("GP16", "GP17", "GP20"),
    ),
    "clue": Board(
        "clue_nrf52840_express",
        ("BUTTON_A", "BUTTON_B", "SPEAKER", "NEOPIXEL", "P0", "P1", "P2"),
        buttons=("BUTTON_A", "BUTTON_B"),
        pressed_level=False,
        pixel_pins=("NEOPIXEL", "P2"),
        speaker="SPEAKER",
        nvm_size=8192,
        panel=SQUARE,
        built_in_display=(240, 240),
    ),
    "gizmo": Board(
        "circuitplayground_bluefruit",
        ("BUTTON_A", "BUTTON_B", "SPEAKER", "SPEAKER_ENABLE", "NEOPIXEL")
        + ("SCL", "SDA", "RX", "TX", "A3"),
        buttons=("BUTTON_A", "BUTTON_B"),
        pressed_level=True,
        pixel_pins=("NEOPIXEL",),
        speaker="SPEAKER",
        nvm_size=8192,
        panel=SQUARE | {"turns": 0},
        panel_pins=("TX", "RX", "A3"),
        amplifier="SPEAKER_ENABLE",
    ),
    "pybadge": Board(
        "pybadge",
        ("BUTTON_CLOCK", "BUTTON_OUT", "BUTTON_LATCH", "SPEAKER", "SPEAKER_ENABLE", "NEOPIXEL"),
        buttons=("1", "0", "2", "3", "4", "5", "6", "7"),
        pressed_level=True,
        pixel_pins=("NEOPIXEL",),
        speaker="SPEAKER",
        nvm_size=8192,
        panel={"glass": (160, 128), "memory": (160, 128), "needs_inversion": False},
        built_in_display=(160, 128),
        amplifier="SPEAKER_ENABLE",
    ),
}
