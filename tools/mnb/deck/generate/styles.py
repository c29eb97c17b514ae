"""What gives a picture character, as docs/decks.md defines it."""

from collections.abc import Collection

from mnb.deck.format.model import mirrored, regions
from mnb.deck.format.shapes import AIR, Cell, Cubes, bounds, edges, turned

# The least share of the pictures. Tilted ones count towards no other style.
SHARES = {
    "symmetric": 0.30,
    "tower": 0.15,
    "overhang": 0.15,
    "bridge": 0.12,
    "window": 0.12,
    "tilted": 0.12,
}
LEAST_INTERLOCK = 3.0
USE_SPREAD = 0.15


def outline(cells: Collection[Cell], tilted: bool) -> frozenset[frozenset[Cell]]:
    """The outline and its mirror image: a set of one, if it is symmetric."""
    mirror = [mirrored(cell, tilted) for cell in cells]
    return frozenset((frozenset(turned(cells, 0)), frozenset(turned(mirror, 0))))


def interlock(cubes: Cubes) -> float:
    """Cube edges between different blocks, for each block after the first."""
    shared = sum(one != other and AIR not in (one, other) for *_, one, other in edges(cubes))
    return shared / max(1, len(set(cubes.values())) - 1)


def holes(cubes: Cubes) -> list[set[Cell]]:
    """The enclosed empty spaces of an upright picture at the origin."""
    _, _, width, height = bounds(cubes)
    empty = {(x, y) for x in range(-1, width + 1) for y in range(height + 1)} - set(cubes)
    return [region for region in regions(empty) if (-1, 0) not in region]


def styles_of(cubes: Cubes, tilted: bool) -> list[str]:
    if tilted:
        return ["tilted"]
    _, _, width, height = bounds(cubes)
    base = [x for x, y in cubes if y == 0]
    spaces = [(len(hole), min(y for _, y in hole) == 0) for hole in holes(cubes)]
    reach = max(min(base), width - 1 - max(base))
    found = {
        "symmetric": len(outline(cubes, False)) == 1 and len(cubes) < width * height,
        "tower": height >= 6 and height >= 1.5 * width,
        "overhang": reach >= 2 and 2 * (max(base) - min(base) + 1) <= width,
        "bridge": any(size >= 3 and on_table for size, on_table in spaces),
        "window": any(size >= 2 and not on_table for size, on_table in spaces),
    }
    return [style for style, has in found.items() if has]
