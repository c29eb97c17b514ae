import math
import struct
from collections import Counter
from itertools import pairwise

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader

from decks import ROOT, checked, picture
from makenbreak.ui.colours import RED, shown
from mnb.deck.export.artwork import RIM_OF_WHITE, card_shapes
from mnb.deck.export.stl import stl
from mnb.deck.format.source import standard_blocks

PINCHED = [(0, 0), (1, 0), (2, 0), (0, 1), (2, 1), (0, 2), (1, 2)]


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("Letter", (612, 792))])
def test_the_pdf_has_nine_vector_cards_a_page(mnb, tmp_path, paper, size):
    file = tmp_path / "cards.pdf"
    assert mnb("deck", "print", ROOT / "deck/original.toml", "-o", file, "--paper", paper)[0] == 0
    pages = PdfReader(file).pages
    assert len(pages) == 9 and not any(page.images for page in pages)
    assert (round(pages[0].mediabox.width), round(pages[0].mediabox.height)) == size
    assert pages[-1].extract_text().count("One hand only") == 3


@pytest.mark.parametrize("cells", [block.cells for block in standard_blocks()] + [PINCHED])
def test_an_stl_is_watertight_with_the_right_volume(cells):
    data = stl(cells, 20)
    faces = [np.reshape(face[3:12], (3, 3)) for face in struct.iter_unpack("<12fH", data[84:])]
    assert len(faces) == int.from_bytes(data[80:84], "little")
    edges = Counter((tuple(face[at - 1]), tuple(face[at])) for face in faces for at in range(3))
    assert all(count == edges[end, start] == 1 for (start, end), count in edges.items())
    volume = sum(np.linalg.det(face) for face in faces) / 6
    assert volume == pytest.approx(len(cells) * 8000, rel=1e-3)


def test_stl_writes_a_file_a_block_and_a_name_cannot_lead_out_of_the_folder(mnb, tmp_path):
    assert mnb("deck", "stl", "-o", tmp_path / "all")[0] == 0
    assert len(list((tmp_path / "all").iterdir())) == 10
    (tmp_path / "b.toml").write_text('[blocks.A]\nname = "../x"\ncolour = "#fff"\nshape = "##"')
    assert mnb("deck", "stl", tmp_path / "b.toml", "-o", tmp_path / "one", "--cube", 10)[0] == 0
    assert (tmp_path / "one" / "A-x.stl").read_bytes() == stl([(0, 0), (1, 0)], 10)


def test_the_contact_sheet_shows_each_cards_own_blocks(mnb, tmp_path):
    (tmp_path / "d.toml").write_text(picture(rows="KK.. KK.R RRRR") + picture(rows="B. BB"))
    assert mnb("deck", "print", tmp_path / "d.toml", "-o", tmp_path / "d.png")[0] == 0
    cells = np.hsplit(np.array(Image.open(tmp_path / "d.png")), 2)
    colours = {block.letter: tuple(shown(block.colour).to_bytes(3)) for block in standard_blocks()}
    cube = (10.5 * 3) ** 2
    found = [
        {
            key: cubes
            for key, rgb in colours.items()
            if (cubes := round((cell == rgb).all(2).sum() / cube / 0.9))
        }
        for cell in cells
    ]
    assert [{key: n for key, n in cell.items() if key != "W"} for cell in found] == [
        {"R": 5, "K": 4},
        {"B": 3},
    ]


def test_printed_cards_have_their_names_and_backs_on_request(mnb, tmp_path):
    options = "-o", tmp_path / "f.pdf", "--backs", "--language", "de"
    assert mnb("deck", "print", ROOT / "deck/figures.bin", *options)[0] == 0
    pages = [page.extract_text().split() for page in PdfReader(tmp_path / "f.pdf").pages]
    assert len(pages) == 16 and "Zelt" in pages[0]
    assert [page.count("B") for page in pages[1::2]] == [9] * 7 + [1]


def test_a_white_block_has_a_rim_that_sets_it_off_from_the_paper():
    source = checked(picture(rows="WWW .W."))
    shapes = card_shapes(source.entries[0].card, source.blocks, 1)
    assert [shape.colour for shape in shapes].count(RIM_OF_WHITE) == 4


def test_a_blocks_file_prints_alone(mnb, tmp_path):
    status, said = mnb("deck", "print", ROOT / "deck/blocks.toml", "-o", tmp_path / "b.pdf")
    assert (status, said.split(": ")[-1]) == (0, "10 blocks.\n")
    assert "N: brown" in PdfReader(tmp_path / "b.pdf").pages[0].extract_text()


def test_a_draft_prints_with_its_falling_block_marked_and_still_fails(mnb, tmp_path):
    (tmp_path / "d.toml").write_text(picture() + picture(rows="GGKK .GKK .GG."))
    assert mnb("deck", "print", tmp_path / "d.toml", "-o", tmp_path / "d.png")[0] == 1
    cells = np.hsplit(np.array(Image.open(tmp_path / "d.png")), 2)
    assert [(cell == tuple(RED.to_bytes(3))).all(2).sum() > 200 for cell in cells] == [False, True]


def test_a_classic_bar_has_its_true_length_in_the_stl_and_on_the_card(mnb, tmp_path):
    assert mnb("deck", "stl", "classic", "-o", tmp_path, "--cube", 25)[0] == 0
    faces = np.array(list(struct.iter_unpack("<12fH", (tmp_path / "R-red.stl").read_bytes()[84:])))
    assert faces[:, 3:12].reshape(-1, 3).max(axis=0) == pytest.approx([80, 25, 25])
    (tmp_path / "d.toml").write_text(
        (ROOT / "deck/blocks-classic.toml").read_text() + picture(rows="RRR")
    )
    mnb("deck", "print", tmp_path / "d.toml", "-o", tmp_path / "d.png")
    ys, xs = np.nonzero(np.array(Image.open(tmp_path / "d.png"))[60:210, :, 2] < 100)
    assert (np.ptp(xs) - np.ptp(ys)) / (10.5 * 3 / (3.2 / 3)) > 2.15


def red_area(path):
    return sum(n for n, colour in Image.open(path).getcolors(1 << 20) if colour == (224, 40, 40))


def test_a_draft_sheet_shows_an_outline_that_nothing_fills(mnb, tmp_path):
    (tmp_path / "a.toml").write_text(picture() + '[[card]]\nname = "Rod"\noutline = "#####"')
    for name in "a.png", "a.pdf":
        assert mnb("deck", "print", tmp_path / "a.toml", "-o", tmp_path / name)[0] == 1
    text = PdfReader(tmp_path / "a.pdf").pages[0].extract_text()
    assert "Rod" in text and "No blocks fill this" in text and red_area(tmp_path / "a.png") > 300


def test_large_cards_are_two_to_a_page(mnb, tmp_path):
    (tmp_path / "a.toml").write_text(picture(count=3))
    mnb(
        "deck", "print", tmp_path / "a.toml", "-o", tmp_path / "a.pdf", "--size", "large", "--backs"
    )
    pages = PdfReader(tmp_path / "a.pdf").pages
    assert len(pages) == 4 and round(pages[0].mediabox.width) == 842


@pytest.mark.parametrize(("flags", "cube"), [([], 20), (["--cube", 31], 31)])
def test_a_picture_of_actual_size_has_cubes_of_that_size(mnb, tmp_path, flags, cube):
    (tmp_path / "a.toml").write_text(picture(count=2) + '[[card]]\nkind = "ten"')
    options = "-o", tmp_path / "a.pdf", "--size", "actual", *flags
    assert mnb("deck", "print", tmp_path / "a.toml", *options)[0] == 0
    (page,) = PdfReader(tmp_path / "a.pdf").pages
    steps = page.get_contents().operations
    moves = [(float(at[0]), float(at[1])) for at, step in steps if step in (b"m", b"l")]
    sides = Counter(round(math.dist(a, b), 2) for a, b in pairwise(moves))
    scales = {round(float(at[0]), 3) for at, step in steps if step == b"cm"}
    assert sides[cube] >= 3 * 9 and scales == {1, round(72 / 25.4, 3)}


def test_a_picture_too_large_for_the_paper_takes_several_sheets_up_to_a_limit(mnb, tmp_path):
    (tmp_path / "a.toml").write_text(picture())
    command = "deck", "print", tmp_path / "a.toml", "-o", tmp_path / "a.pdf", "--size", "actual"
    assert mnb(*command, "--cube", 80)[0] == 0 and len(PdfReader(tmp_path / "a.pdf").pages) == 2
    status, said = mnb(*command, "--cube", 200)
    assert status == 1 and "card 1" in said and "600 x 800 mm" in said
