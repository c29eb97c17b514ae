"""Our own decks, to copy or to take cards from."""

from functools import cache
from pathlib import Path

from makenbreak.cards.deck import TILTED, Block
from mnb.deck.format.model import KIND_NAMES, PICTURES, Cards
from mnb.deck.loading import unpack
from mnb.editor.asking import Refusal
from mnb.editor.cards import Json, cubes_view, names_of
from mnb.install.contents import shipped_decks


@cache
def _decks() -> dict[str, bytes]:
    return {Path(name).stem: data for name, data in shipped_decks().items()}


@cache
def _opened(name: str) -> Cards:
    return unpack(Path(name), _decks()[name])


def shelf_deck(name: str) -> Cards:
    if name not in _decks():
        raise Refusal("We have no such deck.")
    return _opened(name)


def takes_same_blocks(one: list[Block], other: list[Block]) -> bool:
    ours, theirs = ([(sorted(b.cells), b.length) for b in each] for each in (one, other))
    return ours == theirs


def shelf_view(blocks: list[Block] | None) -> list[Json]:
    """Those for these blocks, or all."""
    decks = {name: _opened(name) for name in _decks()}
    return [
        {"deck": name, "names": names_of(deck.title or name.title()), "count": len(deck.cards)}
        for name, deck in decks.items()
        if blocks is None or takes_same_blocks(deck.blocks, blocks)
    ]


def pictures_view(deck: Cards) -> list[Json]:
    return [
        {
            "kind": KIND_NAMES.get(card.kind, "picture"),
            "names": names_of(card.name),
            "tilted": card.kind == TILTED,
            "cubes": cubes_view(card.pieces, deck.blocks) if card.kind in PICTURES else [],
        }
        for card in deck.cards
    ]
