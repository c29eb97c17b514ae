"""settings.toml, as TOML allows it and as people type it."""

import json
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from makenbreak.storage.settings_file import parse_settings
from mnb.install.contents import as_utf8

CLEAN = """MNB_SECONDS = "20,30,45"
MNB_PLAYERS = "Šimon,Zoë"
MNB_BRIGHTNESS = 25
MNB_BOARD = "clue"
"""
TYPED = """WIFI = "x" # MNB_BOARD = "no"
  mnb_seconds="20, 30, 45"  # quick
MNB_PLAYERS = “Šimon , Zoë”
MNB_BRIGHTNESS = "25%"
# MNB_ROTATION = 90
MNB_BOARD = CLUE"""
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_settings_are_read_as_people_type_them(encoding, newline):
    saved = TYPED.replace("\n", newline).encode(encoding)
    converted, note = as_utf8(saved)
    advice = [notice.advice for notice in parse_settings(saved).notices]
    assert (advice, bool(note)) == (([], False) if "utf-8" in encoding else (["not_utf8"], True))
    typed = parse_settings(converted)
    assert vars(typed) == vars(parse_settings(CLEAN.encode()))
    assert (typed.seconds, typed.names, typed.brightness) == ([20, 30, 45], ["Šimon", "Zoë"], 25)


@pytest.mark.parametrize(
    ("value", "names"),
    [
        ('[\n  "Ana",\n  "Ben",  # the eldest\n]', ["Ana", "Ben"]),
        ("[\n  Ana,\n  Ben  # the eldest\n]\nOTHER = 1", ["Ana", "Ben"]),
        ('"""\nAna\nBen,\nCara\n"""', ["Ana", "Ben", "Cara"]),
        (r'"Zo\u00eb,Ben"', ["Zoë", "Ben"]),
        ('"Ana", "Ben" # us', ["Ana", "Ben"]),
        ("O'Brien; Ｂｅｎ;", ["O'Brien", "Ben"]),
        ('"Ana,Ben', ["Ana", "Ben"]),
        ('"Ana #1,Ben"', ["Ana #1", "Ben"]),
        ('"Ana,,Cara"', ["Ana", "", "Cara"]),
        ('["Ana", "", "Cara"]', ["Ana", "", "Cara"]),
        ("", []),
    ],
)
def test_ways_to_list_names(value, names):
    read = parse_settings(f"MNB_PLAYERS = {value}\nMNB_ROUNDS = 2".encode())
    assert (read.names, read.rounds, read.notices) == (names, 2, [])


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ('{\\rtf1\\ansi\n\\f0 MNB_SECONDS = "20,30,40"}', "rich_text"),
        ("MNB_ROUNDS = 2\nMNB_ROUNDS = 3", "set_twice"),
        ("MNB_ROUNDS: 2", "unknown_setting"),
        ("MNB_PLAYERS = [[1], [2]]", "must_be_names"),
        ("MNB_PLAYERS = {a = 1}", "must_be_names"),
        ("#" * 9000, "too_long"),
    ],
    ids=lambda value: value[:12],
)
def test_what_cannot_be_read_is_named(text, advice):
    assert [notice.advice for notice in parse_settings(text.encode()).notices] == [advice]


def test_a_key_under_a_table_counts_only_if_the_top_lacks_it():
    read = parse_settings(b"MNB_ROUNDS = 2\n[other]\nMNB_ROUNDS = 3\nMNB_BRIGHTNESS = 9")
    assert (read.rounds, read.brightness, read.notices) == (2, 9, [])


@st.composite
def strings(draw, text):
    """Any of TOML's four kinds, with any letter escaped."""
    quote = draw(st.sampled_from(['"', '"""'] + ["'", "'''"] * ("'" not in text)))
    if quote[0] == '"':
        ways = ["{1}", "{1}", "\\u{0:04x}", "\\U{0:08X}"] + ["\\\n  \\u{0:04x}"] * (len(quote) == 3)
        text = "".join(
            draw(st.sampled_from(ways)).format(ord(c), json.dumps(c, ensure_ascii=False)[1:-1])
            for c in text
        )
    return quote + draw(st.sampled_from(["", "\n"] if len(quote) == 3 else [""])) + text + quote


def integers(number):
    forms = "{}", "+{}", "0x{:X}", "0o{:o}", "0b{:_b}", "{}.0", "{}e0", '"{}"'
    return st.sampled_from([form.format(number) for form in forms])


@st.composite
def arrays(draw, items):
    gap = st.sampled_from(["", " ", "\n", "\t# a, 'comment' ] = \"\n "])
    inside = ",".join(draw(gap) + draw(item) + draw(gap) for item in items)
    return "[" + inside + draw(st.sampled_from(["", ",", ",\n"])) + "]"


OTHER_LINES = (
    "", "# MNB_ROUNDS = 9", 'a = """\nMNB_ROUNDS = 9\n""""', "b = '''\n[table]\nMNB_X'''",
    "c.d = 1979-05-27 07:32:00Z", "e = [\n[1, 2],\n{f = 'MNB_ROUNDS = 9', g = [']']},\n]",
    '"h = i" = "\\\\"', "j = -inf", "k = [[[[[[\n'MNB_X'\n]]]]]]",
)  # fmt: skip


@st.composite
def files(draw):
    name = st.text("aZ ë#='\"\\[]Я", min_size=1, max_size=5).map(
        lambda s: " ".join(s.split()) or "x"
    )
    names = draw(st.lists(name, min_size=1, max_size=4))
    seconds = draw(st.lists(st.integers(1, 600), min_size=3, max_size=3))
    values = {
        "MNB_PLAYERS": strings(",".join(names)) | arrays([strings(name) for name in names]),
        "MNB_SECONDS": strings(",".join(map(str, seconds))) | arrays(list(map(integers, seconds))),
        "MNB_BRIGHTNESS": integers(draw(st.integers(0, 100))),
        "MNB_INVERT": st.sampled_from(["true", "false"]),
    }
    lines = draw(st.lists(st.sampled_from(OTHER_LINES), unique=True, max_size=4))
    for key, value in values.items():
        spelt = draw(st.sampled_from([key, f"'{key}'", f'"{key}"', f'"\\u004d{key[1:]}"']))
        space, comment = draw(st.sampled_from(["", " ", "\t"])), draw(st.sampled_from(["", "#'"]))
        lines.append(f"{space}{spelt}{space}={space}{draw(value)}{space}{comment}")
    return "\n".join(draw(st.permutations(lines))).replace(
        "\n", draw(st.sampled_from(["\n", "\r\n"]))
    )


@settings(max_examples=300)
@given(files())
def test_any_toml_spelling_reads_as_tomllib_reads_it(text):
    def listed(value):
        return value.split(",") if isinstance(value, str) else value

    right, read = tomllib.loads(text), parse_settings(text.encode())
    assert read.names == listed(right["MNB_PLAYERS"])
    assert read.seconds == [int(number) for number in listed(right["MNB_SECONDS"])]
    assert (read.brightness, read.invert) == (int(right["MNB_BRIGHTNESS"]), right["MNB_INVERT"])
    assert (read.rounds, read.notices) == (0, [])


@settings(max_examples=400)
@given(
    st.binary(max_size=40) | st.text("\"'[]{},#=\\\n ux1“", max_size=14).map(str.encode),
    st.sampled_from(["", "MNB_PLAYERS=", "MNB_SECONDS=", "MNB_ROTATION=", "MNB"]),
)
def test_any_file_gives_usable_settings(junk, key):
    read = parse_settings(key.encode() + junk)
    assert all(1 <= seconds <= 600 for seconds in read.seconds)
    assert len(read.names) <= 8 and "\n" not in "".join(read.names)
    assert "".join(read.names).encode().decode() == "".join(read.names)


def test_notepads_settings_toml_txt_is_read_too(switch_on):
    files = {"settings.toml.txt": b'MNB_PLAYERS = "A,B,C,D"'}
    assert switch_on(files=files).line == "screen=home players=4 mode=classic"
