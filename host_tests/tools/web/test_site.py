"""`mnb web`: what it writes, and what it serves."""

import gzip
import re
import socket

import pytest

from decks import ROOT
from folders import contents, put
from mnb.install.contents import program_files
from mnb.web.server import make_app

SECRET = 'CIRCUITPY_WIFI_PASSWORD = "hunter2" # hunter3\nMNB_ROTATION = 90\n'


def test_the_site_has_the_installers_firmware_and_only_the_games_settings(mnb, tmp_path):
    put(tmp_path, {"s.toml": SECRET + "mnb_players = “Zoë, <b>”", "site/mine.txt": "mine"})
    for _ in range(2):
        status, said = mnb("web", "-o", tmp_path / "site", "--settings", tmp_path / "s.toml")
    files = contents(tmp_path / "site")
    drive = gzip.decompress(files["drive.bin"])
    assert status == 0 and "can read these names: Zoë, <b>" in said and files["mine.txt"] == b"mine"
    assert drive.endswith('MNB_PLAYERS = ["Zoë", "<b>"]\n'.encode()) and b"hunter" not in drive
    assert program_files(None, True)["lib/makenbreak/game/rules.mpy"][1:] in drive
    assert all(name in files["licences.txt"] for name in (b"MicroPython", b"pixelbuf", b"nunito"))
    assert sum(len(gzip.compress(data)) for data in files.values()) < 1_000_000


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"site/index.html": "mine"}, "would replace this file"),
        ({"site": "a file"}, "Name a folder"),
        ({"s.toml": "MNB_ROUNDS = 99"}, "from 1 to 9"),
        ({"s.toml": 'MNB_LANGUAGE = "xx"'}, "must be one of"),
    ],
)
def test_a_refusal_changes_nothing(mnb, tmp_path, files, words):
    put(tmp_path, {"s.toml": ""} | files)
    before = contents(tmp_path)
    status, said = mnb("web", "-o", tmp_path / "site", "--settings", tmp_path / "s.toml")
    assert status == 1 and words in said and contents(tmp_path) == before


def test_with_no_node_it_says_what_to_install(mnb, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    status, said = mnb("web", "-o", tmp_path / "site")
    assert status == 1 and "Node.js 18" in said and "nodejs.org" in said


def test_others_get_only_the_sites_files_and_only_with_the_token():
    client = make_app({"index.html": b"page", "a.wasm": b"x"}, 8642, "token").test_client()

    def status(path, method="GET", host="192.168.1.2", sender="192.168.1.3"):
        more = {"base_url": f"http://{host}:8642", "environ_base": {"REMOTE_ADDR": sender}}
        return client.open(path, method=method, **more).status_code

    paths = "/token/", "/token/a.wasm", "/token", "/token/../server.py", "/", "/wrong/"
    assert [*map(status, paths)] == [200, 200, 302, 404, 403, 403]
    assert status("/token/", "POST") == status("/token/a.wasm", "PUT") == 405
    assert status("/", host="127.0.0.1") == status("/", sender="127.0.0.1") == 403
    assert status("/", host="127.0.0.1", sender="127.0.0.1") == 200


def test_sharing_prints_a_code_and_the_same_address_every_time(mnb, monkeypatch):
    served = []
    monkeypatch.setattr("mnb.web.commands.home_address", lambda: "127.0.0.2")
    monkeypatch.setattr("mnb.web.commands.serve", lambda *given: served.append(given[2]))
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    first, second = (mnb("web", "--share", "--port", port)[1] for _ in range(2))
    assert first == second and re.search(rf"http://127\.0\.0\.2:{port}/[\w-]{{22}}/", first)
    assert first.count("\n") > 25 and served == [f"http://127.0.0.1:{port}/"] * 2


def test_every_language_has_every_word_and_every_screen():
    def keys(code):
        text = (ROOT / f"tools/mnb/web/page/lang/{code}.txt").read_text("utf-8")
        return {key: words.count("{}") for key, words in re.findall(r"(?m)^(\w+) = (.*)", text)}

    source = "".join(path.read_text("utf-8") for path in ROOT.glob("lib/*/screens/**/*.py"))
    screens = {"screen_" + name for name in re.findall(r'(?m)^    name = "([a-z]\w+)"', source)}
    assert keys("en") == keys("de") == keys("es") == keys("fr") and screens <= keys("en").keys()
