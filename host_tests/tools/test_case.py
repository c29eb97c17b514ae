from collections import Counter
from itertools import combinations

import numpy as np
import pytest

from mnb import case

FACE = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("spare", "<u2")])


@pytest.mark.parametrize("name", ["tub", "lid"])
def test_each_file_is_watertight_and_prints_without_supports(mnb, tmp_path, name):
    assert mnb("case", "-o", tmp_path / "case")[0] == 0
    faces = np.frombuffer((tmp_path / f"case/case-{name}.stl").read_bytes()[84:], FACE)["corners"]
    edges = Counter((f[i].tobytes(), f[i - 1].tobytes()) for f in faces + 0.0 for i in range(3))
    assert edges == Counter({(b, a): count for (a, b), count in edges.items()})
    normals = np.cross(faces[:, 1] - faces[:, 0], faces[:, 2] - faces[:, 0])
    areas = np.linalg.norm(normals, axis=1)
    hanging = (normals[:, 2] < -0.71 * areas) & (faces[:, :, 2].max(axis=1) > 0.01)
    assert faces[:, :, 2].min() == pytest.approx(0, abs=1e-4) and areas[hanging].sum() < 0.01
    assert len(getattr(case, name)().decompose()) == 1


def test_nothing_collides_in_the_closed_case():
    solids = case.parts() | {"tub": case.tub(), "lid": case.on_the_slope(case.lid())}
    pairs = combinations(solids, 2)
    assert [(a, b) for a, b in pairs if (solids[a] ^ solids[b]).volume() > 0.01] == []
