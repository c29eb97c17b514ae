"""What the page is told about blocks and cards. Answers are kept, by the text they came from."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from itertools import islice
from time import monotonic
from typing import Any

from makenbreak.cards.deck import MAX_CARDS, PICTURE, TILTED, Block, Card
from makenbreak.ui.colours import shown
from mnb.deck.format import fields
from mnb.deck.format.grid import read_outline, read_picture
from mnb.deck.format.model import (
    KIND_NAMES,
    PICTURES,
    POINTS,
    Cards,
    Mistake,
    Piece,
    is_one_structure,
    regions,
)
from mnb.deck.format.shapes import Cell, Cubes, bounds, cubes_of
from mnb.deck.format.source import CARD_KEYS, UNRATED, Source, read_card, read_source
from mnb.deck.physics.check import Verdict, judge, likeness
from mnb.deck.physics.fill import Outline, Search
from mnb.deck.physics.nearest import nearest, toppling_side
from mnb.deck.physics.rating import rate
from mnb.editor.text import DeckText

Json = dict[str, Any]
ANY_CARD = '\n[[card]]\nkind = "one_hand"\n'  # so that a head can be read by itself
FILLS_SHOWN = 12
FILL_SECONDS, MORE_FILLS_SECONDS, ANSWER_SECONDS = 1.3, 0.15, 2.2
KEPT = 4 * MAX_CARDS


@dataclass(frozen=True, eq=False)
class BlockSet:
    blocks: list[Block]
    key: str


def head_of(text: DeckText) -> tuple[str, BlockSet]:
    """The title and the blocks."""
    return _read_head(text.head + text.tail)


@lru_cache(64)
def _read_head(head: str) -> tuple[str, BlockSet]:
    source = read_source((head + ANY_CARD).encode())
    if errors := [f.text for f in source.findings if f.severity == "error" and not f.card]:
        raise Mistake("\n".join(errors))
    key = _key([vars(block) for block in source.blocks])
    return source.title, _sets.setdefault(key, BlockSet(source.blocks, key))


_sets: dict[str, BlockSet] = {}  # so that a new title leaves every verdict in place


def _key(thing: object) -> str:
    return sha256(ascii(thing).encode()).hexdigest()[:12]


def key_of(card: str, blocks: BlockSet) -> str:
    return sha256((blocks.key + card).encode()).hexdigest()[:12]


def names_of(name: str) -> dict[str, str]:
    first, *others = name.split("\n")
    return {"en": first} | dict(line.split("=", 1) for line in others)


def block_view(block: Block) -> Json:
    colours = {"colour": f"#{block.colour:06x}", "shown": f"#{shown(block.colour):06x}"}
    return {"letter": block.letter, "name": block.name, "cells": block.cells} | colours


def cubes_view(pieces: list[Piece], blocks: list[Block]) -> list[tuple[int, int, int]]:
    return _listed(cubes_of(Card(PICTURE, 0, pieces), blocks))


def _listed(marks: Mapping[Cell, Any]) -> list[tuple[int, int, Any]]:
    return [(x, y, mark) for (x, y), mark in marks.items()]


@lru_cache(KEPT)
def _read(card: str, blocks: BlockSet) -> tuple[fields.Table, Source]:
    (table,) = fields.parse_toml(card)["card"]
    return fields.known_keys(table, CARD_KEYS)[0], read_card(table, blocks.blocks)


def copies_of(card: str, blocks: BlockSet) -> int:
    entries = _read(card, blocks)[1].entries
    return entries[0].count if entries else 1


def card_view(card: str, blocks: BlockSet) -> Json:
    """As it is typed. Of a card with a mistake, it gives all that can be made out."""
    table, source = _read(card, blocks)
    view: Json = {"kind": "picture", "tilted": False, "points": UNRATED, "names": {}}
    view |= {"cubes": [], "outline": None, "hand": [], "copies": copies_of(card, blocks)}
    kind, is_empty = PICTURE, [str(table.get(key, "")).strip() for key in ("picture", "outline")]
    if source.entries:
        (entry,) = source.entries
        kind, pieces = entry.card.kind, entry.card.pieces
        view |= {"kind": KIND_NAMES.get(kind, "picture"), "points": entry.card.points}
        view |= {"hand": [piece[0] for piece in pieces]}
        view |= {"cubes": cubes_view(pieces, blocks.blocks) if kind in PICTURES else []}
    with suppress(Mistake):
        view["names"] = names_of(fields.translated_name(table, "name"))
        view["tilted"] = fields.flag(table, "tilted")
        if "outline" in table:
            view["outline"] = []
            view["outline"] = _listed(read_outline(fields.text(table, "outline")))
        elif not source.entries:
            pieces = read_picture(fields.text(table, "picture"), blocks.blocks)[0]
            view["cubes"] = cubes_view(pieces, blocks.blocks)
    mistakes = [finding.text for finding in source.findings]
    is_blank = len(mistakes) == 1 and not any(is_empty) and "it is empty" in mistakes[0]
    view |= {"mistakes": [] if is_blank else mistakes, "blank": is_blank}
    return view | {"range": POINTS[kind], "typed": card.strip() * bool(view["mistakes"])}


@lru_cache(KEPT)
def _judged(card: str, blocks: BlockSet) -> tuple[Card | None, Json]:
    """The card, if it can be played; and the verdict."""
    source = _read(card, blocks)[1]
    if source.findings:
        return None, {"kind": "mistake", "sound": False, "cubes": []}
    entry = deepcopy(source.entries[0])
    verdict = judge(entry, blocks.blocks, with_advice=False)
    view = {"kind": verdict.kind, "sound": verdict.severity == "note", "cubes": []}
    if not entry.unfilled:
        view |= _picture_view(entry.card, blocks.blocks, verdict) | {"falling": entry.falling}
    return entry.card if view["sound"] else None, view


def _picture_view(card: Card, blocks: list[Block], verdict: Verdict) -> Json:
    view: Json = {"points": card.points, "suggested": rate(card, blocks, verdict.kind != "stands")}
    if card.kind in PICTURES:
        cubes: Cubes = cubes_of(card, blocks)
        view |= {"cubes": _listed(cubes), "likeness": _key(likeness(card, blocks))}
        if not is_one_structure(cubes, card.kind == TILTED):
            view["apart"] = "in_pieces" if len(list(regions(cubes))) > 1 else "side_by_side"
    return view


def verdict_of(card: str, blocks: BlockSet) -> Json:
    return _judged(card, blocks)[1]


def playable(text: DeckText) -> Cards:
    """The cards that have no error."""
    title, blocks = head_of(text)
    judged = [(_judged(card, blocks)[0], copies_of(card, blocks)) for card in text.cards]
    cards = [card for card, copies in judged if card for _ in range(copies)]
    return Cards(blocks.blocks, cards, title)


def drawable(card: str, blocks: BlockSet) -> Card | None:
    """Also one that falls."""
    typed = [entry.card for entry in _read(card, blocks)[1].entries if entry.card.pieces]
    return _judged(card, blocks)[0] or next(iter(typed), None)


def fills_of(outline: Outline, blocks: list[Block], wanted: Callable[[], bool]) -> Json:
    """In the outline's own place. Unlike `check`, it goes by the clock: somebody is waiting."""
    left, bottom, _, _ = bounds(outline)
    outline = {(x - left, y - bottom): mark for (x, y), mark in outline.items()}

    def in_place(pieces: list[Piece]) -> list[tuple[int, int, int]]:
        return [(x + left, y + bottom, block) for x, y, block in cubes_view(pieces, blocks)]

    began, side = monotonic(), toppling_side(outline)
    until = began + FILL_SECONDS
    search = Search(outline, blocks, lambda: wanted() and monotonic() < until)
    fills = []
    for pieces, _ in islice([] if side else search.fills(), FILLS_SHOWN):
        fills.append(in_place(pieces))
        until = min(until, monotonic() + MORE_FILLS_SECONDS)
    if fills or not wanted():
        return {"fills": fills, "why": "", "nearest": []}
    why, until = side or ("too_hard" if search.cut_short else "no_fill"), began + ANSWER_SECONDS
    return {"fills": [], "why": why, "nearest": in_place(nearest(search))}
