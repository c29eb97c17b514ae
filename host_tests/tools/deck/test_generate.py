"""Generated decks are good decks."""

from collections import Counter

import numpy as np
import pytest

from decks import ORIGINAL, ROOT, checked, picture, reader
from judge import Picture, read_cards
from mnb.deck.format.shapes import cubes_of
from mnb.deck.generate.styles import interlock, styles_of
from mnb.deck.shelf import shelf

SHARES = {"symmetric": 30, "tower": 15, "overhang": 15, "bridge": 12, "window": 12, "tilted": 12}


def shipped(name):
    return read_cards((ROOT / "deck" / f"{name}.toml").read_text("utf-8"))


@pytest.mark.usually(seed=[None])
@pytest.mark.parametrize("seed", [None, 11, 12])
def test_a_deck_is_a_good_deck(mnb, seed):
    """The shipped 400, and new decks of 80."""
    pictures, others = (
        read_cards(mnb("deck", "generate", "--seed", seed)[1]) if seed else shipped("cards")
    )
    fives = 1 if seed else 5
    assert Counter(others) == Counter(
        ["four", "five", "pass_left", "one_hand"] * 3 * fives + ["ten"] * 2 * fives
    )
    assert Counter(one.points for one in pictures) == dict.fromkeys((1, 2, 3), 22 * fives)
    invented = [one for one in pictures if not one.named]
    assert len(pictures) - len(invented) == (0 if seed else 61)
    assert all(one.width <= 8 and one.height <= 7 and one.can_be_built(0.15) for one in invented)
    assert all(
        len(one.letters) in ((3,) if seed else (2, 3), (2, 3, 4, 5), (4, 5, 6, 7))[one.points - 1]
        for one in invented
    )
    assert len({one.outline for one in pictures}) == len(pictures)
    assert np.mean([one.shared_edges / (len(one.letters) - 1) for one in pictures]) >= 3
    styles = Counter(style for one in pictures for style in one.styles)
    assert all(100 * styles[style] >= SHARES[style] * len(pictures) for style in SHARES)
    uses = Counter(letter for one in pictures for letter in one.letters)
    assert len(uses) == 10 and all(abs(n / (uses.total() / 10) - 1) <= 0.15 for n in uses.values())


def test_the_judge_knows_what_falls_and_what_needs_a_hand():
    def judged(rows, tilted=False):
        return Picture({"picture": rows, "points": 1, "tilted": tilted}).can_be_built(0.1)

    assert judged("SSS .SS KK. KK.") and judged(".P. PPP .P.", True)
    assert not any(map(judged, ["GGKK .GKK .GG.", "WWW. .W.. .OOO .O.. .O..", "OOON ONNN O..N"]))
    assert not judged("O.. O.. OOO", True)


def test_first_steps_are_small_upright_and_steady():
    pictures, others = shipped("first-steps")
    assert len({one.outline for one in pictures}) == len(pictures) >= 60 and not others
    assert all(2 <= len(one.letters) <= 4 and not one.tilted for one in pictures)
    assert all(one.solid[0].sum() >= 2 and one.can_be_built(0.3) for one in pictures)
    assert sum(bool(one.named) for one in pictures) >= 21


def test_figures_have_names_and_need_no_steadying_hand(mnb):
    pictures, _ = read_cards(mnb("deck", "unpack", ROOT / "deck/figures.bin")[1])
    assert len(pictures) >= 30 and all(
        one.named and one.can_be_built(0.1, False) for one in pictures
    )


@pytest.mark.parametrize("name", ["classic", "tower", "mixed"])
def test_bars_get_bridges_and_windows_and_no_slabs(mnb, tmp_path, name):
    if name == "mixed":
        lengths = enumerate((2, 2, 2, 2, 3, 3, 4, 4, 5, 5))
        tables = [f'[blocks.{n}]\ncolour = "red"\nshape = "{"#" * size}"\n' for n, size in lengths]
        (tmp_path / "b.toml").write_text("".join(tables))
        pictures, _ = read_cards(mnb("deck", "generate", "--blocks", tmp_path / "b.toml")[1])
    else:
        pictures, _ = shipped(name)
        assert "note" not in mnb("deck", "check", ROOT / f"deck/{name}.bin")[1]
    assert len({one.outline for one in pictures}) == len(pictures) == 66
    assert sum(bool(one.styles & {"bridge", "window"}) for one in pictures) >= 20
    assert not any(one.tilted or one.solid.all() or not one.can_be_built(0.15) for one in pictures)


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


@pytest.mark.usually()
def test_one_command_makes_the_shipped_decks_again():
    made = shelf()
    assert made == {name: (ROOT / "deck" / name).read_bytes() for name in made}
    assert {path.name for path in ROOT.glob("deck/*.bin")} < set(made)
    assert made["original.bin"] == ORIGINAL


def test_the_default_deck_has_every_figure_that_fits_a_turn():
    figures, default = (reader((ROOT / f"deck/{n}.bin").read_bytes()) for n in ("figures", "deck"))
    cards = [vars(default.card(at)) for at in range(default.count)]
    for figure in map(figures.card, range(figures.count)):
        assert (vars(figure) in cards) == (len(figure.pieces) <= 8)


def test_the_default_deck_has_small_figures_and_pictures_of_two_blocks():
    pictures, _ = shipped("cards")
    assert sum(len(one.letters) == 2 for one in pictures) >= 6
    small = [one for one in pictures if not one.tilted and len(one.letters) <= 4]
    assert sum(one.solid[0].sum() >= 2 for one in small if one.named) >= 21
    assert all(one.can_be_built(0.3) for one in small if one.solid[0].sum() >= 2)


def test_few_blocks_give_the_best_deck_possible_and_say_so(mnb, tmp_path):
    shapes = {"A": "##", "B": "###", "C": "##\n#."}
    tables = [f'[blocks.{k}]\ncolour = "f80"\nshape = """{v}"""\n' for k, v in shapes.items()]
    (tmp_path / "blocks.toml").write_text("".join(tables))
    deck = tmp_path / "deck.toml"
    status, said = mnb("deck", "generate", "--blocks", tmp_path / "blocks.toml", "-o", deck)
    assert status == 0 and "too few blocks for ten cards" in said and "worth 3, short of" in said
    assert mnb("deck", "check", deck) == (0, f"{deck}: 80 cards, all sound.\n")


@pytest.mark.parametrize(
    "shapes", [["#"] * 5, ["#####\\n#####\\n#####", "..#..\\n.###.\\n#####"] * 2]
)
def test_single_cubes_and_large_blocks_get_cards(mnb, tmp_path, shapes):
    tables = zip("ABCDE", ["red", "blue", "green", "white", "black"], shapes, strict=False)
    text = "".join('[blocks.{}]\ncolour = "{}"\nshape = "{}"\n'.format(*t) for t in tables)
    (blocks := tmp_path / "blocks.toml").write_text(text)
    deck = tmp_path / "deck.toml"
    assert mnb("deck", "generate", "--blocks", blocks, "--cards", 10, "-o", deck)[0] == 0
    assert deck.read_text().count("picture") >= 5 and "all sound" in mnb("deck", "check", deck)[1]
