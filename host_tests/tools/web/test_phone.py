"""The site, played by touch in a real browser at a phone's size."""

import shutil
import subprocess
import sys
from contextlib import ExitStack
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from decks import ROOT, packed, picture
from editor import Maker, serving
from makenbreak.drivers.sound import TIME_UP
from makenbreak.ui.tunes import START
from mnb.install.fonts import font_files
from mnb.sim.boards import BOARDS
from phone import PHONE, Phone, hosting
from player import Player
from tour import difference

SHORT = 'MNB_ROUNDS = 1\nMNB_SECONDS = "4,4,4"\n'


@pytest.fixture
def host(tmp_path):
    with hosting(tmp_path) as server:
        yield server


@pytest.fixture
def build(mnb, tmp_path):
    def build(folder="a/box", settings=SHORT):
        (tmp_path / "s.toml").write_text(settings)
        assert mnb("web", "-o", tmp_path / folder, "--settings", tmp_path / "s.toml")[0] == 0

    return build


@pytest.fixture
def visit(browser, host):
    """Each call opens a tab of one phone."""
    faults, contexts = [], []
    with ExitStack() as stack:

        def visit(folder="a/box", starts=True, script="", **options):
            if not contexts:
                contexts.append(stack.enter_context(browser.new_context(**PHONE | options)))
                contexts[0].add_init_script(script or ";")
            phone = Phone(contexts[0], f"{host.address}{folder}/", faults)
            if starts:
                phone.until("home")
            return phone

        yield visit
    assert faults == []


def into_a_countdown(phone):
    while "screen=build" not in phone.press():
        pass


def finish_turn(phone):
    while phone.until("result", "bonus_ready") and "screen=result" not in phone.line:
        phone.press()
    return phone.press()


@pytest.mark.usually()
def test_a_familys_evening_from_an_installed_wheel(visit, browser, host, tmp_path):
    install = ["pip", "install", "--quiet", "--no-deps", "--target", tmp_path / "wheel", ROOT]
    subprocess.run([sys.executable, "-P", "-m", *install], check=True)
    (tmp_path / "s.toml").write_text(SHORT)
    command = [sys.executable, "-m", "mnb", "web", "-o", "../a/box", "--settings", "../s.toml"]
    subprocess.run(command, cwd=tmp_path / "wheel", check=True)
    phone = visit()
    phone.hold()
    phone.choose("players_&", "who_plays", "new_person", "spell")
    phone.page.get_by_label("Name").fill("Zoë <i>")
    phone.page.keyboard.press("Enter")
    phone.until("setup")
    phone.choose("back", "back")
    phone.hold()
    phone.choose("quick_setup", "2_players", "grown_up", "grown_up", "new_game")
    into_a_countdown(phone)
    phone.press()
    phone.hide(True)
    phone.page.wait_for_timeout(4500)
    phone.hide(False)
    assert phone.line == "screen=pause item=resume" and "build" in phone.key("choose")
    scores = finish_turn(phone).split()[-1]
    assert scores != "scores=0,0" and phone.reload().endswith(f"resume=1 round=1 {scores}")
    into_a_countdown(phone)
    assert finish_turn(phone) == f"screen=winner player=1 {scores}"
    phone.page.evaluate("navigator.serviceWorker.ready.then(() => 0)")
    phone.page.context.set_offline(True)
    shutil.rmtree(tmp_path / "a")
    assert "winner=1" in phone.reload()

    with serving(tmp_path / "zoo.toml", tmp_path) as address, browser.new_page(locale="en") as page:
        page.goto(address)
        (maker := Maker(page)).click("Make the first card")
        maker.drop("K", 5, 1)
        maker.click("To the box")
        shutil.copy(maker.download("Download the deck"), tmp_path / "zoo.bin")
    phone.give_file("#add", tmp_path / "zoo.bin")
    expect(phone.page.locator("#said")).to_contain_text("zoo.bin is on the box")
    phone.reload()
    phone.hold()
    phone.choose("deck", "deck_zoo", "players_&", "zoë_<i>", "back", "new_game")
    into_a_countdown(phone)
    assert phone.line == "screen=build player=1 round=1 card=1"


@pytest.mark.usually()
def test_the_screens_are_the_simulators_and_the_tones_the_buzzers(build, visit, monkeypatch):
    build()
    phone = visit()
    panel = BOARDS["pybadge"].panel | {"glass": (640, 480), "memory": (640, 480)}
    large = replace(BOARDS["pybadge"], built_in_display=(640, 480), panel=panel, room=200_000)
    monkeypatch.setitem(BOARDS, "pybadge", large)
    monkeypatch.setattr("mnb.install.contents.font_files", lambda: font_files(scale=2))
    player = Player("pybadge", SHORT)
    try:
        for is_hold in True, False, True, False, False:
            phone.press(is_hold)
            player.hold() if is_hold else player.tap()
            player.watch()
            phone.page.wait_for_timeout(300)
            assert phone.line == player.line
            assert not difference(phone.image(), player.box.image()).any()
    finally:
        player.close()
    expect(phone.page.get_by_role("status").first).to_have_text("Menu: Practice")
    phone.reload()
    for _ in range(3):
        phone.page.wait_for_timeout(1500)
        phone.press()
    phone.until("result", "bonus_ready")
    phone.page.wait_for_timeout(1700)
    tones = str(phone.page.evaluate("tones"))
    assert str(START[::2])[1:-1] in tones and str(TIME_UP[::2])[1:-1] in tones


@pytest.mark.usually()
def test_a_second_tab_waits_and_two_sites_keep_apart(build, visit):
    build(), build("b")
    first = visit()
    first.press()
    before = first.stored()
    second = visit(starts=False)
    expect(second.page.locator("#why")).to_contain_text("open in another tab")
    assert first.stored() == before and "resume" not in visit("b").line
    first.page.close()
    assert "resume=1" in second.reload()
    second.page.evaluate("localStorage['makenbreak /a/box/ decks'] = '{ }'")  # as a third might
    before = second.stored()
    second.hold()
    second.choose("sound_on")
    expect(second.page.locator("#why")).to_be_visible()
    assert second.stored() == before


@pytest.mark.usually()
def test_an_update_waits_for_the_end_of_the_game(build, visit):
    build()
    phone = visit()
    phone.press()
    phone.page.evaluate("navigator.serviceWorker.ready.then(() => 0)")
    build(settings=SHORT + 'MNB_PLAYERS = "A,B,C"')
    assert "players=2 mode=classic resume=1" in phone.reload()
    phone.page.wait_for_timeout(2500)
    assert len(phone.lines) == 1
    phone.press()
    phone.hold()
    phone.choose("end_game", "end_game")
    phone.until("home", after=len(phone.lines) - ("players=3" in phone.line))
    assert phone.line == "screen=home players=3 mode=classic"


@pytest.mark.usually()
def test_a_backup_is_restored_after_a_question_and_a_bad_file_changes_nothing(
    build, visit, tmp_path
):
    build()
    phone = visit()
    phone.press()
    phone.page.locator("#more").tap()
    with phone.page.expect_download() as download:
        phone.page.locator("#backup").tap()
    good, before = download.value.path().read_bytes(), phone.stored()
    for button, data, words in (
        ("#restore", good.replace(b"////", b"AAAA", 1), "is damaged"),
        ("#restore", packed(picture()), "was not saved by this page"),
        ("#restore", good.replace(b"makenbreak 1", b"makenbreak 2"), "newer version"),
        ("#add", good, "no packed deck"),
        ("#add", bytes(500_000), "limit of 400 KB"),
        ("#add", packed(picture())[:-1], "is damaged"),
    ):
        (tmp_path / "<b>.bin").write_bytes(data)
        phone.give_file(button, tmp_path / "<b>.bin")
        expect(phone.page.locator("#said")).to_contain_text(words)
        assert phone.stored() == before
    asked = []
    phone.page.on("dialog", lambda box: (box.accept if asked else box.dismiss)() or asked.append(1))
    for _ in range(2):
        assert phone.stored() == before
        phone.lines.clear()
        phone.give_file("#restore", ROOT / "host_tests/samples/web-backup-v1.json")
        phone.page.wait_for_timeout(1000)
    assert phone.until("home") == "screen=home players=2 mode=together resume=1 round=2 scores=4,6"


def test_with_no_storage_it_plays_and_says_so_in_the_browsers_language(build, visit):
    build()
    refuse = "Storage.prototype.setItem = () => { throw new DOMException('full'); }"
    phone = visit(script=refuse, locale="de-AT")
    assert "screen=turn" in phone.press()
    expect(phone.page.get_by_role("alert")).to_contain_text("speichert das Spiel nicht")
    expect(phone.page.locator("#live")).to_have_text("Der nächste Zug")


@pytest.mark.usually(size=[(320, 568)])
@pytest.mark.parametrize("size", [(320, 568), (844, 390), (820, 1180), (1366, 700)])
def test_all_of_the_box_is_in_sight_and_no_key_covers_the_button(build, visit, size):
    build()
    phone = visit(viewport=dict(zip(("width", "height"), size, strict=True)))
    phone.page.keyboard.down("Space")
    phone.until("menu")
    areas = [part.bounding_box() for part in phone.page.locator("canvas, main button").all()]
    edges = [(a["x"], a["y"], a["x"] + a["width"], a["y"] + a["height"]) for a in areas]
    for at, (left, top, right, bottom) in enumerate(edges):
        assert left >= 0 and top >= 0 and right <= size[0] and bottom <= size[1]
        assert all(
            right <= o[0] or o[2] <= left or bottom <= o[1] or o[3] <= top for o in edges[:at]
        )


@pytest.mark.usually()
def test_the_manuals_picture_shows_a_countdown(build, visit, request):
    build(settings="")
    phone = visit(viewport={"width": 760, "height": 390})
    into_a_countdown(phone)
    expect(phone.page.locator("#ring i").first).not_to_have_css("color", "rgb(0, 0, 0)")
    if request.config.getoption("--redraw"):
        phone.page.wait_for_timeout(9000)
        phone.page.screenshot(path=ROOT / "docs/images/web.png")
