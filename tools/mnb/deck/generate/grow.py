"""Grows pictures a block at a time, keeping the most promising stages that stand."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from random import Random

import numpy as np

from mnb.deck.format.model import neighbours
from mnb.deck.format.shapes import Cell, Cubes
from mnb.deck.generate.bitboard import (
    HEIGHT,
    TABLE,
    WIDTH,
    Masks,
    Places,
    mask,
    rectangle,
)

BEAM, WIDE_BEAM = 8, 150  # stages kept after each block
TRIES = 24  # stages tested for balance, to find those
# What a stage scores for each shared edge, wanted cell, and cube with no mirror image.
EDGE, WANTED, LOPSIDED = 100, 170, -130
WHIM = 260  # the most that luck adds for a block

Scores = np.ndarray[tuple[int, ...], np.dtype[np.int64]]

WINDOWS = ((1, 2), (2, 1), (2, 2), (2, 2), (3, 1), (1, 3), (3, 2), (2, 3))
ARCHES = ((3, 1), (2, 2), (2, 2), (1, 3), (3, 2), (2, 3), (4, 1), (4, 2))


@dataclass
class Plan:
    """The cells that a picture may fill and should fill, and whether it mirrors itself."""

    width: int
    allowed: int
    wanted: int = 0
    symmetric: bool = False


@dataclass(slots=True)
class Stage:
    filled: int = TABLE
    mirror: int = TABLE
    used: int = 0  # a bit for each block
    score: int = 0
    groups: tuple[int, ...] = ()  # of blocks that rest on each other
    order: tuple[int, ...] = ()  # the places of its blocks, as they came
    before: "Stage | None" = None
    stands: bool | None = None


def below(luck: Random, limit: int) -> int:
    """Only `random()` is promised to be the same in every Python."""
    return int(luck.random() * limit)


def make_plan(style: str, size: int, luck: Random) -> Plan:
    """`size` is the number of blocks."""
    symmetric = style == "symmetric" or below(luck, 2 if style == "tilted" else 4) == 0
    if style == "symmetric":
        style = ("", "", "", "tower", "overhang", "bridge", "window")[below(luck, 7)]
    width = WIDTH - below(luck, 2)
    hole: list[Cell] = []
    wanted: list[Cell] = []
    if style == "tilted":
        width = HEIGHT
    elif style == "tower":
        width = 3 + below(luck, 2) if size < 5 else 4
        wanted = [(below(luck, width), y) for y in range(3, HEIGHT)]
    elif style == "overhang":
        base = 1 + below(luck, 2 if size < 5 else 3)
        width = WIDTH - base % 2
        left, level = (width - base) // 2, 2 + below(luck, 2 if size < 5 else 4)
        hole = rectangle(0, 0, left, 2) + rectangle(left + base, 0, WIDTH, 2)
        hole = hole if below(luck, 2) else [(x, y) for x, y in hole if y == 0]
        wanted = rectangle(left - 2, level, base + 4, 1)
    elif style in ("bridge", "window"):
        shapes = ARCHES if style == "bridge" else WINDOWS
        across, high = shapes[below(luck, len(shapes))]
        width = WIDTH - across % 2
        bottom = 0 if style == "bridge" else 1 + below(luck, 1 + size // 3)
        hole = rectangle((width - across) // 2, bottom, across, high)
        wanted = [cell for inside in hole for cell in neighbours(*inside)]
    else:
        width = 3 + below(luck, 4) if size < 5 else 5 + below(luck, 4)
    allowed = mask(rectangle(0, 0, width, HEIGHT)) & ~mask(hole)
    return Plan(width, allowed, mask(wanted) & allowed, symmetric)


def grow(places: Places, plan: Plan, size: int, favour: list[int], luck: Random) -> Iterator[Cubes]:
    """Pictures of `size` blocks, the best first. `favour` is added for each block used."""
    gain = np.array(favour)[places.block] + WANTED * _count(places.cells & np.uint64(plan.wanted))
    gain += np.frombuffer(luck.randbytes(len(gain)), np.uint8).astype(int) * WHIM // 256
    options = _Options(places, plan, gain)
    stages = [Stage()]
    for to_come in reversed(range(1, size)):
        following = options.after(stages, last=False)
        if plan.symmetric and to_come == 1:
            # Few stages can be finished symmetrically, so try many, and test only those.
            stages = list(islice(following, WIDE_BEAM))
        else:
            stages = list(islice(_standing(following, places), BEAM))
        if not stages:
            return iter(())
    finished = (stage for stage in options.after(stages, last=True) if len(stage.groups) == 1)
    return (places.cubes_at(stage.order) for stage in _standing(finished, places))


def _standing(stages: Iterator[Stage], places: Places) -> Iterator[Stage]:
    return (stage for stage in islice(stages, TRIES) if _stands(stage, places))


class _Options:
    """The places that a plan allows."""

    def __init__(self, places: Places, plan: Plan, gain: Scores) -> None:
        self._places, self._symmetric = places, plan.symmetric
        self._usable = usable = np.flatnonzero(
            places.cells & np.uint64(plan.allowed) == places.cells
        )
        self._gain, self._cells = gain[usable], places.cells[usable]
        self._bits = 1 << places.block[usable]
        self._ways = [way[usable] for way in places.ways_in]
        self._props = [prop[usable] for prop in places.props]
        self._sides = np.array(places.sides)[:, usable]
        self._mirrors = places.mirror(plan.width)[usable]

    def after(self, stages: list[Stage], last: bool) -> Iterator[Stage]:
        """Each way to lower one more block onto a stage, the most promising first."""
        filled, mirrors = np.array([(s.filled, s.mirror) for s in stages], np.uint64).T
        used, scores = np.array([(s.used, s.score) for s in stages]).T
        board = filled[:, None]
        fits = board & self._ways[0] == 0
        for way in self._ways[1:]:
            fits |= board & way == 0
        if last and self._symmetric:  # it must cover all that is missing from the mirror image
            missing = (mirrors & ~filled)[:, None]
            fits &= missing & self._cells == missing
        parent, place = np.nonzero(fits)
        before = filled[parent]
        fits = (before & self._props[0][place] != 0) & (before & self._props[1][place] != 0)
        fits &= used[parent] & self._bits[place] == 0
        parent, place, before = parent[fits], place[fits], before[fits]
        shared = np.bitwise_count(before & self._sides[:, place]).sum(axis=0, dtype=np.int64)
        score = scores[parent] + self._gain[place] + EDGE * shared
        mirror = mirrors[parent] | self._mirrors[place]
        lopsided = _count((before | self._cells[place]) & ~mirror) * self._symmetric
        order = np.argsort(-score - LOPSIDED * lopsided, kind="stable")
        order = (order[lopsided[order] == 0] if last else order)[: 3 * WIDE_BEAM]
        seen = set()
        columns = parent[order], self._usable[place[order]], score[order], mirror[order]
        for at, *added in zip(*(column.tolist() for column in columns), strict=True):
            stage = _add(stages[at], self._places, *added)
            if (stage.filled, stage.used) not in seen:
                seen.add((stage.filled, stage.used))
                yield stage


def _count(masks: Masks) -> Scores:
    return np.bitwise_count(masks).astype(np.int64)


def _add(stage: Stage, places: Places, place: int, score: int, mirror: int) -> Stage:
    block, cells, under = places.plain[place]
    joined, groups = cells, []
    for group in stage.groups:
        if group & under:
            joined |= group
        else:
            groups.append(group)
    used, order = stage.used | 1 << block, (*stage.order, place)
    return Stage(stage.filled | cells, mirror, used, score, (joined, *groups), order, stage)


def _stands(stage: Stage, places: Places) -> bool:
    """Whether it stands, and so did every stage before it."""
    if stage.stands is None:
        stage.stands = (
            stage.before is None or _stands(stage.before, places) and places.stands(stage.order)
        )
    return stage.stands
