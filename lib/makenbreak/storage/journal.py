"""Keeps one string of bytes in `nvm` through power cuts. See docs/saved-game.md."""

import struct
from binascii import crc32

MAGIC = b"MNBS"
VERSION = 3
BANK = 4096
HEADER = 9  # the magic, the version, then a count of the banks written
MARK = 0xB  # the first half byte of a record
USUAL_MOST = 1700  # bytes of state
RUN = 16  # the most bytes that one change holds


class Journal:
    """Appends changes where there is one flash sector; takes turns where there are two.

    It starts as if the memory were empty; `journal_reader` finds what is there.
    """

    def __init__(self, nvm: bytearray, scratch: bytearray) -> None:
        self.nvm = nvm
        self.scratch = scratch
        self.banks = min(2, len(nvm) // BANK)
        self.bank = self.generation = self.checksum = 0
        self.end = BANK
        self.image = bytearray(USUAL_MOST)  # the state, after two bytes of length
        self.image[:] = b""  # a board keeps the room, so growing needs no new gap

    def write(self, parts: "list[bytes | bytearray]", room: int = 0) -> None:
        """The state comes in parts, since a used heap may have no gap for the whole.

        `room` is what later writes will need: if that takes an erase, it happens now.
        """
        image, length = self.image, sum([len(part) for part in parts])
        if 2 + length > len(image):
            image.extend(bytes(2 + length - len(image)))
        at, end = 0, 2
        for part in [struct.pack("<H", length)] + parts:
            end = self._note_changes(end, at, part, image)
            image[at : at + len(part)] = part
            at += len(part)
        image[at:] = b""
        if not self.banks or end == 2:
            return
        if self.banks == 1 and self.end + end + 4 + room <= BANK:
            size = self._seal(0, end, self.checksum)
            self.nvm[self.end : self.end + size] = memoryview(self.scratch)[:size]
            self.end += size
        else:
            self._start_bank()

    def _start_bank(self) -> None:
        self.generation += 1
        self.bank = (self.bank + 1) % self.banks
        scratch, blank = self.scratch, b"\xff" * 128
        for at in range(0, BANK, 128):
            scratch[at : at + 128] = blank
        struct.pack_into("<4sBI", scratch, 0, MAGIC, VERSION, self.generation)
        end = self._note_changes(HEADER + 2, 0, self.image, b"")
        self.end = self._seal(HEADER, end, crc32(scratch[:HEADER]))
        self.nvm[self.bank * BANK : (self.bank + 1) * BANK] = scratch

    def _note_changes(
        self, end: int, offset: int, new: bytes | bytearray, old: bytes | bytearray
    ) -> int:
        """Adds to the record in the scratch buffer, and returns its new end."""
        for first in range(0, len(new), RUN):
            piece = new[first : first + RUN]
            was = old[offset + first : offset + first + len(piece)] or bytes(len(piece))
            places = (
                [at for at, byte in enumerate(piece) if byte != was[at]] if piece != was else []
            )
            while places:
                begin = last = places.pop(0)
                while places and places[0] <= last + 3:  # cheaper than starting a new change
                    last = places.pop(0)
                size, place = last + 1 - begin, offset + first + begin
                struct.pack_into("<H", self.scratch, end, (size - 1) * BANK + place)
                end += 2 + size
                self.scratch[end - size : end] = piece[begin : last + 1]
        return end

    def _seal(self, start: int, end: int, checksum: int) -> int:
        struct.pack_into(">H", self.scratch, start, MARK * BANK + end - start - 2)
        self.checksum = crc32(memoryview(self.scratch)[start:end], checksum)
        struct.pack_into("<I", self.scratch, end, self.checksum)
        return end + 4
