"""Writes a deck as a source, or packed. docs/deck-format.md describes both."""

import json
import struct
from binascii import crc32
from itertools import groupby

from makenbreak.cards.deck import ONE_HAND, PICTURE, TILTED, Block, Card
from makenbreak.cards.deck_file import CHECKED_FROM, HEADER, MAGIC
from mnb.deck.format.model import KIND_NAMES, PICTURES, Cards, picture_rows, shape_rows
from mnb.deck.format.shapes import bounds


def pack(deck: Cards) -> bytes:
    body = b"".join(_pack_block(block) for block in deck.blocks)
    body += bytes(card.kind << 4 | card.points for card in deck.cards)
    body += bytes(len(card.pieces) for card in deck.cards)
    for card in deck.cards:
        for block, turn, x, y in card.pieces:
            body += bytes((block << 4 | turn, x << 4 | y))
    version = 1  # a deck that uses nothing newer stays readable for every release
    if deck.title or deck.blocks[0].length or any(card.name for card in deck.cards):
        version, title = 2, deck.title.encode()
        names = [card.name.encode() for card in deck.cards]
        body += struct.pack("<HB", deck.blocks[0].length, len(title)) + title
        body += bytes(map(len, names)) + b"".join(names)
    counts = struct.calcsize(HEADER) + len(body), len(deck.cards), len(deck.blocks)
    checksum = crc32(struct.pack(HEADER, MAGIC, version, 0, *counts)[CHECKED_FROM:] + body)
    return struct.pack(HEADER, MAGIC, version, checksum, *counts) + body


def _pack_block(block: Block) -> bytes:
    _, _, width, height = bounds(block.cells)
    name = block.name.encode()
    shape = sum(1 << y * width + x for x, y in block.cells)
    head = (
        block.letter.encode() + block.colour.to_bytes(3) + bytes((width << 4 | height, len(name)))
    )
    return head + shape.to_bytes((width * height + 7) // 8, "little") + name


def source_text(deck: Cards, with_blocks: bool = True) -> str:
    tables = [_name("title", deck.title)] if deck.title else []
    tables += [_block_table(block) for block in deck.blocks if with_blocks]
    for table, copies in groupby(card_table(card, deck.blocks) for card in deck.cards):
        count = len(list(copies))
        tables.append("[[card]]\n" + (f"count = {count}\n" if count > 1 else "") + table)
    return "\n".join(tables)


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)  # JSON's strings are also TOML's


def _name(key: str, name: str) -> str:
    first, *others = name.split("\n")
    pairs = [("en", first), *(line.partition("=")[::2] for line in others)]
    table = ", ".join(f"{language} = {quoted(text)}" for language, text in pairs)
    return f"{key} = {{ {table} }}\n" if others else f"{key} = {quoted(first)}\n"


def _grid(key: str, rows: list[str]) -> str:
    return "\n".join([f'{key} = """', *rows, '"""\n'])


def _block_table(block: Block) -> str:
    name = quoted(block.name)
    head = f'[blocks.{block.letter}]\nname = {name}\ncolour = "#{block.colour:06x}"\n'
    head += f"length = {block.length / 100:g}\n" if block.length else ""
    return head + _grid("shape", shape_rows(block.cells))


def card_table(card: Card, blocks: list[Block]) -> str:
    kind = "tilted = true\n" if card.kind == TILTED else f'kind = "{KIND_NAMES[card.kind]}"\n'
    table = ("" if card.kind == PICTURE else kind) + f"points = {card.points}\n"
    table = (_name("name", card.name) if card.name else "") + table
    if card.kind == ONE_HAND:
        return table + f'blocks = "{"".join(blocks[piece[0]].letter for piece in card.pieces)}"\n'
    if card.kind in PICTURES and card.pieces:
        return table + _grid("picture", picture_rows(card, blocks))
    return table
