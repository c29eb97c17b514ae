"""What stands, against published answers and a general LP solver."""

from fractions import Fraction
from random import Random

import pytest
from scipy.optimize import linprog

from decks import checked, picture
from mnb.deck.format.shapes import turned
from mnb.deck.format.source import standard_blocks
from mnb.deck.physics.statics import Table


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
    assert Table(stack(0), False, margin=0).holds(stack(0))
    assert not Table(stack(1), False, margin=0).holds(stack(1))


def test_least_squares_agrees_with_the_simplex_method_on_heaps():
    luck, blocks, verdicts = Random(1), standard_blocks(), []
    for _ in range(300):
        cubes = {}
        for block in luck.sample(range(10), luck.randint(1, 4)):
            left, cells = luck.randrange(3), turned(blocks[block].cells, luck.randrange(8))
            tops = [y + 1 - up for x, y in cubes for across, up in cells if x == left + across]
            cubes |= {(left + x, max([0, *tops]) + y): block for x, y in cells}
        table = Table(cubes, tilted=luck.random() < 0.2)
        feasible = all(
            linprog([0] * forces.shape[1], A_eq=forces, b_eq=weights).status == 0
            for _, forces, weights in table.equations(cubes)
        )
        assert table.holds(cubes) == feasible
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
