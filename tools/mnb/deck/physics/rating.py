"""How many points a card is worth. docs/decks.md states the model."""

from makenbreak.cards.deck import ONE_HAND, TILTED, Block, Card
from mnb.deck.format.model import PICTURES, POINTS
from mnb.deck.format.shapes import cubes_of
from mnb.deck.physics.statics import Table

STEADY_MARGIN = 0.3  # a picture that falls with this margin needs careful placing
EFFORT_FOR_2, EFFORT_FOR_3 = 4, 6


def effort(card: Card, blocks: list[Block]) -> int:
    """In blocks placed: tilt, fine balance and a steadying hand each count as one more."""
    cubes, tilted = cubes_of(card, blocks), card.kind == TILTED
    delicate = not Table(cubes, tilted, STEADY_MARGIN).holds(cubes)
    needs_hand = not Table(cubes, tilted).has_order(cubes)
    return len(card.pieces) + tilted + delicate + needs_hand


def rate(card: Card, blocks: list[Block]) -> int:
    if card.kind in PICTURES:
        work = effort(card, blocks)
        return 1 + (work >= EFFORT_FOR_2) + (work >= EFFORT_FOR_3)
    if card.kind == ONE_HAND:
        return 2 + (len(card.pieces) >= EFFORT_FOR_2)
    return POINTS[card.kind][0]
