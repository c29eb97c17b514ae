"""Finds the last whole save in `nvm`. Only start-up needs this."""

import struct
from binascii import crc32

from makenbreak.storage.journal import BANK, HEADER, MAGIC, MARK, PIECE, VERSION, Journal


def read_journal(journal: Journal) -> bytes:
    """Sets the journal to go on after that save. If it is of version 1, returns its state."""
    old_state, bank = b"", journal.scratch
    for index in range(journal.banks):
        used = 0
        for at in range(0, BANK, PIECE):
            piece = bytes(journal.nvm[index * BANK + at : index * BANK + at + PIECE])
            bank[at : at + PIECE] = piece
            if written := len(piece.rstrip(b"\xff")):
                used = at + written
        magic, version, generation = struct.unpack_from("<4sBI", bank)
        if magic != MAGIC or not 0 < version <= VERSION or generation < journal.generation:
            continue
        state, checksum, end = b"", crc32(bank[:HEADER]), HEADER
        if version == 1:  # newer records may follow the old ones: updating needs no erase
            from makenbreak.storage.migrations.version1 import replay

            state, checksum, end = replay(bank, checksum)
        old_end = end
        checksum, end = _replay(journal, checksum, end, used)
        if end > old_end or state:
            old_state = b"" if end > old_end else state
            if old_state:
                journal.image[:] = b""
            journal.bank, journal.generation, journal.checksum = index, generation, checksum
            # A record torn by a power cut is stepped over: writing on it would need an erase.
            # The gap keeps the next record's first bytes from completing its checksum by chance.
            journal.end = end if used <= end else min(BANK, used + 4)
    return old_state


def _replay(journal: Journal, checksum: int, start: int, used: int) -> tuple[int, int]:
    """Gives the checksum and the end of the last whole record. If there is one, makes its image.

    That is done in place, as a small board has no gap for a second image.
    """
    bank, view, at, end = journal.scratch, memoryview(journal.scratch), start, start
    while at < min(used, BANK - 6):
        mark, size = divmod(256 * bank[at] + bank[at + 1], BANK)
        stop = at + 2 + size
        if mark == MARK and stop + 4 <= BANK:
            # Each checksum continues the last, so a record fits only where it was written.
            found = crc32(view[at:stop], checksum)
            if found == struct.unpack_from("<I", bank, stop)[0]:
                if end == start:
                    journal.image[:] = bytes(2)
                _change(journal.image, view[at + 2 : stop])
                checksum, at = found, stop + 3
                end = stop + 4
        at += 1
    return checksum, end


def _change(image: bytearray, changes: memoryview) -> None:
    at = 0
    while at < len(changes):
        more, place = divmod(changes[at] + 256 * changes[at + 1], BANK)
        size = 1 + more
        _lengthen(image, place + size)
        image[place : place + size] = changes[at + 2 : at + 2 + size]
        at += 2 + size
    length = 2 + image[0] + 256 * image[1]
    _lengthen(image, length)
    image[length:] = b""


def _lengthen(image: bytearray, length: int) -> None:
    while len(image) < length:
        image.extend(bytes(min(PIECE, length - len(image))))
