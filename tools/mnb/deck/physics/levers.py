"""A quick proof that upright blocks stand, for the generator. It refuses some that do."""

from collections.abc import Collection

from mnb.deck.format.shapes import Cell


class Body:
    def __init__(self, cells: Collection[Cell]) -> None:
        self.cells = frozenset(cells)
        self.moment = sum(x + 0.5 for x, _ in cells)
        self.soles = [(x, y - 1) for x, y in cells if (x, y - 1) not in self.cells]


def balances(bodies: list[Body], margin: float) -> bool:
    """Hands each block's load down to the nearest supports, from the last block to the first."""
    owner = {cell: at for at, body in enumerate(bodies) for cell in body.cells}
    loads = [[len(body.cells), body.moment] for body in bodies] + [[0.0, 0.0]]  # then the table
    for at in reversed(range(len(bodies))):
        weight, moment = loads[at]
        centre = moment / weight
        left = right = None
        for x, y in bodies[at].soles:
            under = -1 if y < 0 else owner.get((x, y), at)
            if under < at:
                point = min(max(centre, x + margin), x + 1 - margin)
                if point <= centre + 1e-9 and (left is None or point > left[0]):
                    left = point, under
                if point >= centre - 1e-9 and (right is None or point < right[0]):
                    right = point, under
        if left is None or right is None:
            return False
        share = (centre - left[0]) / (right[0] - left[0]) if right[0] - left[0] > 1e-8 else 0
        for (point, under), force in (left, weight * (1 - share)), (right, weight * share):
            loads[under][0] += force
            loads[under][1] += force * point
    return True
