"""The box's own solver, against the tools'."""

import pytest

from decks import ROOT, packed, picture, reader
from makenbreak.cards.build_order import build_order
from makenbreak.cards.deck import TILTED
from mnb.deck.format.model import stretch_of
from mnb.deck.format.shapes import cubes_of
from mnb.deck.physics.statics import Structure


@pytest.mark.parametrize("path", sorted(ROOT.glob("deck/*.bin")), ids=lambda path: path.stem)
def test_every_stage_that_show_me_shows_stands(path):
    deck = reader(path.read_bytes())
    for at in range(deck.count):
        card = deck.card(at)
        if card.kind <= TILTED:
            cubes, stretch = cubes_of(card, deck.blocks), stretch_of(deck.blocks)
            structure = Structure(cubes, card.kind == TILTED, 0.09, stretch=stretch)
            order = build_order(card, deck.blocks, lambda: None)
            assert sorted(order) == sorted(structure.blocks)
            assert all(structure.holds(order[: size + 1]) for size in range(len(order))), at + 1


def test_a_picture_that_needs_a_hand_comes_from_the_bottom_up():
    deck = reader(packed(picture(rows="WWW. .W.. .OOO .O.. .O..")))
    order = build_order(deck.card(0), deck.blocks, lambda: None)
    assert [deck.blocks[block].letter for block in order] == ["O", "W"]
