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
CARD_HEADER = re.compile(r"""(?im)^[ \t]*\[{1,2} *["']?cards?["']? *\]{1,2}(?=[ \t]*(#|$))""")
STRING = r'''"""(?:\\.|[^\\])*?"{3,5}|\'{3}.*?\'{3,5}|"(?:\\.|[^"\\\n])*"|\'[^\'\n]*\''''
HEX_COLOUR = re.compile(rf"(?is)(\bcolou?r *= *)0x((?:_?[0-9a-f]){{1,8}})\b|{STRING}|#[^\n]*")
BARE_COLOUR = re.compile(r"(?im)^([ \t]*colou?r *= *)(#\w+|[a-z]+(\(.*\))?)(?=\s*(#|$))")
CAPITAL_FLAG = re.compile(r"(?m)(= *)(True|False|TRUE|FALSE)\b")
MAX_NAME = 32
MAX_NAME_BYTES = 255  # in all its languages


def parse_toml(text: str) -> Table:
    text = CARD_HEADER.sub("[[card]]", text)
    # As a number, a colour would lose its leading zeros.
    text = HEX_COLOUR.sub(lambda c: f'{c[1]}{{ hex = "{c[2]}" }}' if c[1] else c[0], text)
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            return tomllib.loads(repaired(text))
    except (ValueError, RecursionError) as error:
        raise Mistake(_explain(str(error), text.split("\n"))) from None


def repaired(text: str) -> str:
    text = CODE_FENCE.sub("", text).translate(PLAIN)
    text = CAPITAL_FLAG.sub(lambda found: found[1] + found[2].lower(), text)
    return BARE_COLOUR.sub(r'\1"\2"', text)


def _explain(error: str, lines: list[str]) -> str:
    found = re.search(r"\(at line (\d+), column \d+\)", error)
    quotes = [number for number, line in enumerate(lines, 1) if line.count('"""') % 2]
    # Were a closing """ missing, the next opening one would close it.
    pairs = zip(quotes[::2], [*quotes[1::2], 0], strict=False)
    for opens, closes in pairs:
        if not closes or "=" in lines[closes - 1]:
            return f'line {opens}: this """ is never closed. Put """ after the last row.'
    number = int(found[1]) if found else len(lines)
    above = [line.strip() for line in lines[:number] if re.match(r"\s*\[[\[a-zA-Z]", line)]
    if "overwrite" in error and above and above[-1].startswith("[[card]]"):
        keys = [at for at, line in enumerate(lines[:number], 1) if re.match(r"\s*\w+ *=", line)]
        # The card starts at its first key after an empty line, or else at the repeated key.
        header = max(at for at, line in enumerate(lines[:number], 1) if "[[card]]" in line)
        starts = [at for at in keys if at > header + 2 and not lines[at - 2].strip()]
        return f"[[card]] is missing above line {(starts or keys or [number])[-1]}. Add it there."
    fix = 'Write key = value, with text in "quotes".'
    fix = (
        "Each key and each block may come only once."
        if "overwrite" in error or "twice" in error
        else fix
    )
    reason = error.split(" (at ")[0][:80]
    return f"line {number}: {lines[number - 1].strip()[:40]!r} is not TOML ({reason}). {fix}"


def plain(text: str) -> str:
    """Without full-width letters, ellipses and the like."""
    return unicodedata.normalize("NFKC", text)


def word(text: str) -> str:
    return "_".join(re.split(r"[\s_-]+", plain(text).strip().lower()))


def unknown(what: str, given: str, known: Collection[str]) -> str:
    close = difflib.get_close_matches(given[:40], known, 1)
    fix = f"Did you mean '{close[0]}'?" if close else f"Use {', '.join(known)}."
    return f"unknown {what} {given[:40]!r}. {fix}"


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
    if isinstance(value, list) and all(isinstance(row, list) for row in value):
        cubes = [[str(int(c)) if isinstance(c, bool) else _shown(c) for c in row] for row in value]
        if all(len(cube) <= 1 for row in cubes for cube in row):
            return "\n".join("".join(cube.strip() or "." for cube in row) for row in cubes)
    if isinstance(value, list | dict):
        raise Mistake(f'{key} must be text. Put it in "quotes".')
    return _shown(value)


def name(value: object, key: str) -> str:
    cleaned = " ".join(unicodedata.normalize("NFC", text({key: value}, key)).split())
    if len(cleaned) > MAX_NAME or any(unicodedata.category(c) in ("Cc", "Cs") for c in cleaned):
        raise Mistake(f"its {key} must be plain text of at most {MAX_NAME} characters.")
    return cleaned


def translated_name(table: Table, key: str) -> str:
    """In the form that `in_language` reads."""
    value = table.get(key, "")
    given = (
        {word(code): text for code, text in value.items()}
        if isinstance(value, dict)
        else {"en": value}
    )
    if not all(re.fullmatch("[a-z]{2,3}", code) for code in given):
        raise Mistake(f'write its {key} like {key} = {{ en = "Boat", de = "Boot" }}.')
    names = {code: name(text, key) for code, text in given.items() if name(text, key)}
    first = names.pop("en", next(iter(names.values()), ""))
    joined = "\n".join([first, *(f"{code}={text}" for code, text in names.items())])
    if len(joined.encode()) > MAX_NAME_BYTES:
        raise Mistake(f"its {key} takes over {MAX_NAME_BYTES} bytes in all. Shorten it.")
    return joined


def _shown(value: object) -> str:
    try:
        return str(value)
    except ValueError:  # a number of thousands of digits
        return "too large"
