"""Whether blocks stand: rigid bodies, push-only contacts, and forces that must balance.

That is the feasibility of a linear program, A f = w with f >= 0 (Blum, Griffith and Neumann,
1970). Non-negative least squares decides it quickly, and what is left over shows what moves.
"""

from collections.abc import Iterator
from math import sqrt

import numpy as np
from scipy.optimize import nnls

from mnb.deck.format.shapes import AIR, Cubes, edges

MARGIN = 0.1  # of a cube, off each end of a contact
TABLE_FRICTION = 0.3
TOLERANCE = 1e-7

Push = tuple[int, int, float, float, float, float]  # on a block, by a block, at x, y, along x, y
Array = np.ndarray[tuple[int, ...], np.dtype[np.float64]]


class Table:
    """What a structure stands on. All is worked out on the grid, so tilting turns gravity."""

    def __init__(
        self, picture: Cubes, tilted: bool, margin: float = MARGIN, friction: float = 0
    ) -> None:
        self.tilted, self.margin, self.friction = tilted, margin, friction
        self.level = min(x * tilted + y for x, y in picture)
        self.up = (sqrt(0.5), sqrt(0.5)) if tilted else (0.0, 1.0)

    def falling(self, cubes: Cubes) -> int | None:
        """The block that moves most, or None if all stand."""
        for blocks, forces, weights in self.equations(cubes):
            rest = weights
            if forces.size:
                rest = weights - forces @ nnls(forces, weights, maxiter=50 * forces.shape[1])[0]
            if rest @ rest > TOLERANCE**2:
                return blocks[int(np.argmax((rest.reshape(-1, 3) ** 2).sum(axis=1).round(9)))]
        return None

    def holds(self, cubes: Cubes) -> bool:
        return self.falling(cubes) is None

    def has_order(self, cubes: Cubes) -> bool:
        """Whether the blocks can be placed one at a time, with every stage standing."""
        blocks = list(dict.fromkeys(cubes[cell] for cell in sorted(cubes, key=self._height)))
        tried: set[frozenset[int]] = set()

        def completes(placed: frozenset[int]) -> bool:
            if placed in tried:
                return False
            tried.add(placed)
            if placed and not self.holds({c: b for c, b in cubes.items() if b in placed}):
                return False
            rest = [block for block in blocks if block not in placed]
            return not rest or any(completes(placed | {block}) for block in rest)

        return completes(frozenset())

    def equations(self, cubes: Cubes) -> Iterator[tuple[list[int], Array, Array]]:
        """The blocks, A and w: three rows a block, for force across, force up and torque."""
        blocks = sorted(set(cubes.values()))
        row = {block: 3 * place for place, block in enumerate(blocks)}
        masses = {block: [0.0, 0.0, 0.0] for block in blocks}
        for (x, y), block in cubes.items():
            mass = masses[block]
            mass[0] += 1
            mass[1] += x + 0.5
            mass[2] += y + 0.5
        centres = {block: (x / mass, y / mass) for block, (mass, x, y) in masses.items()}
        weights = np.array([masses[b][0] * part for b in blocks for part in (*self.up, 0)])
        contacts = list(self._contacts(cubes))
        for slip in (-self.margin, self.margin) if self.tilted else (0,):
            columns = []
            for on, by, px, py, dx, dy in contacts + list(self._feet(cubes, slip)):
                column = [0.0] * len(weights)
                for block, fx, fy in ((on, dx, dy), (by, -dx, -dy)):
                    if block != AIR:
                        cx, cy = centres[block]
                        at = row[block]
                        column[at : at + 3] = fx, fy, (px - cx) * fy - (py - cy) * fx
                columns.append(column)
            yield blocks, np.array(columns).T, weights

    def _height(self, cell: tuple[int, int]) -> int:
        return cell[0] * self.tilted + cell[1]

    def _contacts(self, cubes: Cubes) -> Iterator[Push]:
        for x, y, upright, one, other in edges(cubes):
            if one != other and one != AIR != other:
                for along in (self.margin, 1 - self.margin):
                    if upright:
                        yield other, one, x, y + along, 1, 0
                    else:
                        yield one, other, x + along, y, 0, 1

    def _feet(self, cubes: Cubes, slip: float) -> Iterator[Push]:
        up_x, up_y = self.up
        for (x, y), block in cubes.items():
            if x * self.tilted + y == self.level:
                for along in (slip,) if self.tilted else (self.margin, 1 - self.margin):
                    at = x + along * up_y, y - along * up_x
                    for grip in (-self.friction, self.friction) if self.friction else (0,):
                        yield block, AIR, *at, up_x + grip * up_y, up_y - grip * up_x
