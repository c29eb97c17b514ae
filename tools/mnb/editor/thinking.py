"""Runs one search at a time. A page's newer question ends its older one, and saving comes first."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice
from threading import Lock
from time import monotonic

from makenbreak.cards.deck import Block
from mnb.deck.physics.fill import Outline, Search
from mnb.deck.physics.likenesses import near_shapes
from mnb.deck.physics.nearest import toppling_side
from mnb.editor.cards import Json, cubes_view

FILLS_SHOWN = 12
FILL_SECONDS, MORE_FILLS_SECONDS, NEAR_SECONDS = 0.9, 0.15, 1.3


class Thinker:
    def __init__(self) -> None:
        self.saving = Lock()  # whoever holds this has the processor to themselves
        self._turn = Lock()
        self._latest: dict[str, object] = {}

    @contextmanager
    def question(self, page: str) -> Iterator[Callable[[], bool]]:
        """Gives a function that says whether the answer is still wanted."""

        def wanted() -> bool:
            self.give_way()
            return self._latest[page] is ticket

        ticket = self._latest[page] = object()
        with self._turn:
            yield wanted

    def give_way(self) -> None:
        if self.saving.locked():
            with self.saving:
                pass


def fills_of(outline: Outline, blocks: list[Block], wanted: Callable[[], bool]) -> Json:
    """Of an outline that begins at 0, 0. Unlike `check`, it goes by the clock."""
    side, until = toppling_side(outline), monotonic() + FILL_SECONDS
    search = Search(outline, blocks, lambda: wanted() and monotonic() < until)
    fills = []
    for pieces, _ in islice([] if side else search.fills(), FILLS_SHOWN):
        fills.append(cubes_view(pieces, blocks))
        until = min(until, monotonic() + MORE_FILLS_SECONDS)
    if fills:
        return {"fills": fills, "why": "", "near": []}
    why = side or ("too_hard" if search.cut_short else "no_fill")
    near = near_shapes(outline, blocks, NEAR_SECONDS, wanted)
    return {"fills": [], "why": why, "near": [[(*c, b) for c, b in n.items()] for n in near]}
