"""Reads a deck source. It reports every mistake, and leaves physics to `check`."""

import re
import sys
from dataclasses import dataclass, field
from pathlib import Path

from makenbreak.cards.deck import (
    FIVE,
    FOUR,
    MAX_BLOCKS,
    MAX_CARDS,
    ONE_HAND,
    PICTURE,
    TEN,
    TILTED,
    Block,
    Card,
)
from mnb.deck.format import fields
from mnb.deck.format.colours import read_colour
from mnb.deck.format.grid import (
    Ambiguous,
    Marks,
    no_such_block,
    read_outline,
    read_picture,
    read_shape,
)
from mnb.deck.format.listed import common_ways, listed_numbers, read_listed_shape
from mnb.deck.format.model import (
    BLOCKS_NEEDED,
    KIND_NAMES,
    POINTS,
    Cards,
    Finding,
    Mistake,
    Piece,
    is_bar,
)
from mnb.files import SHIPPED, Problem, decode, read_file

STANDARD_BLOCKS = SHIPPED / "deck" / "blocks.toml"
KINDS = {name: kind for kind, name in KIND_NAMES.items()}
NUMERAL_KINDS = {"4": FOUR, "5": FIVE, "10": TEN}
CARD_KEYS = ("kind", "points", "picture", "tilted", "blocks", "count", "name", "outline")
KEYS_OF_ONE_KIND = {"picture": PICTURE, "outline": PICTURE, "name": PICTURE, "blocks": ONE_HAND}
LONGEST_STRETCH = 1.1
UNRATED = 0
NO_CARDS = "it has no cards. Begin each with a line [[card]]."


@dataclass
class Entry:
    number: int
    card: Card
    count: int = 1
    outline: Marks | None = None  # still to be filled
    falling: int | None = None
    unfilled: bool = False  # no blocks fill its outline


@dataclass
class Source:
    blocks: list[Block] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    title: str = ""

    def cards(self) -> Cards:
        return Cards(
            self.blocks, [e.card for e in self.entries for _ in range(e.count)], self.title
        )


def read_source(data: bytes, blocks_only: bool = False) -> Source:
    try:
        text, note = decode(data)
    except UnicodeError as error:
        return Source(findings=[Finding(0, str(error))])
    reader = _Reader(plain_lines(text))
    reader.source.findings += [Finding(0, note, "note")] * bool(note)
    try:
        reader.read(blocks_only)
    except Mistake as mistake:
        reader.source.findings.append(Finding(0, str(mistake)))
    return reader.source


def plain_lines(text: str) -> str:
    return re.sub(r"\r+\n?", "\n", text.lstrip("\ufeff").rstrip("\x1a"))


def read_card(table: object, blocks: list[Block]) -> Source:
    """One card by itself. It has no entry if a mistake leaves nothing to show."""
    reader = _Reader("")
    reader.source.blocks = blocks
    try:
        reader.read_cards([table])
    except Mistake as mistake:
        reader.source.findings.append(Finding(1, str(mistake)))
    return reader.source


def standard_blocks() -> list[Block]:
    """In a copy of the project, its own; an installed `mnb` has others, which may differ."""
    path, own = STANDARD_BLOCKS, Path("deck/blocks.toml")
    if Path("lib/makenbreak").is_dir() and own.is_file() and read_file(own) != read_file(path):
        print(f"note: the standard blocks are those of {own}, which differs.", file=sys.stderr)
        path = own
    source = read_source(read_file(path), blocks_only=True)
    if errors := [found.line(path) for found in source.findings if found.severity == "error"]:
        raise Problem("\n".join(errors))
    return source.blocks


class _Reader:
    def __init__(self, text: str) -> None:
        self._text = text
        self._card_starts = [found.end() for found in re.finditer(r"(?im)^[ \t]*\[+ *card", text)]
        self.source = Source()

    def read(self, blocks_only: bool) -> None:
        parsed = fields.parse_toml(self._text)
        stray = [key for key in parsed if fields.word(key) in ("kind", "picture", "outline")]
        if stray:
            first = re.search(r"(?im)^[ \t]*(?!title)\w+ *=", self._text)
            line = self._text.count("\n", 0, first.start() if first else 0) + 1
            raise Mistake(f"[[card]] is missing above line {line}. Add it there.")
        top, mistakes = fields.known_keys(parsed, ("blocks", "card", "title"))
        self._report(0, mistakes)
        self.source.title = fields.translated_name(top, "title")
        if "blocks" in top or blocks_only:
            if not self._read_blocks(top.get("blocks")):
                return  # every picture with a broken block would be blamed too
        else:
            self.source.blocks = standard_blocks()
        if not blocks_only:
            self.read_cards(top.get("card"))

    def _report(self, card: int, mistakes: list[str]) -> None:
        self.source.findings += [Finding(card, mistake) for mistake in mistakes]

    def _explain(self, mistake: Mistake, start: int = 0) -> str:
        if not isinstance(mistake, Ambiguous):
            return str(mistake)
        if not self._text:
            return str(mistake)
        found = re.compile(re.escape(mistake.row) + r'(\n|["\'])').search(self._text, start)
        line = self._text.count("\n", 0, found.start() if found else start) + 1
        return f"line {line}: {mistake}"

    def _read_blocks(self, tables: object) -> bool:
        if not isinstance(tables, dict) or not tables:
            raise Mistake("it lists no blocks. Give each a table such as [blocks.R].")
        if len(tables) > MAX_BLOCKS:
            raise Mistake(f"it has {len(tables)} blocks. The limit is {MAX_BLOCKS}; remove some.")
        values = [pair for t in tables.values() if isinstance(t, dict) for pair in t.items()]
        listed = [listed_numbers(value) for key, value in values if fields.word(key) == "shape"]
        self._ways = common_ways(filter(None, listed))
        for key, table in tables.items():
            try:
                self.source.blocks.append(self._read_block(key, table))
            except Mistake as mistake:
                start = max(0, self._text.find("blocks." + key))
                self._report(0, [f"block {key[:20]!r}: {self._explain(mistake, start)}"])
        blocks = self.source.blocks
        if any(b.length for b in blocks) and len({(b.length, len(b.shape)) for b in blocks}) > 1:
            raise Mistake(
                "a length needs a set of equal bars. Give each the same shape and length."
            )
        return len(blocks) == len(tables)

    def _read_block(self, key: str, table: object) -> Block:
        letter = key.strip().upper()
        if not re.fullmatch("[A-Z0-9]", letter) or not isinstance(table, dict):
            raise Mistake("a block is a table named by one letter or digit, such as [blocks.R].")
        if any(block.letter == letter for block in self.source.blocks):
            raise Mistake("another block has this letter, in the other case. Choose a new one.")
        table, mistakes = fields.known_keys(table, ("name", "colour", "shape", "length"))
        if mistakes:
            raise Mistake(" ".join(mistakes))
        name, shape = fields.name(table.get("name", ""), "name"), table.get("shape")
        colour, note = read_colour(table.get("colour"))
        if numbers := listed_numbers(shape):
            cells, other_note = read_listed_shape(numbers, self._ways)
        else:
            cells, other_note = read_shape(fields.text(table, "shape")), ""
        for text in filter(None, (note, other_note)):
            self.source.findings.append(Finding(0, f"block {key!r}: {text}", "note"))
        block = Block(letter, name or letter, colour, cells)
        block.length = _read_length(table, block)
        return block

    def read_cards(self, tables: object) -> None:
        tables = [tables] if isinstance(tables, dict) else tables
        if not tables or not isinstance(tables, list):
            raise Mistake(NO_CARDS)
        total = len(tables)
        for number, table in enumerate(tables, 1):
            if total > MAX_CARDS:
                break
            try:
                total += self._read_card(number, table) - 1
            except Mistake as mistake:
                start = self._card_starts[number - 1] if number <= len(self._card_starts) else 0
                self._report(number, [self._explain(mistake, start)])
        if total > MAX_CARDS:
            self.source.entries.clear()
            raise Mistake(f"it has more cards than the limit of {MAX_CARDS:,}. Remove some.")

    def _read_card(self, number: int, table: object) -> int:
        """Returns how many copies the card has."""
        if not isinstance(table, dict):
            raise Mistake("it is not a table. Begin each card with a line [[card]].")
        table, mistakes = fields.known_keys(table, CARD_KEYS)
        self._report(number, mistakes)
        kind = _read_kind(table)
        numbers = {"points": UNRATED, "count": 1}
        for key, limits in ("points", POINTS[kind]), ("count", (1, MAX_CARDS)):
            try:
                numbers[key] = fields.number(table, key, *limits, numbers[key])
            except Mistake as mistake:
                self._report(number, [str(mistake)])
        outline = read_outline(fields.text(table, "outline")) if "outline" in table else None
        if outline and ("picture" in table or kind == TILTED):
            raise Mistake("an outline is upright, and takes the picture's place. Keep only one.")
        pieces, mistakes = ([], []) if outline else _read_pieces(kind, table, self.source.blocks)
        self._report(number, mistakes)
        if not mistakes:
            card = Card(kind, numbers["points"], pieces)
            card.name = fields.translated_name(table, "name")
            self.source.entries.append(Entry(number, card, numbers["count"], outline))
        return numbers["count"]


def _read_length(table: fields.Table, block: Block) -> int:
    cubes, typed = len(block.shape), fields.text(table, "length", str(len(block.shape)))
    found = re.fullmatch(r"\s*\d{1,2}([.,]\d+)?\s*", fields.plain(typed))
    length = round(100 * float(found[0].replace(",", "."))) if found else 0
    if length != 100 * cubes and not (
        is_bar(block) and 1 < length / 100 / cubes <= LONGEST_STRETCH
    ):
        limits = f"{cubes} to {cubes * LONGEST_STRETCH:.3g}"
        raise Mistake(f"its length is {typed[:20]!r}. Only a bar has one: in cubes, from {limits}.")
    return 0 if length == 100 * cubes else length


def _read_kind(table: fields.Table) -> int:
    name = fields.word(fields.text(table, "kind", "picture"))
    kind = (KINDS | NUMERAL_KINDS).get(name)
    if kind is None:
        raise Mistake(fields.unknown("kind", name, KINDS))
    tilted = fields.flag(table, "tilted")
    for key, owner in KEYS_OF_ONE_KIND.items():
        if key in table and kind != owner:
            raise Mistake(
                f"a {name} card has no '{key}'. Remove it, or set kind = \"{KIND_NAMES[owner]}\"."
            )
    if tilted and kind != PICTURE:
        raise Mistake("only a picture can be tilted. Remove 'tilted'.")
    return TILTED if tilted else kind


def _read_pieces(
    kind: int, table: fields.Table, blocks: list[Block]
) -> tuple[list[Piece], list[str]]:
    if kind in BLOCKS_NEEDED:
        short = f"it takes {BLOCKS_NEEDED[kind]} blocks, and the set has {len(blocks)}. Remove it."
        return [], [short] if len(blocks) < BLOCKS_NEEDED[kind] else []
    if kind != ONE_HAND:
        return read_picture(fields.text(table, "picture"), blocks)
    letters = re.sub(r"[\s,;+/]", "", fields.plain(fields.text(table, "blocks")).upper())
    index = {block.letter: place for place, block in enumerate(blocks)}
    if not letters or len(set(letters)) < len(letters):
        raise Mistake('blocks must give the letter of each block once, like "ROW".')
    mistakes = [no_such_block(letter, blocks) for letter in letters if letter not in index]
    return [(index[letter], 0, 0, 0) for letter in letters if letter in index], mistakes
