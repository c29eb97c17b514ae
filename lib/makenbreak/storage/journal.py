"""Keeps one string of bytes in `nvm` through power cuts. See docs/saved-game.md."""

import struct
from binascii import crc32

MAGIC = b"MNBS"
VERSION = 2
BANK = 4096
HEADER = 9  # the magic, the version, then a count of the banks written
MARK = 0xB  # the first half byte of a record
RUN = 16  # the most bytes that one change holds


class Journal:
    """Appends changes where there is one flash sector; takes turns where there are two.

    It starts as if the memory were empty; `replay.read_journal` finds what is there.
    """

    def __init__(self, nvm: bytearray, scratch: bytearray) -> None:
        self.nvm = nvm
        self.scratch = scratch
        self.banks = min(2, len(nvm) // BANK)
        self.bank = self.generation = self.checksum = 0
        self.end = BANK
        self.image = b""  # the state, after two bytes of length

    def write(self, state: bytes, room: int = 0) -> None:
        """`room` is what later writes will need: if that takes an erase, it happens now."""
        image = struct.pack("<H", len(state)) + state
        if self.banks and image != self.image:
            size = self._record(0, self.image, image)
            if self.banks == 1 and self.end + size + room <= BANK:
                self._seal(0, size, self.checksum)
                self.nvm[self.end : self.end + size] = memoryview(self.scratch)[:size]
                self.end += size
            else:
                self._start_bank(image)
        self.image = image

    def _start_bank(self, image: bytes) -> None:
        self.generation += 1
        self.bank = (self.bank + 1) % self.banks
        scratch, blank = self.scratch, b"\xff" * 128
        for at in range(0, BANK, 128):
            scratch[at : at + 128] = blank
        struct.pack_into("<4sBI", scratch, 0, MAGIC, VERSION, self.generation)
        self.end = self._record(HEADER, b"", image)
        self._seal(HEADER, self.end, crc32(scratch[:HEADER]))
        self.nvm[self.bank * BANK : (self.bank + 1) * BANK] = scratch

    def _record(self, start: int, old: bytes, new: bytes) -> int:
        """Puts the changes in the scratch buffer. Returns where the record will end."""
        scratch, end = self.scratch, start + 2
        for first in range(0, len(new), RUN):
            piece = new[first : first + RUN]
            was = (old[first : first + RUN] + bytes(RUN))[: len(piece)]
            places = (
                [at for at, byte in enumerate(piece) if byte != was[at]] if piece != was else []
            )
            while places:
                begin = last = places.pop(0)
                while places and places[0] <= last + 3:  # cheaper than starting a new change
                    last = places.pop(0)
                change = struct.pack("<H", last - begin << 12 | first + begin)
                change += piece[begin : last + 1]
                scratch[end : end + len(change)] = change
                end += len(change)
        struct.pack_into(">H", scratch, start, MARK << 12 | end - start - 2)
        return end + 4

    def _seal(self, start: int, end: int, checksum: int) -> None:
        self.checksum = crc32(memoryview(self.scratch)[start : end - 4], checksum)
        struct.pack_into("<I", self.scratch, end - 4, self.checksum)
