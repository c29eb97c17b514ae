"""A model of an ST7789, ST7735 or ILI9341 panel: commands go in, and a picture comes out."""

import io
import struct

import numpy as np
from PIL import Image

COLUMNS, ROWS, PIXELS, ADDRESS_MODE = 0x2A, 0x2B, 0x2C, 0x36
WITHOUT_DATA = RESET, INVERSION_OFF, INVERSION_ON = 0x01, 0x20, 0x21
MIRROR_ROWS, MIRROR_COLUMNS, SWAP_AXES, BGR = 0x80, 0x40, 0x20, 0x08


class Panel:
    """`memory`, `glass` and the glass's `offset` in the memory are (rows, columns).

    The glass is mounted `turns` quarters round, and may be wired `mirrored` or in `bgr` order.
    """

    def __init__(
        self,
        glass: tuple[int, int] = (320, 240),
        memory: tuple[int, int] = (320, 240),
        turns: int = 3,
        needs_inversion: bool = True,
        offset: tuple[int, int] = (0, 0),
        mirrored: bool = False,
        bgr: bool = False,
    ) -> None:
        self._glass, self._turns, self._needs_inversion = glass, turns, needs_inversion
        self._offset, self._mirrored, self._needs_bgr = offset, mirrored, bgr
        self._memory = np.zeros(memory, np.uint16)
        self._view = self._memory
        self._columns = self._rows = (0, 0)
        self._inverted = self._bgr = False
        self.writes = 0

    def receive(self, command: int, data: bytes) -> None:
        if command == COLUMNS and len(data) == 4:
            self._columns = struct.unpack(">HH", data)
        elif command == ROWS and len(data) == 4:
            self._rows = struct.unpack(">HH", data)
        elif command == PIXELS and data:
            (left, right), (top, bottom) = self._columns, self._rows
            window = self._view[top : bottom + 1, left : right + 1]
            pixels = np.frombuffer(data, ">u2")
            pixels = pixels[: pixels.size - pixels.size % (right + 1 - left)].reshape(
                -1, right + 1 - left
            )
            rows = min(len(window), len(pixels))
            window[:rows] = pixels[:rows, : window.shape[1]]  # the rest misses the memory
            self.writes += 1
        elif command == ADDRESS_MODE:
            down, across = (-1 if data[0] & flag else 1 for flag in (MIRROR_ROWS, MIRROR_COLUMNS))
            view = self._memory[::down, ::across]
            self._view, self._bgr = view.T if data[0] & SWAP_AXES else view, bool(data[0] & BGR)
        elif command in WITHOUT_DATA:
            self._inverted = command == INVERSION_ON

    def image(self) -> Image.Image:
        rows, columns = self._glass
        top, left = self._offset
        shown = self._memory[top : top + rows, left : left + columns]
        words = np.rot90(shown[:, :: -1 if self._mirrored else 1], self._turns).astype(np.uint32)
        if self._inverted != self._needs_inversion:
            words ^= 0xFFFF
        channels = [
            (words >> 11) * 255 // 31,
            (words >> 5 & 63) * 255 // 63,
            (words & 31) * 255 // 31,
        ]
        return Image.fromarray(
            np.dstack(channels[:: -1 if self._bgr != self._needs_bgr else 1]).astype(np.uint8)
        )


def png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()
