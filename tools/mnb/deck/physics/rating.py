"""How many points a card is worth. docs/decks.md states the model."""

from makenbreak.cards.deck import ONE_HAND, TILTED, Block, Card
from mnb.deck.format.model import PICTURES, POINTS, stretch_of
from mnb.deck.format.shapes import cubes_of
from mnb.deck.physics.statics import Structure

STEADY_MARGIN = 0.3  # a picture that falls with this margin needs careful placing
EFFORT_FOR_2, EFFORT_FOR_3 = 4, 6


def rate(card: Card, blocks: list[Block], needs_hand: bool = False) -> int:
    """Effort is in blocks placed: tilt, fine balance and a steadying hand each count as one."""
    if card.kind in PICTURES:
        cubes, tilted = cubes_of(card, blocks), card.kind == TILTED
        delicate = not Structure(cubes, tilted, STEADY_MARGIN, stretch=stretch_of(blocks)).holds()
        effort = len(card.pieces) + tilted + delicate + needs_hand
        return 1 + (effort >= EFFORT_FOR_2) + (effort >= EFFORT_FOR_3)
    if card.kind == ONE_HAND:
        return 2 + (len(card.pieces) >= EFFORT_FOR_2)
    return POINTS[card.kind][0]
