"""Reads TOML, its keys and its values, forgiving what editors and habits do to them."""

import difflib
import re
import tomllib
import unicodedata
from collections.abc import Collection
from typing import Any

from mnb.deck.format.model import Mistake

Table = dict[str, Any]
SPELLINGS = {"color": "colour", "cards": "card", "block": "blocks"}
# What word processors put in place of quotes and spaces.
PLAIN = str.maketrans("\u201c\u201d\u201e\u2018\u2019\u00a0", '"""\'\' ')
CODE_FENCE = re.compile(r"(?m)^```\w*$")  # comes along when a deck is copied from a chat


def parse_toml(text: str) -> Table:
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            return tomllib.loads(CODE_FENCE.sub("", text).translate(PLAIN))
    except (ValueError, RecursionError) as error:
        raise Mistake(_explain(str(error), text.split("\n"))) from None


def _explain(error: str, lines: list[str]) -> str:
    found = re.search(r"\(at line (\d+), column \d+\)", error)
    quotes = [number for number, line in enumerate(lines, 1) if line.count('"""') % 2]
    # Were a closing """ missing, the next opening one would close it.
    pairs = zip(quotes[::2], [*quotes[1::2], 0], strict=False)
    for opens, closes in pairs:
        if not closes or "=" in lines[closes - 1]:
            return f'line {opens}: this """ is never closed. Put """ after the last row.'
    number = int(found[1]) if found else len(lines)
    cure = 'Put text in "quotes", true and false in lower case, and [[card]] above each card.'
    reason = error.split(" (at ")[0][:80]
    return f"line {number}: {lines[number - 1].strip()[:40]!r} is not TOML ({reason}). {cure}"


def plain(text: str) -> str:
    """Without full-width letters, ellipses and the like."""
    return unicodedata.normalize("NFKC", text)


def word(text: str) -> str:
    return "_".join(re.split(r"[\s_-]+", plain(text).strip().lower()))


def unknown(what: str, given: str, known: Collection[str]) -> str:
    close = difflib.get_close_matches(given[:40], known, 1)
    cure = f"Did you mean '{close[0]}'?" if close else f"Use {', '.join(known)}."
    return f"unknown {what} {given[:40]!r}. {cure}"


def known_keys(table: Table, known: Collection[str]) -> tuple[Table, list[str]]:
    """The table with its keys in our spelling, and what is wrong with the other keys."""
    kept: Table = {}
    mistakes = []
    for typed, value in table.items():
        key = SPELLINGS.get(word(typed), word(typed))
        if key not in known:
            mistakes.append(unknown("key", typed, known))
        elif key in kept:
            mistakes.append(f"'{key}' is spelt in two ways. Keep to one.")
        else:
            kept[key] = value
    return kept, mistakes


def number(table: Table, key: str, least: int, most: int, default: int) -> int:
    value = table.get(key, default)
    found = re.fullmatch(r"\s*([0-9]{1,6})(\.0*)?\s*", plain(_shown(value)))
    if key in table and not (found and least <= int(found[1]) <= most):
        allowed = f"{least}" if least == most else f"a whole number from {least} to {most}"
        raise Mistake(f"{key} is {_shown(value)[:20]!r}. Make it {allowed}, or leave it out.")
    return int(found[1]) if found else default


def flag(table: Table, key: str) -> bool:
    value = word(_shown(table.get(key, False)))
    if value not in ("true", "yes", "1", "false", "no", "0"):
        raise Mistake(f"{key} is {value[:20]!r}. Make it true or false.")
    return value in ("true", "yes", "1")


def text(table: Table, key: str, default: str | None = None) -> str:
    """A string; a list of strings counts as one to a line."""
    value = table.get(key, default)
    if value is None:
        raise Mistake(f'{key} is missing. Add {key} = "...".')
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return "\n".join(value)
    if isinstance(value, list | dict):
        raise Mistake(f'{key} must be text. Put it in "quotes".')
    return _shown(value)


def _shown(value: object) -> str:
    try:
        return str(value)
    except ValueError:  # a number of thousands of digits
        return "too large"
