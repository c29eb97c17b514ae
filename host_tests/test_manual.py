"""The manual says what the code does."""

import re
import runpy

import pytest

from decks import ROOT
from mnb.cli import parser
from mnb.sim.boards import BOARDS

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
REFERENCE = ROOT / "docs" / "reference.md"


def test_the_wiring_diagram_and_table_show_the_pins_in_the_board_file():
    wiring = runpy.run_path(str(ROOT / "tools/drawings/wiring.py"))
    assert wiring["diagram"]() == (ROOT / "docs/images/wiring.svg").read_text("utf-8")
    guide, pins = (ROOT / "docs/build-guide.md").read_text("utf-8"), wiring["board_pins"]()
    assert len(pins) == 9
    for name, pin in pins.items():
        assert f"| `{name}` | {wiring['PINS'][pin - 1]} | {pin} |" in guide


def test_the_buzzer_and_the_backlight_have_different_pwm_slices():
    buzzer, backlight = BOARDS["pico"].speaker, BOARDS["pico"].panel_pins[2]
    assert int(buzzer[2:]) // 2 % 8 != int(backlight[2:]) // 2 % 8


def test_every_setting_and_flag_is_in_the_reference():
    def flags(command):
        for action in command._actions:
            yield from action.option_strings[:1]
            for inner in action.choices.values() if isinstance(action.choices, dict) else ():
                yield from flags(inner)

    settings = re.findall(
        r"MNB_[A-Z_]+", (ROOT / "lib/makenbreak/storage/settings_file.py").read_text()
    )
    reference = REFERENCE.read_text("utf-8")
    assert [name for name in {*settings, *flags(parser())} - {"-h"} if name not in reference] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    text = page.read_text("utf-8")
    assert text.startswith("# ") and not re.search("@[A-Z]+@", text)
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall("^#+ (.*)", target.read_text("utf-8").lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings]
