"""Deck sources as people type them, and packed decks as they get damaged."""

import struct
from binascii import crc32
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from decks import ROOT, SAMPLES, SHIPPED, checked, extreme, packed, picture
from mnb.deck.format.model import shape_rows
from mnb.deck.format.shapes import turned
from mnb.deck.format.writing import pack, source_text
from mnb.deck.loading import unpack
from mnb.files import Problem

CLEAN = """[[card]]
points = 2
picture = \"\"\"
SSS
.SS
KK.
KK.
\"\"\"

[[card]]
kind = "one_hand"
blocks = "ROW"
"""
BLOCK = '[blocks.{}]\nname = "{}"\ncolour = "#123456"\nshape = """\n{}\n"""\n'


def with_rows(*rows):
    return CLEAN.replace("SSS\n.SS\nKK.\nKK.", "\n".join(rows))


@pytest.mark.parametrize(
    "typed",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.encode("utf-16"),
        f"```toml\n{CLEAN}```\n",
        CLEAN.replace("ROW", "ＲＯＷ").replace("KK", "ＫＫ").replace("one_", "ｏｎｅ_"),
        CLEAN.encode("utf-16-be"),
        ("# für Zoë\n" + CLEAN.replace('"ROW"', "“ROW”")).encode("cp1252"),
        CLEAN.replace("= 2", '= "2"').replace("one_hand", "One hand").replace("ROW", "r, o, w"),
        CLEAN.replace("points", "Points").replace('"ROW"', '["R", "O", "W"]'),
        with_rows("", "   . s s s .  ", "   . . s s .", "   . k k . .", "   . k k . .", ""),
        with_rows("\tS\tS\tS", "\t.\tS\tS", "\tK\tK\t.", "\tK\tK\t."),
        with_rows("SSS", ".SS", "KK", "KK...."),
        with_rows("SSS", "  .SS", " KK.", "KK."),
    ],
    ids=lambda _: "",
)
def test_a_typed_file_packs_like_a_clean_one(typed):
    assert packed(typed) == packed(CLEAN)


@pytest.mark.parametrize(
    ("text", "card", "words"),
    [
        (picture(rows="KK K."), 1, "black (K) has the wrong shape"),
        (picture(rows="KK.KK KK.KK"), 1, "more than once"),
        (picture(rows="QQ QQ"), 1, "no block Q"),
        (CLEAN.replace("points", "pionts"), 1, "Did you mean 'points'"),
        (CLEAN.replace("one_hand", "one_hnad"), 2, "Did you mean 'one_hand'"),
        (CLEAN.replace("= 2", "= 4"), 1, "from 1 to 3"),
        (CLEAN.replace("= 2", "= true"), 1, "from 1 to 3"),
        (CLEAN.replace("ROW", "ROR"), 2, "each block once"),
        (with_rows("BB", " B", "KK", "KK"), 1, "line 5: spaces"),
        (CLEAN.replace('KK.\n"""', "KK.") + picture(), 0, 'line 3: this """ is never closed'),
        (CLEAN.replace('"ROW"', "ROW"), 0, "line 12"),
        (picture(rows="KK...........BB KK...........B."), 1, "12 x 10"),
        (picture(count=2000) + picture(count=49), 0, "2,048"),
        ("".join(BLOCK.format(x, x, "#") for x in "ABCDEFGHIJKLMNOPQ"), 0, "limit is 16"),
        (BLOCK.format("A", "a", "#.\n.#") + picture(rows="A"), 0, "in pieces"),
        (BLOCK.format("A", "a", "#") + extreme("ten"), 1, "takes 10 blocks"),
        ("", 0, "no cards"),
        ("card = [1]", 1, "not a table"),
        ("card = " + "[" * 5000, 0, "not TOML"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_mistake_is_named(text, card, words):
    (finding,) = checked(text).findings
    assert (finding.card, finding.severity) == (card, "error")
    assert words in finding.text


def test_spaces_are_empty_cells_where_nothing_else_gives_real_blocks():
    assert packed(with_rows("   W", "  WWW")) == packed(with_rows(".W.", "WWW"))


def test_a_repeated_or_mirrored_picture_gets_a_note():
    findings = checked(picture(count=2) + picture(rows="SSS SS. .KK .KK")).findings
    assert [(f.card, f.severity, "card 1" in f.text) for f in findings] == [(2, "note", True)]


def test_pack_reports_every_error_and_leaves_the_output_alone(mnb, tmp_path):
    source, output = tmp_path / "my.toml", tmp_path / "my.bin"
    source.write_text(picture(rows="KK K.") + picture() + picture(rows="GGKK .GKK .GG."))
    output.write_bytes(b"old")
    status, said = mnb("deck", "pack", source)
    assert status == 1 and output.read_bytes() == b"old"
    assert f"{source}: card 1: error:" in said and f"{source}: card 3: error:" in said
    assert "    ##      ##\n    #.      ##" in said


def test_bad_paths_and_huge_files_get_a_message(mnb, tmp_path):
    (tmp_path / "big.toml").write_bytes(b"#" * (2 * 1024 * 1024 + 1))
    (tmp_path / "ok.toml").write_text(CLEAN)
    for arguments, words in (
        (["check", tmp_path / "none.toml"], "can't read"),
        (["check", tmp_path], "can't read"),
        (["check", tmp_path / "big.toml"], "2 MB"),
        (["pack", tmp_path / "ok.toml", "-o", tmp_path / "ok.toml"], "overwrite the input"),
        (["pack", tmp_path / "ok.toml", "-o", tmp_path / "ok.toml" / "x"], "can't write"),
    ):
        status, said = mnb("deck", *arguments)
        assert status == 1 and words in said
    assert sorted(path.name for path in tmp_path.iterdir()) == ["big.toml", "ok.toml"]


@pytest.mark.parametrize(
    ("data", "words"),
    [(SHIPPED[:99], "cut short"), (SHIPPED[:-1] + b"?", "damaged"), (b"MNBD\x09" * 9, "newer")],
    ids=["truncated", "corrupt", "newer"],
)
def test_a_bad_packed_deck_is_refused_by_name(mnb, tmp_path, data, words):
    (tmp_path / "x.bin").write_bytes(data)
    status, said = mnb("deck", "check", tmp_path / "x.bin")
    assert status == 1 and "x.bin: error" in said and words in said


def test_the_shipped_deck_is_its_source_packed_and_fits_1024_bytes():
    assert packed((ROOT / "deck/cards.toml").read_bytes()) == SHIPPED
    assert len(SHIPPED) <= 1024


def test_version_1_files_open_whole(mnb):
    source, data = (SAMPLES / "deck-v1.toml").read_text(), (SAMPLES / "deck-v1.bin").read_bytes()
    assert mnb("deck", "unpack", SAMPLES / "deck-v1.bin") == (0, source)
    assert packed(source) == data


@st.composite
def sources(draw):
    """Odd blocks with odd names, on cards of each kind."""
    text, tables = "", []
    for letter in draw(st.lists(st.sampled_from("AZ09QX"), min_size=1, unique=True)):
        cells = [(0, 0)]
        for across, up in draw(st.lists(st.sampled_from([(0, 1), (1, 0), (0, -1)]), max_size=9)):
            cells.append((cells[-1][0] + across, cells[-1][1] + up))
        name = draw(st.text("aé\"\\'# 李[", max_size=8)).replace("\\", "\\\\").replace('"', '\\"')
        text += BLOCK.format(letter, name, "\n".join(shape_rows(cells)))
        rows = " ".join(shape_rows(turned(cells, draw(st.integers(0, 7))))).replace("#", letter)
        tables += [
            picture(draw(st.integers(1, 3)), draw(st.integers(1, 3)), rows, draw(st.booleans()))
        ]
        tables += [extreme("one_hand").replace("ROW", letter)]
    return text + "".join(tables)


@given(sources())
def test_pack_unpack_pack_gives_the_same_bytes(text):
    def packed_standing_or_not(text):
        return pack(checked(text).cards())

    data = packed_standing_or_not(text)
    assert packed_standing_or_not(source_text(unpack(Path("x"), data))) == data


@given(
    st.integers(0, len(CLEAN)),
    st.integers(0, 9),
    st.binary(max_size=12) | st.text().map(str.encode),
)
def test_any_bytes_as_a_source_give_cards_or_findings(at, dropped, junk):
    for data in junk, CLEAN[:at].encode() + junk + CLEAN[at + dropped :].encode():
        source = checked(data)
        assert source.entries or source.findings


@given(st.integers(0, len(SHIPPED) - 1), st.binary(min_size=1, max_size=4), st.booleans())
def test_any_bytes_as_a_packed_deck_give_a_deck_or_our_error(at, junk, mend_checksum):
    data = SHIPPED[:at] + junk + SHIPPED[at + len(junk) :]
    if mend_checksum:
        data = data[:5] + struct.pack("<I", crc32(data[9:])) + data[9:]
    try:
        assert pack(unpack(Path("x.bin"), data)) == data
    except Problem as problem:
        assert str(problem).startswith("x.bin: error")
