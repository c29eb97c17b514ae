"""What stands, against published answers and a general LP solver."""

from fractions import Fraction
from random import Random

import pytest
from scipy.optimize import linprog

from decks import ROOT, checked, picture
from mnb.deck.format.shapes import turned
from mnb.deck.format.source import standard_blocks
from mnb.deck.physics.statics import Structure


@pytest.mark.parametrize(
    ("rows", "tilted", "severity", "words"),
    [
        ("SSS .SS KK. KK.", False, None, ""),
        ("WWW. .W.. .OOO .O.. .O..", False, "note", "steadying hand"),
        ("SS SS S. KK KK", False, None, ""),
        ("OOON ONNN O..N", False, "note", "friction"),
        ("GGKK .GKK .GG.", False, "error", "knife edge"),
        ("SSS .SS ..G GGG G..", False, "error", "falls"),
        (".P. PPP .P.", True, None, ""),
        ("O.. O.. OOO", True, "error", "one corner"),
        ("BB.... B..... ....KK ....KK", False, "error", "blue (B) falls"),
        ("..KK ..KK BB.. B...", False, "error", "falls"),
    ],
)
def test_the_verdicts(rows, tilted, severity, words):
    findings = checked(picture(rows=rows, tilted=tilted)).findings
    assert [f.severity for f in findings] == ([severity] if severity else [])
    assert all(words in finding.text for finding in findings)


@pytest.mark.parametrize(("bars", "reach"), [(1, "1/2"), (2, "3/4"), (3, "11/12"), (4, "25/24")])
def test_harmonic_stacks_reach_the_published_overhang_and_no_further(bars, reach):
    """Paterson and Zwick, "Overhang". A bar is 24 cubes, on a long plinth that ends at 0."""

    def stack(further):
        cubes, end = {(x, 0): 0 for x in range(-200, 0)}, 0
        for level in range(1, bars + 1):
            end += 12 // (bars + 1 - level) + further * (level == bars)
            cubes |= {(x, level): level for x in range(end - 24, end)}
        return cubes

    assert Fraction(max(x for x, _ in stack(0)) + 1, 24) == Fraction(reach)
    assert Structure(stack(0), False, margin=0).holds()
    assert not Structure(stack(1), False, margin=0).holds()


def test_least_squares_agrees_with_the_simplex_method_on_heaps():
    luck, blocks, verdicts = Random(1), standard_blocks(), []
    for _ in range(300):
        cubes = {}
        for block in luck.sample(range(10), luck.randint(1, 4)):
            left, cells = luck.randrange(3), turned(blocks[block].cells, luck.randrange(8))
            tops = [y + 1 - up for x, y in cubes for across, up in cells if x == left + across]
            cubes |= {(left + x, max([0, *tops]) + y): block for x, y in cells}
        table = Structure(cubes, tilted=luck.random() < 0.2)
        feasible = all(
            linprog([0] * forces.shape[1], A_eq=forces, b_eq=weights).status == 0
            for _, forces, weights in table.equations()
        )
        assert table.holds() == feasible
        verdicts.append(feasible)
    assert 40 < sum(verdicts) < 260


@pytest.mark.parametrize(
    ("rows", "points"),
    [
        ("KK.B..SS. KK.BB.SSS", 1),
        ("KKB.SS..W. KKBBSSSWWW", 2),
        ("......SS KK.B..SS KK.BB.S.", 2),  # three blocks, but one is finely balanced
        (".......O.... ...R...O.... RRRR...OOO.. KKB.SS..W... KKBBSSSWWW..", 3),
    ],
)
def test_a_card_without_points_is_rated(rows, points):
    assert checked(picture(None, rows=rows)).entries[0].card.points == points


@pytest.mark.parametrize(("blocks", "sound"), [("tower", True), ("classic", False)])
def test_a_bar_cannot_rest_on_two_whose_true_heights_differ(blocks, sound):
    rows = "..BBB AAA.G CCC.G DDD.G".translate(str.maketrans("ACD", "ACD" if sound else "ROY"))
    findings = checked(
        (ROOT / f"deck/blocks-{blocks}.toml").read_text() + picture(rows=rows)
    ).findings
    assert ["true heights differ" in finding.text for finding in findings] == [True] * (not sound)


def test_the_search_for_an_order_is_bounded(monkeypatch):
    """Fourteen loose cubes, and two blocks that stand only together."""
    solved, falling = [], Structure.falling
    monkeypatch.setattr(Structure, "falling", lambda *a: (solved.append(1), falling(*a))[1])
    cubes = {(x, y): 2 + x - 5 + 7 * y for x in range(5, 12) for y in range(2)}
    cubes |= dict.fromkeys([(1, 0), (1, 1), (1, 2), (2, 2), (3, 2)], 0)
    cubes |= dict.fromkeys([(1, 3), (0, 4), (1, 4), (2, 4)], 1)
    assert Structure(cubes, False).holds() and Structure(cubes, False).has_order() is None
    assert len(solved) < 1200
