"""Opens a deck file of either kind, source or packed."""

import io
import sys
from pathlib import Path
from typing import TextIO

from makenbreak.cards.deck import Block, DeckError
from makenbreak.cards.deck_file import MAGIC, read_deck
from mnb.deck.format.model import Cards
from mnb.deck.format.source import Entry, Source, read_source
from mnb.deck.format.writing import pack, source_text
from mnb.files import SHIPPED, Problem, read_file

SETS = ("classic", "tower")
AGAIN = "Copy it again, or make it again with: mnb deck pack"
TROUBLES = {
    "deck_newer": "needs a newer makenbreak. Update makenbreak.",
    "deck_truncated": f"is cut short. {AGAIN}",
    "deck_corrupt": f"is damaged, or is not a packed deck. {AGAIN}",
}


def open_deck(path: Path, notes_to: TextIO | None = None) -> Cards:
    """Checks the deck and prints the findings. Any error among them is a Problem."""
    source = checked_source(path)
    report(path, source, notes_to or sys.stderr)
    return source.cards()


def checked_source(path: Path) -> Source:
    from mnb.deck.physics.check import check  # SciPy is slow to import

    data = read_file(path)
    if is_packed(path, data):
        deck = unpack(path, data)
        entries = [Entry(number, card) for number, card in enumerate(deck.cards, 1)]
        source = Source(deck.blocks, entries, title=deck.title)
    else:
        source = read_source(data)
    check(source)
    return source


def open_blocks(path: Path) -> list[Block]:
    """From any deck or blocks file, or by the name of one of our sets."""
    if str(path).lower() in SETS and not path.is_file():
        path = SHIPPED / "deck" / f"blocks-{str(path).lower()}.toml"
    data = read_file(path)
    if is_packed(path, data):
        return unpack(path, data).blocks
    source = read_source(data, blocks_only=True)
    if not source.blocks and (whole := read_source(data)).entries:
        return whole.blocks  # a deck for the standard blocks
    report(path, source, sys.stderr)
    return source.blocks


def packed_bytes(path: Path) -> bytes:
    data = read_file(path)
    return pack(unpack(path, data) if is_packed(path, data) else open_deck(path))


def is_packed(path: Path, data: bytes) -> bool:
    return data.startswith(MAGIC) or path.suffix.lower() == ".bin"


def unpack(path: Path, data: bytes) -> Cards:
    try:
        reader = read_deck(io.BytesIO(data))
        deck = Cards(
            reader.blocks, [reader.card(index) for index in range(reader.count)], reader.title
        )
        # A checksum can be right for nonsense. A sound deck is one that a source gives.
        again = read_source(source_text(deck).encode())
        if again.findings or pack(again.cards()) != data:
            raise DeckError("deck_corrupt")
    except DeckError as error:
        raise Problem(f"{path}: error: this file {TROUBLES[error.args[0]]}") from None
    return deck


def report(
    path: Path, source: Source, stream: TextIO, outcome: str = "Nothing was written."
) -> None:
    for finding in source.findings:
        print(finding.line(path), file=stream)
    if errors := sum(finding.severity == "error" for finding in source.findings):
        raise Problem(f"{errors} to fix in {path}. {outcome}")
