"""Gives Blinka's `Bitmap` the memory of a board's, which the firmware reads as a buffer."""

import io
from functools import cache
from typing import Any, BinaryIO

import numpy as np

SHIFTS = np.array([6, 4, 2, 0], np.uint8)


def add_buffers(displayio: Any, bitmaptools: Any) -> None:
    """Only labels make bitmaps here, and theirs have two bits a pixel."""
    plain, plain_readinto = displayio.Bitmap, bitmaptools.readinto

    class Bitmap(plain, bytearray):  # type: ignore[misc, valid-type]
        def __init__(self, width: int, height: int, value_count: int) -> None:
            plain.__init__(self, width, height, value_count)
            self.values = np.zeros((height, -(-width // 16) * 16), np.uint8)
            self.store()

        def store(self) -> None:
            packed = np.bitwise_or.reduce(self.values.reshape(-1, 4) << SHIFTS, axis=1)
            bytearray.__init__(self, packed.tobytes())

        def _get_pixel(self, x: int, y: int) -> int:
            return int(self.values[y, x])

        def _write_pixel(self, x: int, y: int, value: int) -> None:
            self.values[y, x] = value

        def fill(self, value: int) -> None:
            self.values[:] = value
            self.store()

        def blit(
            self, x: int, y: int, source: Any, x1: int, y1: int, x2: int, y2: int, **_: int
        ) -> None:
            """What Blinka's `bitmaptools.blit` does for a label, a hundred times as fast."""
            target = self.values[y : y + y2 - y1, x : min(x + x2 - x1, self.width)]
            values = source.values[y1 : y1 + target.shape[0], x1 : x1 + target.shape[1]]
            np.copyto(target, values, where=values != 0)
            self.store()

    @cache
    def decoded(width: int, height: int, data: bytes) -> Any:
        bitmap = Bitmap(width, height, 4)
        plain_readinto(bitmap, io.BytesIO(data), 2)
        return bitmap.values

    def readinto(bitmap: Any, file: BinaryIO, bits_per_pixel: int) -> None:
        size = (bitmap.width * bits_per_pixel + 7) // 8 * bitmap.height
        bitmap.values = decoded(bitmap.width, bitmap.height, file.read(size))

    displayio.Bitmap, bitmaptools.readinto = Bitmap, readinto
