"""Reads a deck source. It reports every mistake, and leaves physics to `check`."""

import re
import unicodedata
from dataclasses import dataclass, field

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
from mnb.deck.format.grid import Ambiguous, no_such_block, read_picture, read_shape
from mnb.deck.format.model import BLOCKS_NEEDED, KIND_NAMES, POINTS, Cards, Finding, Mistake, Piece
from mnb.files import SHIPPED, Problem, decode, read_file

STANDARD_BLOCKS = SHIPPED / "deck" / "blocks.toml"
KINDS = {name: kind for kind, name in KIND_NAMES.items()}
NUMERAL_KINDS = {"4": FOUR, "5": FIVE, "10": TEN}
CARD_KEYS = ("kind", "points", "picture", "tilted", "blocks", "count")
KEYS_OF_ONE_KIND = {"picture": PICTURE, "blocks": ONE_HAND}
MAX_NAME = 32
UNRATED = 0


@dataclass
class Entry:
    number: int
    card: Card
    count: int = 1


@dataclass
class Source:
    blocks: list[Block] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)

    def cards(self) -> Cards:
        return Cards(self.blocks, [e.card for e in self.entries for _ in range(e.count)])


def read_source(data: bytes, blocks_only: bool = False) -> Source:
    text = re.sub(r"\r+\n?", "\n", decode(data)[0].lstrip("\ufeff").rstrip("\x1a"))
    reader = _Reader(text)
    try:
        reader.read(blocks_only)
    except Mistake as mistake:
        reader.source.findings.append(Finding(0, str(mistake)))
    return reader.source


def standard_blocks() -> list[Block]:
    source = read_source(read_file(STANDARD_BLOCKS), blocks_only=True)
    if source.findings:
        raise Problem("\n".join(finding.line(STANDARD_BLOCKS) for finding in source.findings))
    return source.blocks


class _Reader:
    def __init__(self, text: str) -> None:
        self._text = text
        self._card_starts = [found.end() for found in re.finditer(r"(?im)^[ \t]*\[\[ *card", text)]
        self.source = Source()

    def read(self, blocks_only: bool) -> None:
        top, mistakes = fields.known_keys(fields.parse_toml(self._text), ("blocks", "card"))
        self._report(0, mistakes)
        if "blocks" in top or blocks_only:
            if not self._read_blocks(top.get("blocks")):
                return  # every picture with a broken block would be blamed too
        else:
            self.source.blocks = standard_blocks()
        if not blocks_only:
            self._read_cards(top.get("card"))

    def _report(self, card: int, mistakes: list[str]) -> None:
        self.source.findings += [Finding(card, mistake) for mistake in mistakes]

    def _explain(self, mistake: Mistake, start: int = 0) -> str:
        if not isinstance(mistake, Ambiguous):
            return str(mistake)
        found = re.compile(re.escape(mistake.row) + r'(\n|["\'])').search(self._text, start)
        line = self._text.count("\n", 0, found.start() if found else start) + 1
        return f"line {line}: {mistake}"

    def _read_blocks(self, tables: object) -> bool:
        if not isinstance(tables, dict) or not tables:
            raise Mistake("it lists no blocks. Give each a table such as [blocks.R].")
        if len(tables) > MAX_BLOCKS:
            raise Mistake(f"it has {len(tables)} blocks. The limit is {MAX_BLOCKS}; remove some.")
        for key, table in tables.items():
            try:
                self.source.blocks.append(self._read_block(key, table))
            except Mistake as mistake:
                start = max(0, self._text.find("blocks." + key))
                self._report(0, [f"block {key[:20]!r}: {self._explain(mistake, start)}"])
        return len(self.source.blocks) == len(tables)

    def _read_block(self, key: str, table: object) -> Block:
        letter = key.strip().upper()
        if not re.fullmatch("[A-Z0-9]", letter) or not isinstance(table, dict):
            raise Mistake("a block is a table named by one letter or digit, such as [blocks.R].")
        if any(block.letter == letter for block in self.source.blocks):
            raise Mistake("another block has this letter, in the other case. Choose a new one.")
        table, mistakes = fields.known_keys(table, ("name", "colour", "shape"))
        if mistakes:
            raise Mistake(" ".join(mistakes))
        name = " ".join(unicodedata.normalize("NFC", fields.text(table, "name", "")).split())
        if len(name) > MAX_NAME or any(unicodedata.category(c) == "Cc" for c in name):
            raise Mistake(f"its name must be plain text of at most {MAX_NAME} characters.")
        colour = fields.plain(fields.text(table, "colour")).strip().removeprefix("#")
        if not re.fullmatch("([0-9a-fA-F]{3}){1,2}", colour):
            raise Mistake(f'its colour is {colour[:20]!r}. Write it like "#2070e0".')
        rgb = int(colour if len(colour) == 6 else "".join(2 * digit for digit in colour), 16)
        return Block(letter, name or letter, rgb, read_shape(fields.text(table, "shape")))

    def _read_cards(self, tables: object) -> None:
        tables = [tables] if isinstance(tables, dict) else tables
        if not tables or not isinstance(tables, list):
            raise Mistake("it has no cards. Begin each with a line [[card]].")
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
        pieces, mistakes = _read_pieces(kind, table, self.source.blocks)
        self._report(number, mistakes)
        if not mistakes:
            card = Card(kind, numbers["points"], pieces)
            self.source.entries.append(Entry(number, card, numbers["count"]))
        return numbers["count"]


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
