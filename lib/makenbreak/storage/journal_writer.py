"""Writes a save to `nvm`: only its changes where there is one sector, and by turns where two."""

import struct
from binascii import crc32

from makenbreak.storage.journal import BANK, HEADER, MAGIC, MARK, VERSION, Journal

RUN = 16  # the most bytes that one change holds


def write_journal(journal: Journal, parts: "list[bytes | bytearray]", room: int = 0) -> None:
    """The state comes in parts, since a used heap may have no gap for the whole.

    `room` is what later writes will need: if that takes an erase, it happens now.
    """
    image, length = journal.image, sum([len(part) for part in parts])
    while 2 + length > len(image):
        image.extend(bytes(4 * RUN))
    at, end = 0, 2
    for part in [struct.pack("<H", length)] + parts:
        end = _note_changes(journal, end, at, part, image)
        image[at : at + len(part)] = part
        at += len(part)
    image[at:] = b""
    if not journal.banks or end == 2:
        return
    if journal.banks == 1 and journal.end + end + 4 + room <= BANK:
        size = _seal(journal, 0, end, journal.checksum)
        journal.nvm[journal.end : journal.end + size] = memoryview(journal.scratch)[:size]
        journal.end += size
    else:
        _start_bank(journal)


def _start_bank(journal: Journal) -> None:
    journal.generation += 1
    journal.bank = (journal.bank + 1) % journal.banks
    scratch, blank = journal.scratch, b"\xff" * 128
    for at in range(0, BANK, 128):
        scratch[at : at + 128] = blank
    struct.pack_into("<4sBI", scratch, 0, MAGIC, VERSION, journal.generation)
    end = _note_changes(journal, HEADER + 2, 0, journal.image, b"")
    journal.end = _seal(journal, HEADER, end, crc32(scratch[:HEADER]))
    journal.nvm[journal.bank * BANK : (journal.bank + 1) * BANK] = scratch


def _note_changes(
    journal: Journal, end: int, offset: int, new: bytes | bytearray, old: bytes | bytearray
) -> int:
    """Adds to the record in the scratch buffer, and returns its new end."""
    for first in range(0, len(new), RUN):
        piece = new[first : first + RUN]
        was = old[offset + first : offset + first + len(piece)] or bytes(len(piece))
        places = [at for at, byte in enumerate(piece) if byte != was[at]] if piece != was else []
        while places:
            begin = last = places.pop(0)
            while places and places[0] <= last + 3:  # cheaper than starting a new change
                last = places.pop(0)
            size, place = last + 1 - begin, offset + first + begin
            struct.pack_into("<H", journal.scratch, end, (size - 1) * BANK + place)
            end += 2 + size
            journal.scratch[end - size : end] = piece[begin : last + 1]
    return end


def _seal(journal: Journal, start: int, end: int, checksum: int) -> int:
    struct.pack_into(">H", journal.scratch, start, MARK * BANK + end - start - 2)
    journal.checksum = crc32(memoryview(journal.scratch)[start:end], checksum)
    struct.pack_into("<I", journal.scratch, end, journal.checksum)
    return end + 4
