"""Draws docs/images/case.png: the closed case, and the tub with the parts on its floor."""

from pathlib import Path

import numpy as np
from manifold3d import Manifold
from PIL import Image

from mnb import case

WIDTH, HEIGHT, SCALE = 1100, 800, 5.4  # of each view, which is then halved
COLOURS = {
    "button": (224, 40, 40),
    "screen": (16, 28, 64),
    "ring": (90, 230, 110),
    "pico": (28, 120, 70),
}
YELLOW, GREY, LIGHT = (240, 180, 40), (70, 74, 84), np.array([-0.35, -0.6, 0.72])


def view(solids: list[tuple[Manifold, tuple[int, ...]]], turn: float, rise: float) -> Image.Image:
    """Seen from the front, with a depth buffer."""
    pixels, nearest = np.full((HEIGHT, WIDTH, 3), 255, np.uint8), np.full((HEIGHT, WIDTH), np.inf)
    for solid, colour in solids:
        turned = solid.translate((-case.WIDTH / 2, -case.DEPTH / 2, -34)).rotate((0, 0, turn))
        for corners in case.triangles(turned.rotate((rise, 0, 0))).astype(float):
            normal = np.cross(corners[1] - corners[0], corners[2] - corners[0])
            if normal[1] > -1e-9:
                continue
            flat = corners[:, ::2] * (SCALE, -SCALE) + (WIDTH / 2, HEIGHT / 2)
            (left, top), (right, bottom) = (
                flat.min(axis=0).astype(int),
                flat.max(axis=0).astype(int),
            )
            ys, xs = np.mgrid[
                max(0, top) : min(HEIGHT, bottom + 1), max(0, left) : min(WIDTH, right + 1)
            ]
            shares = np.dstack([xs, ys, np.ones_like(xs)]) @ np.linalg.inv(np.c_[flat, np.ones(3)])
            depth = shares @ corners[:, 1]
            seen = (shares >= -1e-6).all(axis=2) & (depth < nearest[ys, xs])
            nearest[ys[seen], xs[seen]] = depth[seen]
            shade = 0.55 + 0.45 * max(0, normal @ LIGHT / np.linalg.norm(normal))
            pixels[ys[seen], xs[seen]] = np.array(colour) * shade
    return Image.fromarray(pixels).reduce(2)


if __name__ == "__main__":
    parts = {name: (solid, COLOURS.get(name, GREY)) for name, solid in case.parts().items()}
    tub, lid = (case.tub(), YELLOW), (case.on_the_slope(case.lid()), YELLOW)
    picture = Image.new("RGB", (WIDTH, HEIGHT // 2))
    picture.paste(view([tub, lid, *parts.values()], -24, 24), (0, 0))
    inside = [parts[name] for name in ("batteries", "pico", "booster")]
    picture.paste(view([tub, *inside], 14, 48), (WIDTH // 2, 0))
    picture.save(Path(__file__).resolve().parents[2] / "docs/images/case.png", optimize=True)
