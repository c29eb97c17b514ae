"""A deck's source as it was typed, cut into cards. Changing one leaves all else as it is."""

import re
import tomllib
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from mnb.deck.format import fields
from mnb.deck.format.model import Mistake
from mnb.deck.format.writing import quoted

HEADER = r"^[ \t]*\[+[ \t]*[\"']?(?P<table>[A-Za-z][\w-]*)[\"']?[ \t]*(?P<inner>\.[^\n]*?)?\]"
LIST = r"=[ \t]*\[(?:[^\[\]]|\[[^\[\]]*\])*\]"
TOKEN = re.compile(rf"(?ms){fields.STRING}|{LIST}|(?P<comment>#[^\n]*)|{HEADER}|\S")
Change = Callable[[Any], object]


@dataclass(frozen=True)
class DeckText:
    head: str = ""  # the title and the blocks
    cards: tuple[str, ...] = ()
    tail: str = ""  # any blocks that come after a card
    needs_repair: bool = False  # it has habits that are not TOML, such as curly quotes

    def __str__(self) -> str:
        return "".join((self.head, *self.cards, self.tail))

    def with_cards(self, start: int, end: int, new: list[str]) -> "DeckText":
        """They take the place of those from `start` to before `end`."""
        first = 0 if start == 0 and not self.head else -1
        spaced = ["\n" * (at != first and card[0] != "\n") + card for at, card in enumerate(new)]
        return replace(self, cards=(*self.cards[:start], *spaced, *self.cards[end:]))

    def without_card(self, at: int) -> "DeckText":
        """A comment that stands apart above it is about more than this card, and stays."""
        found = re.match(r"(?:[ \t]*(?:#.*)?\n)*[ \t]*\n", self.cards[at])
        apart, later = found[0] if found and "#" in found[0] else "", self.cards[at + 1 :]
        if later:
            return replace(self, cards=(*self.cards[:at], apart + later[0], *later[1:]))
        return replace(self, cards=self.cards[:at], tail=apart + self.tail)

    def changing_card(self, at: int, change: Change) -> "DeckText":
        card = self._changed(self.cards[at], lambda document: change(document["card"][0]))
        return replace(self, cards=(*self.cards[:at], card, *self.cards[at + 1 :]))

    def changing_head(self, change: Change) -> "DeckText":
        return replace(self, head=self._changed(self.head + self.tail, change), tail="")

    def escaped(self, text: str) -> str:
        """For new TOML. The repair of this file must not take a name's quotes for TOML's."""
        escapes = {code: f"\\u{code:04x}" for code in fields.PLAIN} if self.needs_repair else {}
        return text.translate(escapes)

    def name(self, names: dict[str, str]) -> Any:
        """As a value for `put`."""
        given = {language: self.escaped(quoted(name)) for language, name in names.items() if name}
        table = ", ".join(f"{language} = {name}" for language, name in given.items())
        return (
            tomlkit.value(given["en"] if [*given] == ["en"] else f"{{ {table} }}")
            if given
            else None
        )

    def _changed(self, part: str, change: Change) -> str:
        part = fields.CARD_HEADER.sub("[[card]]", part)
        try:
            document = tomlkit.parse(part if _is_toml(part) else fields.repaired(part))
        except TOMLKitError as error:
            raise Mistake(f"this part of the file can't be changed here ({error}).") from None
        change(document)
        return document.as_string()


def cut_up(text: str) -> DeckText:
    """The text must be readable. Cards that are one inline list become tables."""
    text += "\n" * (text[-1:] not in "\n")
    is_plain = _is_toml(fields.CARD_HEADER.sub("[[card]]", text))
    starts, code_end = [(0, False)], 0
    for token in TOKEN.finditer(text if is_plain else text.translate(fields.PLAIN)):
        is_card = (token["table"] or "").lower() in ("card", "cards")
        if token["table"] and not (is_card and token["inner"]) and (is_card or starts[-1][1]):
            starts.append((_start_of_table(text, code_end, token.start(), len(starts)), is_card))
        code_end = code_end if token["comment"] else token.end()
    ends = [start for start, _ in starts[1:]] + [len(text)]
    head, *parts = [(text[at:end], card) for (at, card), end in zip(starts, ends, strict=True)]
    cards = tuple(part for part, is_card in parts if is_card)
    deck = DeckText(head[0], cards, "".join(p for p, card in parts if not card), not is_plain)
    return deck if cards else _with_inline_cards_as_tables(deck)


def put(table: Any, key: str, value: object) -> None:
    """Under the spelling that the key already has. None removes it."""
    spelt = (typed for typed in table if fields.SPELLINGS.get(w := fields.word(typed), w) == key)
    key = next(spelt, key)
    if value is None:
        table.pop(key, None)
    elif key not in table or table[key] != value:
        table[key] = value


def grid(rows: list[str]) -> Any:
    return tomlkit.value("\n".join(['"""', *rows, '"""']))


def _start_of_table(text: str, code_end: int, header: int, number: int) -> int:
    """Comments go with the table below them; but those that begin the file stay there."""
    gap = text.index("\n", code_end) + 1 if code_end else 0
    blanks = [found.start() for found in re.compile(r"(?m)^[ \t]*\n").finditer(text, gap, header)]
    if not blanks:
        return gap if code_end else header
    return blanks[-1 if number == 1 else 0]


def _with_inline_cards_as_tables(deck: DeckText) -> DeckText:
    listed = fields.known_keys(fields.parse_toml(deck.head), ["card"])[0].get("card")
    if listed is None:
        return deck
    tables = [listed] if isinstance(listed, dict) else listed
    if not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
        raise Mistake("its cards are not tables. Begin each with a line [[card]].")
    cards = [deck.escaped(tomlkit.dumps({"card": [table]})) for table in tables]
    return deck.changing_head(lambda head: put(head, "card", None)).with_cards(0, 0, cards)


def _is_toml(text: str) -> bool:
    try:
        tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        return False
    return True
