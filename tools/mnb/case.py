"""The `mnb case` command: a printable case for the reference parts. Lengths are in millimetres.

The tub has a flat floor, upright walls and a sloping rim. The lid is a flat plate on that slope.
So both print with no supports. x runs to the right, y to the back, and z up.
"""

import struct
from argparse import Namespace
from math import cos, radians, sin, tan

import numpy as np
from manifold3d import CrossSection, Manifold, OpType

from mnb.files import write_whole

WIDTH, DEPTH, FRONT, SLOPE = 146, 78, 24, 35  # the slope is in degrees
WALL, LID, CORNER = 2.4, 2.4, 8
LENGTH = DEPTH / cos(radians(SLOPE))  # of the lid, up the slope
PLAY = 0.4  # round each part
SIDES = 48
# Middles on the lid, from its front left corner.
SCREEN, BUTTON, PIEZO = (45, 54), (108, 58), (108, 18)
SCREWS = [(x, y) for x in (7, WIDTH - 7) for y in (9, LENGTH - 12)]
# Each part's size; those on the floor also have their front left corner.
SCREEN_BOARD, SCREEN_WINDOW = (59.2, 35.5, 6), (43, 33)
RING_OUTSIDE, RING_INSIDE, RING_LIGHTS = 44.5, 31.7, 38.1  # diameters
BATTERIES, BATTERIES_AT = (58, 48, 17), (16, 22)
PICO, PICO_AT = (21, 51, 5), (100, DEPTH - WALL - 51 - PLAY)
BOOSTER, BOOSTER_AT = (8.1, 13.1, 4), (83, 50)
SWITCH, SWITCH_AT = (9, 4), (87, 16)  # its hole in the back wall: x and z


def run_case(options: Namespace) -> None:
    # The lid prints face down.
    upside_down = lid().rotate((0, 180, 0)).translate((WIDTH, 0, LID))
    for name, solid in ("tub", tub()), ("lid", upside_down):
        write_whole(options.output / f"case-{name}.stl", stl(solid))
    print(f"{options.output}: case-tub.stl and case-lid.stl. Print as they lie, with no supports.")


def on_the_slope(solid: Manifold) -> Manifold:
    """From the lid's own frame, whose z = 0 is its underside."""
    return solid.rotate((SLOPE, 0, 0)).translate((0, 0, FRONT))


def tub() -> Manifold:
    high = FRONT + DEPTH * tan(radians(SLOPE))
    outline = _rounded(WIDTH, DEPTH)
    hollow = outline.offset(-WALL).extrude(high).translate((0, 0, WALL))
    posts = [
        _box((12, 18, high), (x - 6, 0 if y < LENGTH / 2 else DEPTH - 18, 0)) for x, y in SCREWS
    ]
    fences = [
        _fence(size, at)
        for size, at in ((BATTERIES, BATTERIES_AT), (PICO, PICO_AT), (BOOSTER, BOOSTER_AT))
    ]
    body = outline.extrude(high) - (hollow - _union(posts + fences))
    holes = [on_the_slope(_disc(2.6, 11, screw, -10)) for screw in SCREWS]
    holes += [_gabled(13, 8, PICO_AT[0] + PICO[0] / 2, WALL), _gabled(*SWITCH, *SWITCH_AT)]
    return (body - _union(holes)) ^ on_the_slope(_box((999, 999, 999), (-99, -99, -999)))


def lid() -> Manifold:
    plate = _rounded(WIDTH, DEPTH).scale((1, LENGTH / DEPTH)).extrude(LID)
    screen = _centred((SCREEN_BOARD[0] + 2 * PLAY, SCREEN_BOARD[1] + 2 * PLAY), SCREEN)
    rims = [
        (screen.offset(1.6) - screen).extrude(2).translate((0, 0, -2)),
        _disc(RING_OUTSIDE + 4, 2, BUTTON, -2) - _disc(RING_OUTSIDE + 2 * PLAY, 2, BUTTON, -2),
        _disc(16, 2, PIEZO, -2) - _disc(12 + 2 * PLAY, 2, PIEZO, -2),
    ]
    holes = [_centred(SCREEN_WINDOW, SCREEN).extrude(LID), _disc(24 + PLAY, LID, BUTTON)]
    holes += [_disc(4, LID, _round(BUTTON, RING_LIGHTS / 2, 22.5 * n)) for n in range(16)]
    holes += [_disc(2, LID, _round(PIEZO, 3.5 * bool(n), 60 * n)) for n in range(7)]
    holes += [_disc(3.4, LID, screw) for screw in SCREWS]
    return _union([plate, *rims]) - _union(holes)


def parts() -> dict[str, Manifold]:
    """The room that each takes in the closed case."""
    on_the_lid = {
        "screen": _centred(SCREEN_BOARD[:2], SCREEN)
        .extrude(SCREEN_BOARD[2])
        .translate((0, 0, -SCREEN_BOARD[2])),
        "ring": _disc(RING_OUTSIDE, 4, BUTTON, -4) - _disc(RING_INSIDE, 4, BUTTON, -4),
        "button": _disc(24, 33, BUTTON, -30) + _disc(30, 7, BUTTON, -7) + _disc(28, 5, BUTTON, LID),
        "piezo": _disc(12, 10, PIEZO, -10),
    }
    plug = _box((11, 30, 6.5), (PICO_AT[0] + PICO[0] / 2 - 5.5, PICO_AT[1] + PICO[1], WALL + 0.2))
    return {name: on_the_slope(solid) for name, solid in on_the_lid.items()} | {
        "batteries": _box(BATTERIES, (*BATTERIES_AT, WALL)),
        "pico": _box(PICO, (*PICO_AT, WALL)),
        "booster": _box(BOOSTER, (*BOOSTER_AT, WALL)),
        "USB plug": plug,
    }


def triangles(solid: Manifold) -> np.ndarray[tuple[int, ...], np.dtype[np.float32]]:
    mesh = solid.to_mesh()
    return np.array(mesh.vert_properties[:, :3][mesh.tri_verts])


def stl(solid: Manifold) -> bytes:
    faces = [struct.pack("<12fH", 0, 0, 0, *corners.flat, 0) for corners in triangles(solid)]
    return struct.pack("<80sI", b"makenbreak case, in mm", len(faces)) + b"".join(faces)


def _union(solids: list[Manifold]) -> Manifold:
    return Manifold.batch_boolean(solids, OpType.Add)


def _box(size: tuple[float, ...], at: tuple[float, ...]) -> Manifold:
    return Manifold.cube(size).translate(at)


def _disc(diameter: float, height: float, middle: tuple[float, float], z: float = 0) -> Manifold:
    return Manifold.cylinder(height, diameter / 2, diameter / 2, SIDES).translate((*middle, z))


def _round(middle: tuple[float, float], radius: float, degrees: float) -> tuple[float, float]:
    return middle[0] + radius * cos(radians(degrees)), middle[1] + radius * sin(radians(degrees))


def _centred(size: tuple[float, ...], middle: tuple[float, float]) -> CrossSection:
    return CrossSection.square(size, center=True).translate(middle)


def _rounded(width: float, depth: float) -> CrossSection:
    corners = [(x, y) for x in (CORNER, width - CORNER) for y in (CORNER, depth - CORNER)]
    return CrossSection.batch_hull(
        [CrossSection.circle(CORNER, SIDES).translate(corner) for corner in corners]
    )


def _fence(size: tuple[float, ...], at: tuple[float, float]) -> Manifold:
    inside = CrossSection.square(size[:2]).translate(at).offset(PLAY)
    return (inside.offset(1.6) - inside).extrude(WALL + 2.5)


def _gabled(width: float, height: float, x: float, z: float) -> Manifold:
    """A hole in the back wall, with a roof steep enough to print."""
    half = width / 2
    shape = CrossSection(
        [[(-half, 0), (half, 0), (half, height), (0, height + 1.1 * half), (-half, height)]]
    )
    return shape.extrude(WALL + 3).rotate((90, 0, 0)).translate((x, DEPTH + 1, z))
