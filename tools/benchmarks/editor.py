"""Times the editor in a real browser. Run it with .venv's Python and -P; it needs chromium."""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import Browser, Page, sync_playwright

from makenbreak.cards.deck import MAX_CARDS
from mnb.deck.format.model import Cards
from mnb.deck.format.writing import source_text
from mnb.deck.loading import open_deck

ROOT = Path(__file__).resolve().parents[2]
TEN_BLOCKS = ".######...\n" + "##########\n" * 4
DOG = (
    "##........\n###......#\n"
    + "##########\n"
    + ".#########\n" * 2
    + ".##....##.\n" * 2
    + ".##.....#."
)
# First drafts, as a model drew them with no thought for the blocks.
OUTLINES = (
    "..#.. .###. ##### ##### ##.## ##.##", "##### #...# #...#", "#...# ##### #...# #...#",
    "##### ..#.. ..#.. ..#..", ".##.##. ####### ####### .#####. ..###.. ...#...",
    "...#... ..###.. .#####. #######", "######## ######## ##....## #......#",
    "..###.. ?#####? ####### ..###.. ..###..", "#... #... #... #### #### #..# #..#",
    "##### ##### .###. ..#.. ..#.. ?###?", "###... ###... ###... ####?. ###### ##?###",
    "#####... #####?#. ######## ######## .#....#.", "..#.. ..#.. .###. .###. .###. #####",
    ".#...... ###..... ###..... .######? ..#####. ..#...#. ..#...#.", "###### " * 6,
    "..###.. ..###.. ...#... ####### #.###.# ..#.#.. .##.##.", "#.#.#.# ####### ####### ###.###",
    "??????? ?#####? ?#####? ?#####? ?#####?", "########## " * 5, "....#### ..###### ########",
)  # fmt: skip
# Gives the milliseconds from the pointer's release to a page that shows what is asked for.
TIMED = """(selector) => {
  const isShown = () =>
    document.querySelector(selector) && document.querySelector("#saved").textContent === "Saved";
  window.timed = new Promise((resolve) => addEventListener("pointerup", () => {
    const began = performance.now();
    const look = () => isShown() ? resolve(performance.now() - began) : requestAnimationFrame(look);
    requestAnimationFrame(look);
  }, { once: true, capture: true }));
}"""
PLACE = """([x, y]) => {
  const grid = document.querySelector(".board > g").getScreenCTM();
  const point = new DOMPoint(x + 0.5, y + 0.5).matrixTransform(grid);
  return [point.x, point.y];
}"""
VERDICT = "#verdict:not(.plain)"


@contextmanager
def editing(browser: Browser, text: str) -> Iterator[tuple[Page, float]]:
    """The page once it is usable, and the seconds that took."""
    page = browser.new_page(viewport={"width": 1180, "height": 760}, locale="en")
    with TemporaryDirectory() as folder:
        Path(folder, "a.toml").write_text(text, "utf-8")
        command = [sys.executable, "-P", "-m", "mnb", "deck", "edit", "a.toml", "--no-browser"]
        began = perf_counter()
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
            try:
                page.goto(server.stdout.readline() if server.stdout else "")
                page.locator(VERDICT).wait_for()
                yield page, perf_counter() - began
            finally:
                page.close()
                server.terminate()


def timed_click(page: Page, point: list[float], result: str) -> float:
    page.evaluate(TIMED, result)
    page.mouse.click(point[0], point[1])
    return float(page.evaluate("window.timed"))


def drops(browser: Browser) -> list[float]:
    """Each of ten blocks is carried to the top of the grid, and then put back."""
    times = []
    with editing(browser, f'[[card]]\noutline = """{TEN_BLOCKS}"""') as (page, _):
        page.get_by_role("button", name="Build", exact=True).click()
        for x in range(1, 11):
            for start, end in ((x, 1), (x, 7)), ((x, 7), (x, 1)):
                page.wait_for_timeout(600)
                page.mouse.move(*page.evaluate(PLACE, start))
                page.mouse.down()
                page.mouse.move(*page.evaluate(PLACE, end), steps=3)
                page.evaluate(TIMED, VERDICT)
                page.mouse.up()
                times.append(page.evaluate("window.timed"))
    return times


def fills(browser: Browser) -> list[tuple[bool, float]]:
    """From the stroke that completes each outline; and whether blocks fill it."""
    drafts = [rows.split() for rows in OUTLINES]
    lacking = ["\n".join([*rows[:-1], rows[-1].replace("#", "?", 1)]) for rows in drafts]
    times = []
    with editing(browser, "".join(f'[[card]]\noutline = """{o}"""\n' for o in lacking)) as (
        page,
        _,
    ):
        for number, rows in enumerate(drafts):
            page.locator("#cards li").nth(number).click()
            page.locator(VERDICT).wait_for()
            left = (12 - len(rows[0])) // 2 + rows[-1].index("#")
            ms = timed_click(page, page.evaluate(PLACE, (left, 0)), VERDICT)
            times.append((page.locator(".board .block").count() > 0, ms))
    return times


def saves(browser: Browser, deck: Cards) -> list[float]:
    huge = Cards(deck.blocks, (deck.cards[:330] * 7)[:MAX_CARDS])
    times = []
    with editing(browser, source_text(huge, with_blocks=False)) as (page, _):
        for step in range(15):
            area = page.locator(f"[data-name=points-{2 + step % 2}]").bounding_box()
            assert area
            chosen = f"[data-name=points-{2 + step % 2}][aria-pressed=true]"
            times.append(timed_click(page, [area["x"] + 20, area["y"] + 20], chosen))
            page.wait_for_timeout(300)
    return times


def strokes(browser: Browser) -> float:
    """Ten in five seconds, on 45 cubes that no blocks fill. Times the saving of the last."""
    with editing(browser, f'[[card]]\noutline = """{DOG}"""') as (page, _):
        for x in range(1, 11):
            ms = timed_click(page, page.evaluate(PLACE, (x, 9)), "#saved")
            page.wait_for_timeout(max(0, 500 - ms))
    return ms


def main(browser: Browser) -> None:
    starts = []
    for _ in range(3):
        with editing(browser, (ROOT / "deck/cards.toml").read_text("utf-8")) as (_, seconds):
            starts.append(seconds)
    print(f"Command to a usable page, 400 cards, median: {median(starts):.1f} s")
    print(f"A block dropped to its verdict, ten blocks, median: {median(drops(browser)):.0f} ms")
    answers = fills(browser)
    filled = [ms for is_filled, ms in answers if is_filled]
    print(f"An outline to its first fill, median of {len(filled)}: {median(filled):.0f} ms")
    print(
        f"An outline to any answer, worst of {len(answers)}: {max(ms for _, ms in answers):.0f} ms"
    )
    print(f"The last of ten quick strokes, saved: {strokes(browser):.0f} ms")
    times = saves(browser, open_deck(ROOT / "deck/deck.bin"))
    print(f"An edit saved, 2,048 cards, median; worst: {median(times):.0f}; {max(times):.0f} ms")


if __name__ == "__main__":
    with sync_playwright() as playwright:
        quietly = ["--disable-background-networking", "--disable-component-update"]
        main(playwright.chromium.launch(executable_path=shutil.which("chromium"), args=quietly))
