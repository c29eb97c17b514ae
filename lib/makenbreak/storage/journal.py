"""Keeps one string of bytes in `nvm` through power cuts. See docs/saved-game.md."""

import struct
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

MAGIC = b"MNBS\x01"  # ends in the format's version
BANK = 4096
HEADER = 9  # the magic, then a count of the banks written
MARK = b"\xa5"
FRAME = 9  # a record's mark, two sizes and checksum
PIECE = 128
BLANK = b"\xff" * PIECE


def _changes(old: bytes, new: bytes) -> bytearray:
    """Pairs of (distance from the last change, new byte)."""
    changes = bytearray()
    last = 0
    for at, byte in enumerate(new):
        if byte != (old[at] if at < len(old) else 0) or at - last == 255:
            changes.append(at - last)
            changes.append(byte)
            last = at
    return changes


def _record(old: bytes, new: bytes, checksum: int) -> bytes:
    changes = _changes(old, new)
    record = MARK + struct.pack("<HH", len(changes), len(new)) + changes
    return record + struct.pack("<I", crc32(record, checksum))


def _replay(bank: bytearray) -> tuple[bytes, int, int]:
    """The bank's last whole state, with the checksum and the end of its record."""
    state, checksum, end = bytearray(), crc32(bank[:HEADER]), HEADER
    at = bank.find(MARK, end)
    while 0 <= at <= len(bank) - FRAME:
        size, length = struct.unpack_from("<HH", bank, at + 1)
        stop = at + size + FRAME
        # Each checksum continues the last, so a record fits only where it was written.
        found = crc32(memoryview(bank)[at : stop - 4], checksum)
        if bank[stop - 4 : stop] == struct.pack("<I", found):
            state = state[:length] + bytes(max(0, length - len(state)))
            place = 0
            for pair in range(at + 5, stop - 5, 2):
                place += bank[pair]
                state[place] = bank[pair + 1]
            checksum, end = found, stop
        at = bank.find(MARK, max(at + 1, end))
    return bytes(state), checksum, end


class Journal:
    """Appends changes where there is one flash sector; takes turns where there are two."""

    def __init__(self, nvm: bytearray, borrow: "Callable[[], bytearray]") -> None:
        """`borrow` gives a buffer as long as a bank."""
        self._borrow = borrow
        self._nvm = nvm
        self._banks = min(2, len(nvm) // BANK)
        self._bank = self._generation = self._checksum = 0
        self._end = BANK
        self.state = b""
        for index in range(self._banks):
            self._load(index)

    def write(self, state: bytes, room: int = 0) -> None:
        """`room` is what later writes will need: if that takes an erase, it happens now."""
        if not self._banks:
            self.state = state
        if state == self.state:
            return
        record = _record(self.state, state, self._checksum)
        if self._banks == 1 and self._end + len(record) + room <= BANK:
            self._nvm[self._end : self._end + len(record)] = record
            self._end += len(record)
        else:
            record = self._start_bank(state)
        self._checksum = struct.unpack("<I", record[-4:])[0]
        self.state = state

    def _start_bank(self, state: bytes) -> bytes:
        self._generation += 1
        self._bank = (self._bank + 1) % self._banks
        header = MAGIC + struct.pack("<I", self._generation)
        data = header + _record(b"", state, crc32(header))
        self._end = len(data)
        bank = self._borrow()
        for at in range(0, BANK, PIECE):
            bank[at : at + PIECE] = BLANK
        bank[: len(data)] = data
        self._nvm[self._bank * BANK : (self._bank + 1) * BANK] = bank
        return data

    def _load(self, index: int) -> None:
        bank, used = self._borrow(), 0
        for at in range(0, BANK, PIECE):
            piece = bytes(self._nvm[index * BANK + at : index * BANK + at + PIECE])
            bank[at : at + PIECE] = piece
            if piece != BLANK:
                used = at + len(piece.rstrip(b"\xff"))
        generation = struct.unpack_from("<I", bank, len(MAGIC))[0]
        if bank[: len(MAGIC)] != MAGIC or generation < self._generation:
            return
        state, checksum, end = _replay(bank)
        if state:
            self.state, self._checksum = state, checksum
            self._bank, self._generation = index, generation
            # A record torn by a power cut is stepped over: writing on it would need an erase.
            self._end = max(end, used)
