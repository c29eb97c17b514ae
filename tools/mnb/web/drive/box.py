"""Takes the place of code.py. The page calls `step`, as Python must never keep it waiting."""

import gc
from binascii import crc32

import stand_ins

from makenbreak.main import switch_on

loop = switch_on()
assert loop
step, parts = loop.step, loop.parts


def is_playing() -> bool:
    return parts.state.playing


def is_counting() -> bool:
    return parts.countdown.running


def language() -> str:
    return parts.page.words.language


def heap_used() -> int:
    gc.collect()  # which happens once this has returned
    return int(gc.mem_alloc())  # type: ignore[attr-defined]


def checksum(text: str) -> int:
    return crc32(text.encode()) >> 2  # a small number, as both languages have it


def trouble_with_deck(path: str) -> str:
    from makenbreak.cards.deck import DeckError
    from makenbreak.cards.deck_file import read_deck

    with open(path, "rb") as file:
        try:
            read_deck(file)
        except DeckError as error:
            return str(error.args[0])
    return ""


def can_read_save(path: str) -> bool:
    from makenbreak.storage.journal import Journal
    from makenbreak.storage.journal_reader import read_journal

    with open(path, "rb") as file:
        journal = Journal(bytearray(file.read()), bytearray(stand_ins.NVM_SIZE))
    read_journal(journal)
    return journal.generation > 0 or not journal.nvm
