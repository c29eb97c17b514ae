"""Finds blocks that fill an outline and stand: an exact cover, searched on bit masks."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from makenbreak.cards.deck import PICTURE, Block, Card
from makenbreak.cards.true_lengths import true_places
from mnb.deck.format.model import MAX_HEIGHT, MAX_WIDTH, Piece, is_one_structure, stretch_of
from mnb.deck.format.shapes import TURNS, Cell, bounds, cubes_of, turned
from mnb.deck.physics.statics import Structure

# Bounds on the work. They count steps, not seconds, so that every computer finds the same fill.
MOST_STEPS, MOST_FILLS, MOST_ORDERS = 1_500_000, 4000, 12
ROW = 16

Outline = dict[Cell, str]  # "#" must be filled, and "?" may be


class Place(NamedTuple):
    cells: int
    block_bit: int
    strays: int  # cubes outside the outline
    piece: Piece


class Search:
    """Its pieces lie where they are in the outline. `wanted` can call the search off."""

    def __init__(
        self, outline: Outline, blocks: list[Block], wanted: Callable[[], bool] = lambda: True
    ) -> None:
        self.blocks, self._stretch, self.is_wanted = blocks, stretch_of(blocks), wanted
        self.needed = _mask(cell for cell, mark in outline.items() if mark == "#")
        self._allowed = _mask(outline)
        self.places = list(self._every_place(outline))
        # A block is used only after its earlier twins: swapping them changes nothing.
        forms = [min(sorted(turned(b.cells, turn)) for turn in range(TURNS)) for b in blocks]
        self._twins = [
            sum(1 << b for b in range(at) if forms[b] == f) for at, f in enumerate(forms)
        ]
        self.allow(MOST_STEPS, MOST_FILLS)

    def allow(self, steps: int, fills: int) -> None:
        self._steps_left, self._fills_left = steps, fills

    @property
    def cut_short(self) -> bool:
        return self._steps_left < 0 or self._fills_left < 0 or not self.is_wanted()

    def best(self, changes: int = 0) -> list[Piece]:
        """Prefers blocks that can be lowered into place; then any order; then a helping hand."""
        found: dict[bool, list[Piece]] = {}
        for orders, (pieces, structure) in enumerate(self.fills(changes), 1):
            if structure.has_order(lowered=True):
                return pieces
            found.setdefault(orders <= MOST_ORDERS and bool(structure.has_order()), pieces)
        return found.get(True) or found.get(False, [])

    def fills(self, changes: int = 0) -> Iterator[tuple[list[Piece], Structure]]:
        """All that stand, and differ from the outline by so many cubes."""
        places = [place for place in self.places if place.strays <= changes]
        self._spares = [place for place in places if not place.cells & self.needed]
        self._by_cell: dict[int, list[Place]] = {}
        for place in places:
            if wanted := place.cells & self.needed:
                self._by_cell.setdefault(wanted & -wanted, []).append(place)
        area = sum(len(block.shape) for block in self.blocks)
        for spares in range(1 if changes else 3):
            for pieces in self._covers(self.needed, 0, 0, area, changes, spares):
                cubes = cubes_of(Card(PICTURE, 0, pieces), self.blocks) if changes else {}
                if changes and not (cubes and is_one_structure(cubes)):
                    self._steps_left -= 40
                elif structure := self.standing(pieces):
                    yield sorted(pieces), structure

    def _covers(
        self, needed: int, filled: int, used: int, area: int, changes: int, spares: int
    ) -> Iterator[list[Piece]]:
        """Covers the lowest open cell first. `spares` are blocks that lie wholly on ? cells."""
        if self.cut_short or needed.bit_count() > area + changes:
            return
        if not needed and not spares:
            if not changes and filled:
                yield []
            return
        first = needed & -needed
        options = self._by_cell.get(first, []) if needed else self._spares
        self._steps_left -= 1 + len(options) // 8
        for cells, bit, strays, piece in options:
            if not (cells & filled or bit & used or strays > changes):
                if self._twins[piece[0]] & ~used:
                    continue
                left = area - cells.bit_count(), changes - strays, spares - (not needed)
                for pieces in self._covers(needed & ~cells, filled | cells, used | bit, *left):
                    yield [piece, *pieces]
        if changes and needed:
            yield from self._covers(needed ^ first, filled | first, used, area, changes - 1, spares)

    def standing(self, pieces: list[Piece]) -> Structure | None:
        pieces = on_the_table(pieces)
        cubes = cubes_of(Card(PICTURE, 0, pieces), self.blocks)
        self._steps_left -= 40
        feet = [x for x, y in cubes if y == 0]
        middle = sum(x + 0.5 for x, _ in cubes) / len(cubes)
        if not min(feet) < middle < max(feet) + 1 or bounds(cubes)[2] > MAX_WIDTH:
            return None
        if self._stretch > 1 and true_places(pieces, self.blocks)[1] is not None:
            return None
        self._fills_left -= 1
        structure = Structure(cubes, False, stretch=self._stretch)
        return structure if structure.holds() else None

    def _every_place(self, outline: Outline) -> Iterator[Place]:
        """Those with the fewest ? cells first, so that a fill keeps close to what was asked."""
        _, _, width, height = bounds(outline)
        places: dict[tuple[int, int], Place] = {}
        for index, block in enumerate(self.blocks):
            for turn in range(TURNS):
                shape = turned(block.cells, turn)
                _, _, across, high = bounds(shape)
                for y in range(min(MAX_HEIGHT, height + 1) - high + 1):
                    for x in range(-1, width - across + 2):
                        cells = _mask(shape) << y * ROW + x + 1 >> 1
                        strays = (cells & ~self._allowed).bit_count()
                        place = Place(cells, 1 << index, strays, (index, turn, x, y))
                        places.setdefault((index, cells), place)
        return iter(sorted(places.values(), key=lambda p: (p.cells & ~self.needed).bit_count()))


def _mask(cells: Iterable[Cell]) -> int:
    return sum(1 << y * ROW + x + 1 for x, y in cells)


def on_the_table(pieces: list[Piece]) -> list[Piece]:
    left, bottom = min(piece[2] for piece in pieces), min(piece[3] for piece in pieces)
    return sorted((block, turn, x - left, y - bottom) for block, turn, x, y in pieces)
