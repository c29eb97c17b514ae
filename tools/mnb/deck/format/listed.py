"""Reads shapes that are lists of numbers: rows of a matrix, or each cube's x and y."""

import re
from collections.abc import Iterable
from contextlib import suppress

from mnb.deck.format.fields import plain, word
from mnb.deck.format.grid import read_shape
from mnb.deck.format.model import MAX_HEIGHT, MAX_WIDTH, Mistake, shape_rows
from mnb.deck.format.shapes import Cell, bounds, turned
from mnb.files import Said

Numbers = list[list[int]]
ROWS, CUBES = Said("rows", "rows of a grid"), Said("x_and_y", "x and y")
PAIR = r"[(\[]\s*(-?\d{1,4})\s*[,; ]\s*(-?\d{1,4})\s*[)\]]"
PAIR += r"|(?<![\d,])(-?\d{1,4}), ?(-?\d{1,4})(?!\d| ?,)"


def listed_numbers(shape: object) -> Numbers:
    """Empty, unless the shape is given that way: as lists, as tables of x and y, or as "(0, 1)"."""
    if isinstance(shape, list) and all(isinstance(item, str) for item in shape):
        shape = "\n".join(shape)
    if isinstance(shape, str) and re.fullmatch(r"[\s,;\[\]]*", re.sub(PAIR, "", plain(shape))):
        return [[int(n) for n in pair if n] for pair in re.findall(PAIR, plain(shape))]
    rows = [_as_pair(row) for row in shape] if isinstance(shape, list) else []
    is_listed = all(isinstance(r, list) and all(isinstance(n, int) for n in r) for r in rows)
    return [[int(n) for n in row] for row in rows if isinstance(row, list)] if is_listed else []


def _as_pair(row: object) -> object:
    if isinstance(row, dict) and sorted(map(word, row)) == ["x", "y"]:
        return [row[key] for key in sorted(row, key=word)]
    return row


def common_ways(shapes: Iterable[Numbers]) -> set[str]:
    """One set is written in one way, so its plain shapes tell how to read the others."""
    ways: set[str] = {ROWS, CUBES}
    for numbers in shapes:
        ways &= set(_readings(numbers)) or ways
    return ways


def read_listed_shape(numbers: Numbers, ways: set[str]) -> tuple[list[Cell], str]:
    """The shape, and a note if it could be another."""
    readings = _readings(numbers)
    if not readings:
        text = (
            "its numbers are neither rows of a grid with 0 for empty, nor the x and y of cubes "
            "that are joined and within {} x {}. Draw it with # and dots."
        )
        raise Mistake("listed", text, MAX_WIDTH, MAX_HEIGHT)
    way, *others = [way for way in readings if way in ways] or readings
    is_twofold = any(readings[other] != readings[way] for other in others)
    text = "its shape is read as {}, not as {}. Draw it with # and dots."
    return readings[way], Said("shape_twofold", text, way, others[0]) if is_twofold else ""


def _readings(numbers: Numbers) -> dict[str, list[Cell]]:
    """Those that give a block, the likelier first."""
    drawings, marks = {}, {number for row in numbers for number in row} - {0}
    if len(marks) == 1:
        drawings[ROWS] = ["".join("#" if number else "." for number in row) for row in numbers]
    cubes = {(row[0], row[1]) for row in numbers if len(row) == 2}
    if len(cubes) == len(numbers) and max(bounds(cubes)[2:]) <= MAX_WIDTH:
        drawings[CUBES] = shape_rows(turned(cubes, 0))
    readings: dict[str, list[Cell]] = {}
    for way in sorted(drawings, reverse=marks != {1}):
        with suppress(Mistake):
            readings[way] = read_shape("\n".join(drawings[way]))
    return readings
