"""Judges pictures from their source's letters alone, with none of the tools' own code."""

import tomllib
from itertools import combinations

import numpy as np
from scipy import ndimage
from scipy.optimize import linprog


class Picture:
    def __init__(self, table):
        self.grid = np.array([list(row) for row in table["picture"].split()])[::-1]  # y is up
        self.solid = self.grid != "."
        self.height, self.width = self.grid.shape
        self.letters = sorted(set(self.grid[self.solid]))
        self.tilted, self.points = table.get("tilted", False), table["points"]
        self.named = "name" in table

    @property
    def outline(self):
        mirror = self.solid.T if self.tilted else self.solid[:, ::-1]
        return self.tilted, frozenset(str(solid.tolist()) for solid in (self.solid, mirror))

    @property
    def shared_edges(self):
        grid = self.grid
        pairs = (grid[1:], grid[:-1]), (grid[:, 1:], grid[:, :-1])
        return sum(((a != b) & (a != ".") & (b != ".")).sum() for a, b in pairs)

    @property
    def styles(self):
        if self.tilted:
            return {"tilted"}
        labels, count = ndimage.label(np.pad(~self.solid, ((0, 1), (1, 1)), constant_values=True))
        holes = [labels == n for n in range(1, count + 1) if n != labels[-1, 0]]
        base = np.flatnonzero(self.solid[0])
        reach = max(base[0], self.width - 1 - base[-1])
        found = {
            "symmetric": len(self.outline[1]) == 1 and not self.solid.all(),
            "tower": self.height >= max(6, 1.5 * self.width),
            "overhang": reach >= 2 and base[-1] - base[0] + 1 <= self.width / 2,
            "bridge": any(hole.sum() >= 3 and hole[0].any() for hole in holes),
            "window": any(hole.sum() >= 2 and not hole[0].any() for hole in holes),
        }
        return {style for style in found if found[style]}

    def stands(self, stage, margin):
        """A linear program in the table's own frame, with a force at both ends of every edge."""
        turn = np.array([[1, -1], [1, 1]]) / 2**0.5 if self.tilted else np.eye(2)
        everywhere = [(x, y) for y, x in np.argwhere(self.solid).tolist()]
        cubes = {
            cell: self.grid[cell[::-1]] for cell in everywhere if self.grid[cell[::-1]] in stage
        }
        level = min(x * self.tilted + y for x, y in everywhere)

        def wrench(letter, point, force):
            column, at = np.zeros(3 * len(stage)), 3 * sorted(stage).index(letter)
            column[at : at + 3] = *force, point[0] * force[1] - point[1] * force[0]
            return column

        weight = sum(wrench(c, turn @ (x + 0.5, y + 0.5), (0, 1)) for (x, y), c in cubes.items())
        contacts = [
            wrench(letter, point, turn @ (dx, dy)) - wrench(other, point, turn @ (dx, dy))
            for (x, y), letter in cubes.items()
            for dx, dy in ((1, 0), (0, 1))
            if (other := cubes.get((x - dx, y - dy), letter)) != letter
            for point in (turn @ (x + dy * end, y + dx * end) for end in (margin, 1 - margin))
        ]
        feet = [
            (c, turn @ cell)
            for cell, c in cubes.items()
            if cell[0] * self.tilted + cell[1] == level
        ]
        for shifts in ([-margin], [margin]) if self.tilted else ([margin, 1 - margin],):
            table = [wrench(c, at + (shift, 0), (0, 1)) for c, at in feet for shift in shifts]
            forces = np.array(contacts + table).T
            if not table or linprog([0] * forces.shape[1], A_eq=forces, b_eq=weight).status:
                return False
        return True

    def can_be_built(self, margin, lowered=True):
        """Block by block, with every stage standing."""
        dead = set()

        def comes_down(letter, stage):
            others = np.isin(self.grid, list(stage))
            cells = np.argwhere(self.grid == letter)
            clear = not any(others[y:, x].any() for y, x in cells)
            return clear or self.tilted and not any(others[y, x:].any() for y, x in cells)

        def reached(stage):
            if not stage:
                return True
            if stage in dead:
                return False
            dead.add(stage)
            earlier = [
                rest
                for rest in map(frozenset, combinations(sorted(stage), len(stage) - 1))
                if not lowered or comes_down(*stage - rest, rest)
            ]
            return bool(earlier) and self.stands(stage, margin) and any(map(reached, earlier))

        return reached(frozenset(self.letters))


def read_cards(text):
    """The pictures, and the kinds of the other cards."""
    tables = [table for table in tomllib.loads(text)["card"] for _ in range(table.get("count", 1))]
    return [Picture(t) for t in tables if "picture" in t], [
        t["kind"] for t in tables if "kind" in t
    ]
