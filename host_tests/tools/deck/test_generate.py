"""Generated decks are good decks."""

from collections import Counter
from itertools import combinations

import pytest

from decks import ROOT, SHIPPED, checked, picture
from makenbreak.cards.deck import FIVE, FOUR, ONE_HAND, PASS_LEFT, TEN, TILTED
from mnb.deck.format.model import PICTURES
from mnb.deck.format.shapes import bounds, cubes_of
from mnb.deck.format.source import standard_blocks
from mnb.deck.generate.maker import generate
from mnb.deck.generate.styles import interlock, outline, styles_of
from mnb.deck.loading import unpack
from mnb.deck.physics.rating import rate
from mnb.deck.physics.statics import Table


def can_be_lowered_in_order(cubes, tilted):
    table, blocks = Table(cubes, tilted, 0.15), set(cubes.values())

    def comes_down(block, stage):
        mine = [cell for cell in cubes if cubes[cell] == block]
        return any(
            all(
                cubes.get((x + dx * far, y + dy * far)) not in stage
                for x, y in mine
                for far in range(9)
            )
            for dx, dy in ([(0, 1), (1, 0)] if tilted else [(0, 1)])
        )

    reached = {frozenset()}
    for size in range(1, len(blocks) + 1):
        reached = {
            stage
            for stage in map(frozenset, combinations(blocks, size))
            if any(stage - {b} in reached and comes_down(b, stage - {b}) for b in stage)
            and table.holds({cell: b for cell, b in cubes.items() if b in stage})
        }
    return bool(reached)


@pytest.mark.parametrize("seed", [None, 11, 12])
def test_a_deck_of_80_is_a_good_deck(seed):
    deck = generate(standard_blocks(), 80, seed)[0] if seed else unpack(ROOT, SHIPPED)
    cards = [card for card in deck.cards if card.kind in PICTURES]
    others = Counter(card.kind for card in deck.cards if card.kind not in PICTURES)
    assert others == {FOUR: 3, FIVE: 3, PASS_LEFT: 3, ONE_HAND: 3, TEN: 2}
    assert Counter(card.points for card in cards) == {1: 22, 2: 22, 3: 22}
    assert all(card.points == rate(card, deck.blocks) for card in deck.cards)
    pictures = [(cubes_of(card, deck.blocks), card.kind == TILTED) for card in cards]
    assert all(bounds(cubes)[2] <= 8 and bounds(cubes)[3] <= 7 for cubes, _ in pictures)
    assert all(can_be_lowered_in_order(*one) for one in pictures)
    assert len({outline(*one) for one in pictures}) == 66
    assert sum(interlock(cubes) for cubes, _ in pictures) / 66 >= 3
    styles = Counter(style for one in pictures for style in styles_of(*one))
    assert styles >= Counter(symmetric=20, tower=10, overhang=10, bridge=8, window=8, tilted=8)
    uses = Counter(piece[0] for card in cards for piece in card.pieces)
    assert all(abs(uses[block] / (uses.total() / 10) - 1) <= 0.15 for block in range(10))


@pytest.mark.parametrize(
    ("rows", "styles", "edges"),
    [
        ("KK KK", [], 0),
        ("RRRR ...R", ["overhang"], 0),
        (".P. PPP .P. KK. KK. .B. BB.", ["tower"], 1),
        ("NNN .N. .N. .W. WWW", ["symmetric"], 1),
        (".RRRR. .R..O. KK..O. KK..OOO", ["bridge"], 1),
        ("RRRR. O..R. O..B. OOOBB", ["window"], 1.5),
    ],
)
def test_styles_are_told_apart(rows, styles, edges):
    source = checked(picture(rows=rows))
    cubes = cubes_of(source.entries[0].card, source.blocks)
    assert (styles_of(cubes, False), interlock(cubes)) == (styles, edges)


def test_one_command_makes_the_shipped_deck_again(mnb, tmp_path):
    assert (
        mnb("deck", "generate", "-o", tmp_path / "cards.toml", "-o", tmp_path / "deck.bin")[0] == 0
    )
    for name in "cards.toml", "deck.bin":
        assert (tmp_path / name).read_bytes() == (ROOT / "deck" / name).read_bytes()


def test_few_blocks_give_the_best_deck_possible_and_say_so(mnb, tmp_path):
    shapes = {"A": "##", "B": "###", "C": "##\n#."}
    tables = [f'[blocks.{k}]\ncolour = "f80"\nshape = """{v}"""\n' for k, v in shapes.items()]
    (tmp_path / "blocks.toml").write_text("".join(tables))
    deck = tmp_path / "deck.toml"
    status, said = mnb("deck", "generate", "--blocks", tmp_path / "blocks.toml", "-o", deck)
    assert status == 0 and "too few blocks for ten cards" in said and "worth 3, short of" in said
    assert mnb("deck", "check", deck) == (0, f"{deck}: 80 cards, all sound.\n")
