"""Finds the last whole save in `nvm`. Only start-up needs this."""

import struct
from binascii import crc32

from makenbreak.storage.journal import BANK, HEADER, MAGIC, MARK, VERSION, Journal

PIECE = 128


def read_journal(journal: Journal) -> bytes:
    """Sets the journal to go on after that save. If it is of version 1, returns its state."""
    old_state, bank, blank = b"", journal.scratch, b"\xff" * PIECE
    for index in range(journal.banks):
        used = 0
        for at in range(0, BANK, PIECE):
            piece = bytes(journal.nvm[index * BANK + at : index * BANK + at + PIECE])
            bank[at : at + PIECE] = piece
            if piece != blank:
                used = at + len(piece.rstrip(b"\xff"))
        magic, version, generation = struct.unpack_from("<4sBI", bank)
        if magic != MAGIC or not 0 < version <= VERSION or generation < journal.generation:
            continue
        state, checksum, end = b"", crc32(bank[:HEADER]), HEADER
        if version == 1:  # newer records may follow the old ones: updating needs no erase
            from makenbreak.storage.version1 import replay

            state, checksum, end = replay(bank, checksum)
        image, checksum, end = _replay(bank, checksum, end, used)
        if image or state:
            old_state, journal.image[:], journal.checksum = b"" if image else state, image, checksum
            journal.bank, journal.generation = index, generation
            # A record torn by a power cut is stepped over: writing on it would need an erase.
            journal.end = max(end, used)
    return old_state


def _replay(bank: bytearray, checksum: int, end: int, used: int) -> tuple[bytes, int, int]:
    """The last whole image, with the checksum and the end of its record."""
    image, view, at = bytearray(2), memoryview(bank), end
    while at < min(used, BANK - 6):
        mark, size = divmod(256 * bank[at] + bank[at + 1], BANK)
        stop = at + 2 + size
        if mark == MARK and stop + 4 <= BANK:
            # Each checksum continues the last, so a record fits only where it was written.
            found = crc32(view[at:stop], checksum)
            if found == struct.unpack_from("<I", bank, stop)[0]:
                image = _changed(image, view[at + 2 : stop])
                checksum, at = found, stop + 3
                end = stop + 4
        at += 1
    return bytes(image) if len(image) > 2 else b"", checksum, end


def _changed(image: bytearray, changes: memoryview) -> bytearray:
    at = 0
    while at < len(changes):
        more, place = divmod(changes[at] + 256 * changes[at + 1], BANK)
        size = 1 + more
        if place + size > len(image):
            image.extend(bytes(place + size - len(image)))
        image[place : place + size] = changes[at + 2 : at + 2 + size]
        at += 2 + size
    length = 2 + image[0] + 256 * image[1]
    if length != len(image):
        image = image[:length] + bytes(max(0, length - len(image)))
    return image
