"""Makes a balanced deck: each new picture is of the style that the deck lacks most."""

from collections import Counter
from math import ceil
from random import Random

from tqdm import tqdm

from makenbreak.cards.deck import FIVE, FOUR, ONE_HAND, PASS_LEFT, PICTURE, TEN, TILTED, Block, Card
from mnb.deck.format.model import BLOCKS_NEEDED, KIND_NAMES, Cards, fit
from mnb.deck.format.shapes import Cubes, turned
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
from mnb.deck.physics.rating import rate
from mnb.files import Problem

EXTREMES_IN_80 = {FOUR: 3, FIVE: 3, PASS_LEFT: 3, ONE_HAND: 3, TEN: 2}
SIZES = {1: (3,), 2: (4, 5), 3: (6, 6, 7)}  # blocks in an upright picture of these points
# Plans that may fail for a style at some points: at first, and for each success. This bounds
# the time when a style runs out of new outlines.
PATIENCE = 80
PATIENCE_A_CARD = {"symmetric": 10, "tilted": 5}  # 3 for the others
FUSSY = 8  # plans for which a style may not reuse a choice of blocks: such cards look alike
FAVOUR = 100  # to a block's score, for each use that it is behind the mean
NEAR_MISS = 3  # with more shortfalls, the blocks are the cause, and not luck
PLAIN = "plain"


def generate(blocks: list[Block], count: int, seed: int) -> tuple[Cards, list[str]]:
    """The deck, and a note for each way in which it falls short."""
    luck, places = Random(f"makenbreak {seed}"), [Places(blocks, False), Places(blocks, True)]
    # A small deck has few cards to even itself out with, but it is quick to make again.
    attempts = []
    for _ in range(max(1, min(20, 240 // count))):
        attempts.append(_attempt(_Maker(blocks, places, luck), blocks, count))
        if not attempts[-1][1] or count >= 40 and len(attempts[-1][1]) > NEAR_MISS:
            break
    return min(attempts, key=lambda attempt: len(attempt[1]))


def _attempt(maker: "_Maker", blocks: list[Block], count: int) -> tuple[Cards, list[str]]:
    extremes = []
    for kind, in_80 in EXTREMES_IN_80.items():
        copies = (in_80 * count + 40) // 80
        if len(blocks) >= BLOCKS_NEEDED.get(kind, 3):
            extremes += [maker.extreme(kind, copy) for copy in range(copies)]
        elif copies:
            maker.notes.append(
                f"too few blocks for {KIND_NAMES[kind]} cards; pictures replace them."
            )
    pictures = maker.pictures(count - len(extremes))
    return Cards(blocks, pictures + extremes), maker.notes


class _Maker:
    def __init__(self, blocks: list[Block], places: list[Places], luck: Random) -> None:
        self._blocks, self._luck = blocks, luck
        self._places = places  # upright, then tilted
        self._cards: list[Card] = []
        self._seen: set[object] = set()
        self._styles: Counter[str] = Counter()
        self._styles_at: Counter[tuple[str, int]] = Counter()
        self._patience = {(s, points): PATIENCE for s in (*SHARES, PLAIN) for points in SIZES}
        self._patience["tilted", 1] = 0  # tilt alone makes three blocks worth 2
        self._uses = [0] * len(blocks)
        self._interlock = 0.0
        self._hand: list[int] = []
        self.notes: list[str] = []

    def extreme(self, kind: int, copy: int) -> Card:
        pieces = []
        if kind == ONE_HAND:
            size = min(len(self._blocks), 3 + copy % 3 // 2)
            if len(self._hand) < size:
                self._hand = sorted(range(len(self._blocks)), key=lambda _: self._luck.random())
            pieces = sorted((self._hand.pop(), 0, 0, 0) for _ in range(size))
        card = Card(kind, 0, pieces)
        card.points = rate(card, self._blocks)
        return card

    def pictures(self, count: int) -> list[Card]:
        levels = list(SIZES)
        with tqdm(
            None, "Generating", count, unit="card", disable=None, delay=1, leave=False
        ) as bar:
            while levels and len(self._cards) < count:
                points = levels.pop(0)
                if self._add_picture(points):
                    levels.append(points)
                    bar.update()
        if not self._cards:
            cure = f"Give it blocks that can stand on each other within {WIDTH} x {HEIGHT} cubes."
            raise Problem(f"error: no picture can be built from this set. {cure}")
        self._note_shortfalls(count)
        cards = [self._cards[at % len(self._cards)] for at in range(count)]
        place = {card: at for at, card in enumerate(self._cards)}
        return sorted(cards, key=lambda card: (card.points, place[card]))

    def _add_picture(self, points: int) -> bool:
        def plenty(style: str) -> float:
            # Its share of the whole deck decides, and then its share at these points.
            return (3 * self._styles[style] + self._styles_at[style, points] + 1) / SHARES[style]

        for style in [*sorted(SHARES, key=plenty), PLAIN]:
            for tried in range(self._patience[style, points]):
                if self._try(style, points, tried < FUSSY):
                    self._patience[style, points] += PATIENCE_A_CARD.get(style, 3) - tried
                    return True
            self._patience[style, points] = 0
        return False

    def _try(self, style: str, points: int, fussy: bool) -> bool:
        luck, tilted = self._luck, style == "tilted"
        size = SIZES[points][below(luck, len(SIZES[points]))] - tilted
        size = min(size, len(self._blocks))
        mean = sum(self._uses) / len(self._uses)
        favour = [max(-400, min(400, int(FAVOUR * (mean - uses)))) for uses in self._uses]
        loose = self._interlock < (LEAST_INTERLOCK + 0.1) * len(self._cards)
        for stage in grow(self._places[tilted], make_plan(style, size, luck), size, favour, luck):
            cubes = dict(zip(turned(stage.cubes, 0), stage.cubes.values(), strict=True))
            styles, shape = styles_of(cubes, tilted), (tilted, outline(cubes, tilted))
            choice = style, frozenset(cubes.values())
            if shape in self._seen or fussy and choice in self._seen:
                continue
            if style != PLAIN:
                pinholes = not tilted and any(len(hole) == 1 for hole in holes(cubes))
                if style not in styles or pinholes or loose and interlock(cubes) < 2.5:
                    continue
            card = self._card(cubes, tilted)
            if card.points == points:
                self._cards.append(card)
                self._seen |= {shape, choice}
                self._styles.update(styles)
                self._styles_at.update((style, points) for style in styles)
                self._interlock += interlock(cubes)
                for block, *_ in card.pieces:
                    self._uses[block] += 1
                return True
        return False

    def _card(self, cubes: Cubes, tilted: bool) -> Card:
        pieces = []
        for block in sorted(set(cubes.values())):
            place = fit(self._blocks[block], [cell for cell, at in cubes.items() if at == block])
            assert place
            pieces.append((block, *place))
        card = Card(TILTED if tilted else PICTURE, 0, pieces)
        card.points = rate(card, self._blocks)
        return card

    def _note_shortfalls(self, count: int) -> None:
        made, note = len(self._cards), self.notes.append
        if made < count:
            note(f"only {made} different pictures were found, so some come more than once.")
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
