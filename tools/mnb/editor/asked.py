"""The values in a request. Any that is missing or malformed gets a refusal that names it."""

import re
from typing import Any, TypeVar

from mnb.deck.format.model import MAX_HEIGHT, MAX_WIDTH
from mnb.deck.format.shapes import Cell

Value = TypeVar("Value")
LONGEST_TEXT = 4000


class Refusal(Exception):
    """Not the user's mistake, but the page's."""


class Asked:
    def __init__(self, values: object) -> None:
        if not isinstance(values, dict):
            raise Refusal("The request must be a JSON object.")
        self._values: dict[str, Any] = values

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def get(self, key: str, kind: type[Value]) -> Value:
        value = self._values.get(key)
        if type(value) is not kind:
            raise Refusal(f"'{key}' must be of the type {kind.__name__}.")
        return value

    def text(self, key: str, pattern: str = "[^\ud800-\udfff]*") -> str:
        text = self.get(key, str)
        if len(text) > LONGEST_TEXT or not re.fullmatch(pattern, text):
            raise Refusal(f"'{key}' is too long, or is not one of the allowed values.")
        return text

    def number(self, key: str, least: int, most: int) -> int:
        if not least <= (number := self.get(key, int)) <= most:
            raise Refusal(f"'{key}' must be from {least} to {most}.")
        return number

    def numbers(self, key: str, limit: int) -> list[int]:
        return [Asked({key: item}).number(key, 0, limit - 1) for item in self.get(key, list)]

    def names(self, key: str) -> dict[str, str]:
        names = Asked(self.get(key, dict))
        codes = [Asked({key: code}).text(key, "[a-z]{2,3}") for code in names._values]
        return {code: " ".join(names.text(code).split()) for code in codes}

    def marks(self, key: str, allowed: list[Value]) -> dict[Cell, Value]:
        """From a list of x, y and a mark."""
        marks = {}
        for item in self.get(key, list):
            if not isinstance(item, list) or len(item) != 3 or item[2] not in allowed:
                raise Refusal(f"Each of '{key}' must be x, y and one of {allowed}.")
            cell = Asked({"x": item[0], "y": item[1]})
            x, y = cell.number("x", 0, MAX_WIDTH - 1), cell.number("y", 0, MAX_HEIGHT - 1)
            marks[x, y] = allowed[allowed.index(item[2])]
        return marks
