"""A block as a watertight binary STL, lying flat, in millimetres."""

import struct
from collections.abc import Iterator

from mnb.deck.format.shapes import Cell

Point = tuple[float, float, float]
CORNERS = ((0, 0), (1, 0), (1, 1), (0, 1))  # anticlockwise
OUTWARDS = ((0, -1), (1, 0), (0, 1), (-1, 0))  # from the side that starts at each corner
PARTING = 0.001  # of a cube


def stl(cells: list[Cell], cube: float, stretch: float = 1) -> bytes:
    """`stretch` makes a bar that much longer."""
    upright = not any(x for x, _ in cells)
    sides = (cube, cube * stretch, cube) if upright else (cube * stretch, cube, cube)
    triangles = [
        struct.pack(
            "<12fH",
            *normal,
            *(side * n for point in three for side, n in zip(sides, point, strict=True)),
            0,
        )
        for normal, (a, b, c, d) in _faces(set(cells))
        for three in ((a, b, c), (a, c, d))
    ]
    return struct.pack("<80sI", b"makenbreak block, in mm", len(triangles)) + b"".join(triangles)


def _faces(cells: set[Cell]) -> Iterator[tuple[Point, list[Point]]]:
    for x, y in sorted(cells):
        corners = [_corner(cells, x, y, *corner) for corner in CORNERS]
        yield (0, 0, 1), [(*corner, 1) for corner in corners]
        yield (0, 0, -1), [(*corner, 0) for corner in reversed(corners)]
        for side, (across, up) in enumerate(OUTWARDS):
            if (x + across, y + up) not in cells:
                start, end = corners[side], corners[(side + 1) % 4]
                yield (across, up, 0), [(*start, 0), (*end, 0), (*end, 1), (*start, 1)]


def _corner(cells: set[Cell], x: int, y: int, right: int, top: int) -> tuple[float, float]:
    """Cubes that meet only at this corner are parted, as four faces on one edge won't slice."""
    across, up = 2 * right - 1, 2 * top - 1
    beside = (x + across, y) in cells or (x, y + up) in cells
    gap = PARTING if (x + across, y + up) in cells and not beside else 0
    return x + right - gap * across, y + top - gap * up
