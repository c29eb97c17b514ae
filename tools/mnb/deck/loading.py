"""Opens a deck file of either kind, source or packed."""

import io
import sys
from pathlib import Path
from typing import TextIO

from makenbreak.cards.deck import MAGIC, Block, Deck, DeckError
from mnb.deck.format.model import Cards
from mnb.deck.format.source import Entry, Source, read_source
from mnb.deck.format.writing import pack, source_text
from mnb.files import Problem, read_file

AGAIN = "Copy it again, or make it again with: mnb deck pack"
TROUBLES = {
    "deck_newer": "needs a newer makenbreak. Update makenbreak.",
    "deck_truncated": f"is cut short. {AGAIN}",
    "deck_corrupt": f"is damaged, or is not a packed deck. {AGAIN}",
}


def open_deck(path: Path, notes_to: TextIO | None = None) -> Cards:
    """Checks the deck and prints the findings. Any error among them is a Problem."""
    from mnb.deck.physics.check import check  # SciPy is slow to import

    data = read_file(path)
    if is_packed(path, data):
        deck = unpack(path, data)
        source = Source(deck.blocks, [Entry(n, card) for n, card in enumerate(deck.cards, 1)])
    else:
        source = read_source(data)
    check(source)
    _report(path, source, notes_to or sys.stderr)
    return source.cards()


def open_blocks(path: Path) -> list[Block]:
    data = read_file(path)
    if is_packed(path, data):
        return unpack(path, data).blocks
    source = read_source(data, blocks_only=True)
    if not source.blocks and (whole := read_source(data)).entries:
        return whole.blocks  # a deck for the standard blocks
    _report(path, source, sys.stderr)
    return source.blocks


def packed_bytes(path: Path) -> bytes:
    data = read_file(path)
    return pack(unpack(path, data) if is_packed(path, data) else open_deck(path))


def is_packed(path: Path, data: bytes) -> bool:
    return data.startswith(MAGIC) or path.suffix.lower() == ".bin"


def unpack(path: Path, data: bytes) -> Cards:
    try:
        reader = Deck(io.BytesIO(data))
        deck = Cards(reader.blocks, [reader.card(index) for index in range(reader.count)])
        # A checksum can be right for nonsense. A sound deck is one that a source gives.
        again = read_source(source_text(deck).encode())
        if again.findings or pack(again.cards()) != data:
            raise DeckError("deck_corrupt")
    except DeckError as error:
        raise Problem(f"{path}: error: this file {TROUBLES[error.args[0]]}") from None
    return deck


def _report(path: Path, source: Source, stream: TextIO) -> None:
    for finding in source.findings:
        print(finding.line(path), file=stream)
    if errors := sum(finding.severity == "error" for finding in source.findings):
        raise Problem(f"{errors} to fix in {path}. Nothing was written.")
