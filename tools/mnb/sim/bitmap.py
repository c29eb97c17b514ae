"""Gives Blinka's `Bitmap` the memory of a board's, which the firmware reads as a buffer."""

import io
from functools import cache
from typing import Any, BinaryIO


def add_buffers(displayio: Any, bitmaptools: Any) -> None:
    """Only letters are bitmaps here. They have two bits a pixel, and rows of whole words."""
    plain, plain_readinto = displayio.Bitmap, bitmaptools.readinto

    class Bitmap(plain, bytearray):  # type: ignore[misc, valid-type]
        __hash__ = object.__hash__  # type: ignore[assignment]

        def __init__(self, width: int, height: int, value_count: int) -> None:
            plain.__init__(self, width, height, value_count)
            self._row = (width + 15) // 16 * 4
            bytearray.__init__(self, self._row * height)

        def _write_pixel(self, x: int, y: int, value: int) -> None:
            plain._write_pixel(self, x, y, value)
            at, shift, data = y * self._row + x // 4, 6 - x % 4 * 2, memoryview(self)
            data[at] = data[at] & ~(3 << shift) | (value & 3) << shift

    @cache
    def decoded(width: int, height: int, data: bytes, reverse: bool) -> bytes:
        bitmap = Bitmap(width, height, 4)
        plain_readinto(bitmap, io.BytesIO(data), 2, reverse_pixels_in_element=reverse)
        return bytes(memoryview(bitmap))

    def readinto(bitmap: Any, file: BinaryIO, bits: int, reverse_pixels_in_element: bool) -> None:
        """Blinka's own is slow, so it reads each letter only once."""
        data = file.read((bitmap.width * bits + 7) // 8 * bitmap.height)
        memoryview(bitmap)[:] = decoded(
            bitmap.width, bitmap.height, data, reverse_pixels_in_element
        )

    displayio.Bitmap, bitmaptools.readinto = Bitmap, readinto
