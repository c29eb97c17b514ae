"""The editor's server: what it keeps of a file, and what it refuses."""

import io
import re
import socket
from contextlib import ExitStack

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image

from decks import ORIGINAL, ROOT, checked, extreme, packed, picture
from folders import contents
from mnb.editor.desk import REQUESTS, Desk
from mnb.editor.edits import EDITS
from mnb.editor.server import PAGE, make_app

HOME = "http://127.0.0.1:8123"
SQUARE = [[x, y, 8] for x in (3, 4) for y in (0, 1)]
TYPED = """# Grandma's deck
title = 'Ours'   # short

# ---- animals ----

# the first
[[card]]
name = "Cat"  # meow
picture = '''
  s s s
  . s s
  k k .
  k k .
'''

# ---- shapes ----

[[ Cards ]]
outline = \"\"\"
##
##\"\"\"
# a last word
"""


class Page:
    def __init__(self, client):
        self.client = client
        self.deck = self.ask("open").json

    def ask(self, name, /, headers=None, **values):
        values = {"revision": getattr(self, "deck", {}).get("revision", "")} | values
        headers = {"Origin": HOME} | (headers or {})
        return self.client.post(f"/secret/ask/{name}", json=values, base_url=HOME, headers=headers)

    def edit(self, action, **values):
        answer = self.ask("edit", do=action, **values)
        assert answer.status_code == 200, answer.json
        self.deck = answer.json


@pytest.fixture
def page_on(tmp_path):
    with ExitStack() as stack:

        def page_on(text, name="deck.toml"):
            (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
            desk = stack.enter_context(Desk(tmp_path / name, tmp_path))
            return Page(make_app(desk, "secret", 8123).test_client())

        yield page_on


@pytest.mark.parametrize(("newline", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-8-sig")])
def test_an_edit_changes_only_its_own_lines(page_on, tmp_path, newline, encoding):
    page = page_on(TYPED.replace("\n", newline).encode(encoding))
    page.edit("change", at=0, names={"en": "Dog"})
    page.edit("title", names={"en": "Mine"})
    expected = TYPED.replace("Cat", "Dog").replace("'Ours'", '"Mine"').replace("\n", newline)
    assert contents(tmp_path) == {"deck.toml": expected.encode(encoding)}


def test_comments_move_with_their_card_and_headings_outlast_it(page_on, tmp_path):
    page = page_on(TYPED)
    page.edit("move", at=0, to=1)
    text = (tmp_path / "deck.toml").read_text()
    assert text.index("shapes") < text.index("last word") < text.index("the first\n[[card]]")
    page.edit("delete", at=0)
    text = (tmp_path / "deck.toml").read_text()
    assert "shapes" in text and "outline" not in text and checked(text).findings == []


@pytest.mark.parametrize(
    "text",
    [
        "```toml\n[[card]]\ntilted = False\npicture = “KK\\nKK”\n```\n",
        'title = "T"\ncard = [{picture = "KK\\nKK"}, {kind = "ten"}]  # inline',
        '[card]\npicture = [\n["K", "K"],\n["K", "K"]\n]\n[card.name]\nen = "A"',
        picture() + (ROOT / "deck/blocks.toml").read_text() + extreme("four"),
        ("# für Zoë\n" + picture()).encode("cp1252"),
        picture().encode("utf-16"),
    ],
    ids=range(6),
)
def test_a_file_as_people_type_it_stays_readable(page_on, tmp_path, text):
    page, count = page_on(text), len(checked(text).entries)
    name = "Zoë’s “x”"
    page.edit("change", at=0, names={"en": name}, cubes=SQUARE)
    page.edit("copy", at=0)
    page.edit("title", names={"en": name, "de": "B"})
    page.edit("block", letter="Z", name=name, colour="#102030", cells=[[0, 0, "#"]])
    source = checked((tmp_path / "deck.toml").read_bytes())
    assert [f for f in source.findings if f.severity == "error"] == []
    assert (len(source.entries), source.entries[1].card.name) == (count + 1, name)
    assert (source.title, source.blocks[-1].name) == (name + "\nde=B", name)
    assert isinstance(text, str) or (tmp_path / "deck.toml.1.bak").read_bytes() == text


PLACES = st.integers(0, 3)
NAMES = st.fixed_dictionaries({"en": st.text("a\"'\\#[]=’ é\n", max_size=8)})
STEPS = st.one_of(
    st.fixed_dictionaries(
        {"do": st.sampled_from(["copy", "delete", "undo", "redo"]), "at": PLACES}
    ),
    st.fixed_dictionaries({"do": st.just("move"), "at": PLACES, "to": PLACES}),
    st.fixed_dictionaries({"do": st.just("add"), "at": PLACES, "kind": st.just("picture")}),
    st.fixed_dictionaries(
        {"do": st.sampled_from(["change", "title"]), "at": PLACES, "names": NAMES}
    ),
    st.fixed_dictionaries({"do": st.just("change"), "at": PLACES, "cubes": st.just(SQUARE)}),
    st.fixed_dictionaries(
        {"do": st.just("use_set"), "set": st.sampled_from(["tower", "standard"])}
    ),
)


@settings(max_examples=40, suppress_health_check=list(HealthCheck))
@given(st.lists(STEPS, min_size=4, max_size=12))
def test_after_any_edits_the_file_holds_what_the_page_shows_and_undo_restores_it(
    page_on, tmp_path, steps
):
    def shown(page):
        deck = page.ask("open", revision="").json
        return (
            deck["title"],
            deck["blocks"],
            [deck["cards"][key] | {"typed": ""} for key in deck["order"]],
        )

    page = page_on(TYPED)
    for step in steps:
        answer = page.ask("edit", **step)
        assert answer.status_code in (200, 400)
        page.deck = answer.json if answer.status_code == 200 else page.deck
    assert shown(page_on((tmp_path / "deck.toml").read_bytes(), "again.toml")) == shown(page)
    while page.deck["canUndo"]:
        page.edit("undo")
    assert (tmp_path / "deck.toml").read_text() == TYPED


def test_a_packed_deck_is_unpacked_beside_itself_once_and_replaces_nothing(page_on, tmp_path):
    (tmp_path / "mine.toml").write_text("# another deck")
    page_on(ORIGINAL, "mine.bin").edit("delete", at=0)
    assert page_on(ORIGINAL, "mine.bin").deck["file"] == str(tmp_path / "mine-2.toml")
    files = contents(tmp_path)
    assert (files["mine.toml"], files["mine.bin"]) == (b"# another deck", ORIGINAL)
    assert len(checked(files["mine-2.toml"]).cards().cards) == 79


def test_a_read_only_file_is_said_at_once_and_stays(page_on, tmp_path):
    page = page_on(picture())
    (tmp_path / "deck.toml").chmod(0o444)
    assert "read-only" in page.ask("open").json["warning"]
    assert "read-only" in page.ask("edit", do="delete", at=0).json["error"]
    assert contents(tmp_path) == {"deck.toml": picture().encode()}


def test_outputs_leave_out_cards_with_errors(page_on):
    page = page_on(picture(count=2) + picture(rows="GGKK .GKK .GG.") + extreme("ten"))
    assert page.ask("packed").data == packed(picture(count=2), extreme("ten"))
    deals = dict(page.ask("deals").json["modes"])
    assert (deals["classic"], deals["shadow"]) == ([2, 3, 3, 1], [2, 2, 2, 0])


@pytest.mark.parametrize("text", [picture(), picture(rows="GGKK .GKK .GG."), extreme("ten")])
def test_the_preview_is_the_boxs_own_card_screen(page_on, text):
    image = Image.open(io.BytesIO(page_on(text).ask("preview", at=0, language="de").data))
    baseline = Image.open(ROOT / "host_tests/ui/baselines/320x240/build.png").convert("RGB")
    assert all(image.getpixel(at) == baseline.getpixel(at) for at in ((8, 100), (288, 12)))


def test_playing_opens_a_window_or_says_why_not(page_on, monkeypatch):
    page = page_on(picture())
    monkeypatch.setenv("SDL_VIDEODRIVER", "none")
    assert "no desktop" in page.ask("play", language="en").json["error"]
    for part in "VIDEO", "AUDIO":
        monkeypatch.setenv(f"SDL_{part}DRIVER", "dummy")
    assert page.ask("play", language="en").status_code == 200


def test_only_the_page_is_admitted_and_a_get_changes_nothing(page_on, tmp_path):
    page = page_on(picture())
    get, values = page.client.get, {"do": "delete", "at": 0}
    renamed = {"Host": "other.test:8123", "Origin": "http://other.test:8123"}
    for headers in {"Origin": "http://localhost:9"}, {"Origin": ""}, renamed:
        assert page.ask("edit", headers, **values).status_code == 403
    for path, status in (
        ("/", 403),
        ("/wrong/", 403),
        ("/secret/", 200),
        ("/secret/ask/edit", 404),
        ("/secret/../desk.py", 404),
    ):
        with get(path, base_url=HOME, query_string=values) as answer:
            assert answer.status_code == status
    assert page.ask("install", box=str(tmp_path)).status_code == 422
    assert contents(tmp_path) == {"deck.toml": picture().encode()}


@pytest.mark.parametrize(
    ("values", "status", "words"),
    [
        ({"do": "delete", "at": 2}, 400, "'at' must be from 0 to 1"),
        ({"do": "change", "at": 0, "cubes": [[12, 0, 0]]}, 400, "'x' must be from 0 to 11"),
        ({"do": "change", "at": 0, "cubes": [[0, 0, 0]]}, 400, "wrong shape"),
        ({"do": "change", "at": 0, "names": {"en": "x" * 33}}, 422, "32 characters"),
        ({"do": "copy", "at": 1}, 422, "2,048"),
        ({"do": "retype", "at": 0, "typed": picture() * 2}, 422, "one card"),
        ({"do": "title", "names": {"en": "x" * 70_000}}, 413, "exceeds"),
    ],
    ids=range(7),
)
def test_limits_and_malformed_requests_get_a_clear_refusal(page_on, values, status, words):
    answer = page_on(picture() + picture(count=2047)).ask("edit", **values)
    assert answer.status_code == status and words in answer.json["error"]


KEYS = "at to kind cubes outline names cards deck set letter cells hand typed language size count"
JUNK = st.recursive(
    st.sampled_from([None, True, 0, -1, 1.5, "", "en", "#", "\ud800", "picture", "figures"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("en"), inner),
    max_leaves=5,
)


def test_no_request_ends_in_a_traceback(page_on):
    page = page_on(picture())

    @settings(max_examples=300)
    @given(
        st.sampled_from(sorted(REQUESTS.keys() - {"play", "preview"})) | st.just("edit"),
        st.sampled_from([*EDITS, "keep"]),
        st.fixed_dictionaries({}, optional=dict.fromkeys(KEYS.split(), JUNK)),
    )
    def check(name, action, values):
        assert page.ask(name, do=action, insist=True, **values).status_code < 500

    check()


def test_a_port_that_is_in_use_is_named(mnb):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, said = mnb("deck", "edit", "--no-browser", "--port", taken.getsockname()[1])
    assert status == 1 and "can't use port" in said


def test_every_language_has_every_word_that_the_page_uses():
    def words(path):
        return dict(re.findall(r"(?m)^(\w+) = (.*)$", path.read_text("utf-8")))

    english, *others = (words(PAGE / f"lang/{code}.txt") for code in ("en", "de", "es", "fr"))
    gaps = [{key: text.count("{}") for key, text in own.items()} for own in (english, *others)]
    assert all(own == gaps[0] for own in gaps)
    source = "".join(path.read_text("utf-8") for path in PAGE.glob("*.js"))
    used = set(re.findall(r'\b(?:say|button|dialog|labelled)\(\s*"(\w+)"', source))
    assert len(used) > 60 and used <= {*english, *words(ROOT / "lib/makenbreak/lang/en.txt")}
