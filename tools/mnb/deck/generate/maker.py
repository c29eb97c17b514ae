"""Makes a balanced deck: each new picture is of the style that the deck lacks most."""

from collections import Counter
from math import ceil
from random import Random

from tqdm import tqdm

from makenbreak.cards.deck import FIVE, FOUR, ONE_HAND, PASS_LEFT, PICTURE, TEN, TILTED, Block, Card
from mnb.deck.format.model import BLOCKS_NEEDED, KIND_NAMES, Cards, is_bar, pieces_of
from mnb.deck.format.shapes import Cubes, turned
from mnb.deck.generate.bars import Tell, bar_pictures
from mnb.deck.generate.bitboard import HEIGHT, WIDTH, Places
from mnb.deck.generate.grow import below, grow, make_plan
from mnb.deck.generate.styles import (
    LEAST_INTERLOCK,
    SHARES,
    USE_SPREAD,
    holes,
    interlock,
    outline,
    styles_of,
)
from mnb.deck.physics.rating import STEADY_MARGIN, rate
from mnb.files import Problem, Said

EXTREMES_IN_80 = {FOUR: 3, FIVE: 3, PASS_LEFT: 3, ONE_HAND: 3, TEN: 2}
SIZES = {1: (3,), 2: (4, 5), 3: (6, 6, 7)}  # blocks in an upright picture of these points
FIRST_SIZES = {1: (2, 3, 3), 2: (4,)}
FEW = 10  # pictures
PAIRS: dict[int, tuple[int, ...]] = {1: (2,)}  # for blocks so large that three hardly fit on a card
# Plans that may fail for a style at some points: at first, and for each success. This bounds
# the time when a style runs out of new outlines.
PATIENCE = 80
PATIENCE_A_CARD = {"symmetric": 10, "tilted": 5}  # 3 for the others
FUSSY = 8  # plans for which a style may not reuse a choice of blocks: such cards look alike
FAVOUR = 100  # to a block's score, for each use that it is behind the mean
NEAR_MISS = 3  # with more shortfalls, the blocks are the cause, and not luck
PLAIN = "plain"
TOO_DARING = ("tilted", "overhang", "tower")  # for first steps


def generate(
    blocks: list[Block],
    count: int,
    seed: int,
    first_steps: bool = False,
    tell: Tell = lambda so_far: None,
    most_attempts: int = 20,
) -> tuple[Cards, list[str]]:
    """The deck, and a note for each shortfall. It will often `tell` the pictures so far."""
    luck = Random(f"makenbreak {seed}")
    extremes, notes = ([], []) if first_steps else extreme_cards(blocks, count, luck)
    count -= len(extremes)
    if all(map(is_bar, blocks)):
        pictures, shortfalls = bar_pictures(blocks, count, luck, first_steps, tell)
    else:
        pictures, shortfalls = _pictures(blocks, count, luck, first_steps, tell, most_attempts)
    if not pictures:
        text = (
            "error: no picture was found for this set. The generator stacks two blocks or more "
            "within {} x {} cubes. Use smaller blocks or more of them, or build cards yourself."
        )
        raise Problem(Said("no_picture", text, WIDTH, HEIGHT))
    if len(pictures) < count:
        notes.append(
            f"only {len(pictures)} different pictures were found, so some come more than once."
        )
    places = sorted(
        (at % len(pictures) for at in range(count)), key=lambda at: (pictures[at].points, at)
    )
    return Cards(blocks, [pictures[at] for at in places] + extremes), notes + shortfalls


def extreme_cards(blocks: list[Block], count: int, luck: Random) -> tuple[list[Card], list[str]]:
    cards, notes = [], []
    hand: list[int] = []
    for kind, in_80 in EXTREMES_IN_80.items():
        copies = (in_80 * count + 40) // 80
        if copies and len(blocks) < BLOCKS_NEEDED.get(kind, 3):
            notes.append(f"too few blocks for {KIND_NAMES[kind]} cards; pictures replace them.")
            continue
        for copy in range(copies):
            size = min(len(blocks), 3 + copy % 3 // 2) if kind == ONE_HAND else 0
            if len(hand) < size:
                hand = sorted(range(len(blocks)), key=lambda _: luck.random())
            cards.append(Card(kind, 0, sorted((hand.pop(), 0, 0, 0) for _ in range(size))))
            cards[-1].points = rate(cards[-1], blocks)
    return cards, notes


def _pictures(
    blocks: list[Block],
    count: int,
    luck: Random,
    first_steps: bool,
    tell: Tell,
    most_attempts: int,
) -> tuple[list[Card], list[str]]:
    places = (
        [Places(blocks, False, STEADY_MARGIN)]
        if first_steps
        else [Places(blocks, t) for t in (False, True)]
    )
    # A small deck has few cards to even itself out with, but it is quick to make again.
    attempts = []
    for _ in range(max(1, min(most_attempts, 400 // count))):
        maker = _Maker(blocks, places, luck, first_steps, tell)
        attempts.append((maker.pictures(count), maker.notes))
        if not maker.notes or count >= 33 and len(maker.notes) > NEAR_MISS:
            break
    return min(attempts, key=lambda attempt: len(attempt[1]))


def _sits_well(cubes: Cubes) -> bool:
    """On two cubes or more, and reaching at most one cube past its base."""
    base = [x for x, y in cubes if y == 0]
    return len(base) >= 2 and min(base) <= 1 and max(x for x, _ in cubes) <= max(base) + 1


class _Maker:
    def __init__(
        self,
        blocks: list[Block],
        places: list[Places],
        luck: Random,
        first_steps: bool,
        tell: Tell,
    ) -> None:
        self._first_steps, self._sizes = first_steps, FIRST_SIZES if first_steps else SIZES
        self._blocks, self._luck, self._tell = blocks, luck, tell
        self._places = places  # upright, then tilted
        self._cards: list[Card] = []
        self._seen: set[object] = set()
        self._styles: Counter[str] = Counter()
        self._styles_at: Counter[tuple[str, int]] = Counter()
        self._patience = {(s, points): PATIENCE for s in (*SHARES, PLAIN) for points in SIZES}
        self._patience["tilted", 1] = 0  # tilt alone makes three blocks worth 2
        if first_steps:
            self._patience |= {(s, points): 0 for s in TOO_DARING for points in SIZES}
            self._patience |= {("symmetric", points): 5 * PATIENCE for points in SIZES}
        self._uses = [0] * len(blocks)
        self._interlock = 0.0
        self.notes: list[str] = []

    def pictures(self, count: int) -> list[Card]:
        levels = list(self._sizes)
        with tqdm(
            None, "Generating", count, unit="card", disable=None, delay=1, leave=False
        ) as bar:
            while levels and len(self._cards) < count:
                worth = Counter(card.points for card in self._cards)
                points = min(levels, key=lambda level: worth[level])
                if self._add_picture(points):
                    bar.update()
                else:
                    levels.remove(points)
        if len(self._cards) < min(count, FEW) and self._sizes != PAIRS:
            self._sizes, self._patience[PLAIN, 1] = PAIRS, PATIENCE
            return self.pictures(count)
        if self._cards and not self._first_steps:
            self._note_shortfalls()
        return self._cards

    def _add_picture(self, points: int) -> bool:
        def plenty(style: str) -> float:
            # Its share of the whole deck decides, and then its share at these points.
            if self._first_steps and style == "symmetric":
                return 0  # the easiest to see, so as many as there are
            return (3 * self._styles[style] + self._styles_at[style, points] + 1) / SHARES[style]

        for style in [*sorted(SHARES, key=plenty), PLAIN]:
            for tried in range(self._patience[style, points]):
                if self._try(style, points, tried < FUSSY):
                    self._patience[style, points] += PATIENCE_A_CARD.get(style, 3) - tried
                    return True
            self._patience[style, points] = 0
        return False

    def _try(self, style: str, points: int, fussy: bool) -> bool:
        self._tell(self._cards)
        luck, tilted = self._luck, style == "tilted"
        size = self._sizes[points][below(luck, len(self._sizes[points]))] - tilted
        size = min(size, len(self._blocks))
        mean = sum(self._uses) / len(self._uses)
        favour = [max(-400, min(400, int(FAVOUR * (mean - uses)))) for uses in self._uses]
        loose = self._interlock < (LEAST_INTERLOCK + 0.1) * len(self._cards)
        plan = make_plan(style, size, luck)
        for grown in grow(self._places[tilted], plan, size, favour, luck):
            cubes = dict(zip(turned(grown, 0), grown.values(), strict=True))
            choice = style, frozenset(cubes.values())
            if fussy and choice in self._seen or (tilted, outline(cubes, tilted)) in self._seen:
                continue
            if self._first_steps and not _sits_well(cubes):
                continue
            if style != PLAIN:
                if loose and interlock(cubes) < 2.5 or style not in styles_of(cubes, tilted):
                    continue
                if not tilted and any(len(hole) == 1 for hole in holes(cubes)):
                    continue
            card = Card(TILTED if tilted else PICTURE, 0, pieces_of(cubes, self._blocks))
            card.points = rate(card, self._blocks)
            if card.points == points:
                self._seen.add(choice)
                self._keep(card, cubes)
                return True
        return False

    def _keep(self, card: Card, cubes: Cubes) -> None:
        tilted = card.kind == TILTED
        styles = styles_of(cubes, tilted)
        self._cards.append(card)
        self._seen.add((tilted, outline(cubes, tilted)))
        self._styles.update(styles)
        self._styles_at.update((style, card.points) for style in styles)
        self._interlock += interlock(cubes)
        for block, *_ in card.pieces:
            self._uses[block] += 1

    def _note_shortfalls(self) -> None:
        made, note = len(self._cards), self.notes.append
        for points in SIZES:
            if (have := sum(card.points == points for card in self._cards)) < made // 3:
                note(f"{have} pictures are worth {points}, short of {made // 3}.")
        for style, share in SHARES.items():
            if self._styles[style] < ceil(share * made):
                note(f"{self._styles[style]} {style} pictures, short of {ceil(share * made)}.")
        if (mean := self._interlock / made) < LEAST_INTERLOCK:
            note(f"blocks share {mean:.1f} edges each, short of {LEAST_INTERLOCK}.")
        mean = sum(self._uses) / len(self._uses)
        for block, uses in zip(self._blocks, self._uses, strict=True):
            if abs(uses - mean) > USE_SPREAD * mean:
                note(f"{block.name} is in {uses} pictures, against a mean of {mean:.1f}.")
