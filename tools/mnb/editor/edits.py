"""The changes that the page can ask for. Each takes the deck's text, and gives the new one."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import tomlkit

from makenbreak.cards.deck import MAX_BLOCKS, MAX_CARDS, ONE_HAND, PICTURE, Block, Card
from mnb.deck.format import fields
from mnb.deck.format.grid import read_picture
from mnb.deck.format.model import BLOCKS_NEEDED, KIND_NAMES, Cards, Mistake, rows, shape_rows
from mnb.deck.format.source import KINDS, plain_lines, standard_blocks
from mnb.deck.format.writing import card_table, quoted, source_text
from mnb.deck.loading import SETS, open_blocks
from mnb.editor.asked import Asked, Refusal
from mnb.editor.cards import copies_of, head_of
from mnb.editor.shelf import shelf_deck, takes_same_blocks
from mnb.editor.text import DeckText, cut_up, grid, put

EMPTY_CARD = '[[card]]\npicture = ""\n'


def edited(text: DeckText, asked: Asked) -> DeckText:
    return within_limits(EDITS[asked.text("do", "|".join(EDITS))](text, asked))


def room_in(text: DeckText) -> int:
    """For how many more cards."""
    blocks = head_of(text)[1]
    return MAX_CARDS - sum(copies_of(card, blocks) for card in text.cards)


def within_limits(text: DeckText) -> DeckText:
    if room_in(text) < 0:
        raise Mistake(f"a deck can have {MAX_CARDS:,} cards at most. Remove some first.")
    return text


def with_added(text: DeckText, cards: list[Card]) -> DeckText:
    blocks, end = head_of(text)[1].blocks, len(text.cards)
    tables = [text.escaped("[[card]]\n" + card_table(card, blocks)) for card in cards]
    return text.with_cards(end, end, tables)


def _place(text: DeckText, asked: Asked, key: str = "at") -> int:
    return asked.number(key, 0, len(text.cards) - 1)


def _add(text: DeckText, asked: Asked) -> DeckText:
    kind, blocks = KINDS[asked.text("kind", "|".join(KINDS))], head_of(text)[1].blocks
    if len(blocks) < BLOCKS_NEEDED.get(kind, 0):
        raise Mistake(
            f"this card takes {BLOCKS_NEEDED[kind]} blocks, and the set has {len(blocks)}."
        )
    card = EMPTY_CARD if kind == PICTURE else f'[[card]]\nkind = "{KIND_NAMES[kind]}"\n'
    card += f'blocks = "{"".join(b.letter for b in blocks[:3])}"\n' * (kind == ONE_HAND)
    at = asked.number("at", 0, len(text.cards))
    return text.with_cards(at, at, [card])


def _copy(text: DeckText, asked: Asked) -> DeckText:
    card = text.cards[at := _place(text, asked)]
    header = fields.CARD_HEADER.search(card)
    return text.with_cards(at + 1, at + 1, [card[header.start() if header else 0 :]])


def _move(text: DeckText, asked: Asked) -> DeckText:
    at, to = _place(text, asked), _place(text, asked, "to")
    return text.with_cards(at, at + 1, []).with_cards(to, to, [text.cards[at]])


def _delete(text: DeckText, asked: Asked) -> DeckText:
    return text.without_card(_place(text, asked))


def _change(text: DeckText, asked: Asked) -> DeckText:
    """Sets those of a card's keys that are given."""
    blocks, values = head_of(text)[1].blocks, dict[str, object]()
    if "cubes" in asked:
        letters = {
            c: blocks[b].letter for c, b in asked.marks("cubes", [*range(len(blocks))]).items()
        }
        if letters and (mistakes := read_picture("\n".join(rows(letters)), blocks)[1]):
            raise Refusal(mistakes[0])
        values |= {"outline": None, "picture": grid(rows(letters)) if letters else ""}
    if "outline" in asked:
        marks = asked.marks("outline", ["#", "?"])
        values |= {"picture": None, "tilted": None, "outline": grid(rows(marks)) if marks else ""}
    if "tilted" in asked:
        values["tilted"] = asked.get("tilted", bool) or None
    if "points" in asked:
        values["points"] = asked.number("points", 0, 5) or None
    if "copies" in asked:
        values["count"] = copies if (copies := asked.number("copies", 1, MAX_CARDS)) > 1 else None
    if "hand" in asked:
        hand = sorted(set(asked.numbers("hand", len(blocks))))
        values["blocks"] = "".join(blocks[block].letter for block in hand)
    if "names" in asked:
        values["name"] = _name(text, asked.names("names"), "name")

    def change(card: Any) -> None:
        for key, value in values.items():
            put(card, key, value)

    return text.changing_card(_place(text, asked), change)


def _name(text: DeckText, names: dict[str, str], key: str) -> object:
    fields.translated_name({key: names}, key)
    return text.name(names)


def _retype(text: DeckText, asked: Asked) -> DeckText:
    typed, at = plain_lines(asked.text("typed")), _place(text, asked)
    fields.parse_toml(typed)
    new = cut_up(typed)
    if len(new.cards) != 1 or new.tail or fields.parse_toml(new.head):
        raise Mistake("this must be one card, and begin with [[card]].")
    card = fields.repaired(str(new)) if new.needs_repair else str(new)
    return text.with_cards(at, at + 1, [text.escaped(card)])


def _title(text: DeckText, asked: Asked) -> DeckText:
    title = _name(text, asked.names("names"), "title")
    return text.changing_head(lambda head: put(head, "title", title))


def _take(text: DeckText, asked: Asked) -> DeckText:
    """From one of our decks."""
    deck = shelf_deck(asked)
    if not takes_same_blocks(deck, head_of(text)[1].blocks):
        raise Mistake("those cards are for other blocks.")
    return with_added(text, [deck.cards[at] for at in asked.numbers("cards", len(deck.cards))])


def _use_set(text: DeckText, asked: Asked) -> DeckText:
    name = asked.text("set", "|".join(("standard", *SETS)))
    tables = None if name == "standard" else _tables(open_blocks(Path(name)))
    return text.changing_head(lambda head: put(head, "blocks", tables))


def _tables(blocks: list[Block]) -> Any:
    return tomlkit.parse("\n" + source_text(Cards(blocks, [])))["blocks"]


def _block(text: DeckText, asked: Asked) -> DeckText:
    """Changes a block or adds it; or with no cells, removes it."""
    letter, cells = asked.text("letter", "[A-Z0-9]"), asked.marks("cells", ["#"])
    name = tomlkit.value(text.escaped(quoted(fields.name(asked.text("name"), "name"))))
    colour, blocks = asked.text("colour", "#[0-9a-f]{6}"), head_of(text)[1].blocks
    if len({letter, *(block.letter for block in blocks)}) > MAX_BLOCKS:
        raise Mistake(f"a set can have {MAX_BLOCKS} blocks at most.")

    def change(head: Any) -> None:
        key = next((key for key in head if re.fullmatch("blocks?", fields.word(key))), "blocks")
        if key not in head:
            head[key] = _tables(standard_blocks())
        tables = head[key]
        own = next((typed for typed in tables if typed.strip().upper() == letter), letter)
        if not cells:
            tables.pop(own, None)
            return
        block = tables.setdefault(own, {})
        for part, value in ("name", name), ("colour", colour), ("shape", grid(shape_rows(cells))):
            put(block, part, value)
        if {(block.length, len(block.shape)) for block in blocks} != {
            (blocks[0].length, len(cells))
        }:
            for table in tables.values():  # only a set of equal bars has a true length
                put(table, "length", None)
        elif blocks[0].length:
            put(block, "length", blocks[0].length / 100)

    if not cells and len(blocks) == 1:
        raise Mistake("a set needs one block at least.")
    return text.changing_head(change)


EDITS: dict[str, Callable[[DeckText, Asked], DeckText]] = {
    edit.__name__[1:]: edit
    for edit in (_add, _copy, _move, _delete, _change, _retype, _title, _take, _use_set, _block)
}
