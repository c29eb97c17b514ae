"""Random gestures in two tabs, with slow answers and edits from outside. Then all must agree."""

import random
import re
import time
import tomllib

import pytest
from playwright.sync_api import expect

from decks import checked, extreme, picture
from mnb.deck.format.shapes import cubes_of
from mnb.editor import server

BUTTONS = "undo redo new_card copy_card delete_card earlier later build draw turn flip put_back "
BUTTONS += "tilt next more points-2 tray-0 tray-6 tray-8 tray-9 maybe cube"
# What the page shows of the chosen card, read from the screen and not from its store.
SHOWN = """() => ({
  name: document.querySelector("#details input")?.value ?? "",
  cubes: [...document.querySelectorAll("#stage .block")].flatMap((block) =>
    [...block.querySelector(".cubes").getAttribute("d").matchAll(/M(\\d+) (\\d+)/g)].map(
      ([, x, y]) => [Number(x), Number(y), block.querySelector("text").textContent])),
})"""


def gesture(maker, chance):
    page, mouse = maker.page, maker.page.mouse
    if page.locator("dialog").count():
        return maker.click(chance.choice(["Keep this one", "Take the other one"]))
    kind = chance.choice(["button"] * 4 + ["stroke"] * 3 + ["card", "type"])
    selector = {"stroke": ".board", "card": "#cards li", "type": "#details input >> nth=0"}.get(
        kind, f"[data-name={chance.choice(BUTTONS.split())}]"
    )
    areas = page.locator(selector).evaluate_all("all => all.map(e => e.getBoundingClientRect())")
    if not areas:
        return None
    area = chance.choice(areas[:6])

    def somewhere():
        across, down = chance.uniform(0.3, 0.7), chance.uniform(0.55, 0.9)
        return area["x"] + area["width"] * across, area["y"] + area["height"] * down

    if kind == "stroke":
        mouse.move(*somewhere())
        mouse.down()
        mouse.move(*somewhere(), steps=2)
        return mouse.up()
    mouse.click(*somewhere(), click_count=chance.choice([1, 1, 2]))
    return page.keyboard.type(chance.choice(["a", "b c"])) if kind == "type" else None


def come_to_rest(maker):
    while maker.page.locator("#saved").text_content() != "Saved":
        if maker.page.locator("dialog").count():
            maker.click("Keep this one")
        maker.page.wait_for_timeout(50)


def cornered(cubes):
    left, bottom = (min((cube[axis] for cube in cubes), default=0) for axis in (0, 1))
    return sorted((x - left, y - bottom, letter) for x, y, letter in cubes)


@pytest.mark.usually()
@pytest.mark.parametrize("seed", [1])
def test_the_page_equals_the_file_and_no_text_from_outside_is_lost(
    edit, tmp_path, monkeypatch, seed
):
    chance, delays, path = random.Random(seed), random.Random(seed), tmp_path / "deck.toml"
    answer = server.jsonify

    def slowly(*values, **more):
        time.sleep(delays.choice([0, 0, 0.02, 0.25]))
        return answer(*values, **more)

    monkeypatch.setattr(server, "jsonify", slowly)
    first = edit(picture() + '[[card]]\noutline = "###\\n###\\n###"\n' + extreme("four"))
    tabs, notes = [first, edit(address=first.page.url)], []
    for number in range(120):
        if number % 30 == 20:
            for maker in tabs:  # or the text editor and the server would write at one moment
                come_to_rest(maker)
            notes.append(f"# typed outside {number}")
            path.write_text(path.read_text() + f"\n{picture()}name = 'x' {notes[-1]}\n")
        gesture(tabs[chance.random() < 0.15], chance)
    for maker in tabs:
        come_to_rest(maker)

    everything = "".join(kept.read_text() for kept in tmp_path.iterdir())
    assert [note for note in notes if note not in everything] == []
    typed = tomllib.loads(path.read_text())["card"]
    for maker in tabs:
        with maker.page.expect_response("**/ask/open"):
            maker.page.evaluate("dispatchEvent(new Event('focus'))")
        maker.page.wait_for_timeout(700)
        expect(maker.page.locator("#cards li")).to_have_count(len(typed))
        for at, card in enumerate(typed):
            maker.page.locator("#cards li").nth(at).click()
            if "kind" not in card:
                check_card(maker, card)


def check_card(maker, card):
    drawing = card.get("picture", card.get("outline"))
    if not drawing.strip(".?\n"):
        return
    maker.click("Build")
    key, tilt = (
        "picture" if "picture" in card else "outline",
        "tilted = true" * card.get("tilted", 0),
    )
    source = checked(f"[[card]]\n{key} = '''{drawing}'''\n{tilt}")
    is_bad = any(finding.severity == "error" for finding in source.findings)
    expect(maker.verdict).to_have_class("bad" if is_bad else re.compile("good|note"))
    shown = maker.page.evaluate(SHOWN)
    assert shown["name"].strip() == card.get("name", "")
    (entry,) = source.entries
    cubes = {} if entry.unfilled else cubes_of(entry.card, source.blocks)
    expected = [(x, y, source.blocks[block].letter) for (x, y), block in cubes.items()]
    assert cornered(shown["cubes"]) == cornered(expected)
