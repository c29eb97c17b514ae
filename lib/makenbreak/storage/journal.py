"""Keeps one string of bytes in `nvm` through power cuts. See docs/saved-game.md."""

MAGIC = b"MNBS"
VERSION = 5
BANK = 4096
HEADER = 9  # the magic, the version, then a count of the banks written
MARK = 0xB  # the first half byte of a record
PIECE = 512  # bytes that are read at once: an ESP32 loads all of `nvm` for each reading
BYTES_A_RESULT, BYTES_TO_SPARE = 66, 360  # a turn with five cards; a shuffle or a tie-break
USUAL_MOST = 1400  # bytes of state, without the seen cards


def bytes_for(turns: int) -> int:
    return BYTES_A_RESULT * turns + BYTES_TO_SPARE


class Journal:
    """How far `journal_writer` has come. `journal_reader` finds that after a power cut."""

    def __init__(self, nvm: bytearray, scratch: bytearray, seen_cards: int = 0) -> None:
        self.nvm = nvm
        self.scratch = scratch
        self.banks = min(2, len(nvm) // BANK)
        self.always_erases = self.banks > 1  # only the chips with one bank can append to it
        self.bank = self.generation = self.checksum = 0
        self.spare_fingerprint = 0  # of what the spare copy is known to hold
        self.end = BANK
        self.image = bytearray(USUAL_MOST + seen_cards)  # the state, after two bytes of length
        self.image[:] = b""  # a board keeps the room, so growing needs no new gap

    def has_room_beside(self, turns: int) -> bool:
        """For one more save with no erase, now or while the results of so many turns come."""
        fits = self.end + bytes_for(turns) <= BANK
        return not self.always_erases and (fits or not turns or not self.banks)
