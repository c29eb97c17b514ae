"""A Pico with other screens and other wiring, by settings alone."""

import re
from dataclasses import replace

import pytest
from PIL import Image, ImageOps

from decks import ROOT
from makenbreak.storage.settings_file import parse_settings
from mnb.sim.boards import BOARDS, pico_as_described
from tour import difference, prepared_firmware

NAMES = 'MNB_PLAYERS = "Peggy,Ben,Chloé"\n'
READY = re.findall(r"```toml\n(.*?)```", (ROOT / "docs/boards.md").read_text("utf-8"), re.DOTALL)
SMALL = {"glass": (160, 128), "memory": (162, 132), "offset": (1, 2), "needs_inversion": False}
ILI9341 = {"needs_inversion": False, "mirrored": True, "bgr": True}


def shows_home(player):
    player.watch()
    image = player.box.image()
    baseline = Image.open(ROOT / f"host_tests/ui/baselines/{image.width}x{image.height}/home.png")
    return not difference(baseline.convert("RGB"), image).any()


@pytest.fixture
def with_glass(switch_on):
    """A Pico with this panel, whatever its settings say."""

    def with_glass(panel, settings):
        board = replace(BOARDS["pico"], panel=panel)
        return switch_on(board, NAMES + settings, files=prepared_firmware())

    return with_glass


@pytest.mark.parametrize(
    ("panel", "settings"),
    [
        (ILI9341, 'MNB_PANEL = "ili9341 320x240"'),
        ({"glass": (240, 240)}, 'MNB_PANEL = "st7789 240x240"'),
        (
            {"glass": (240, 240), "offset": (80, 0)},
            'MNB_PANEL = "st7789 240x240"\nMNB_OFFSET = "0,80"',
        ),
        ({"glass": (240, 135), "offset": (40, 52)}, 'MNB_PANEL = "st7789 240x135"'),
        (SMALL, 'MNB_PANEL = "st7735 160x128"\nMNB_OFFSET = "2,1"'),
    ],
)
def test_each_panel_shows_the_picture_in_place_either_way_up(with_glass, panel, settings):
    assert shows_home(with_glass(panel, settings))
    assert shows_home(with_glass(panel | {"turns": 1}, settings + "\nMNB_ROTATION = 180"))


@pytest.mark.parametrize(
    ("panel", "settings", "page"),
    [
        (SMALL, 'MNB_PANEL = "st7735 160x128"', "edges"),
        ({"glass": (240, 240), "offset": (80, 0)}, 'MNB_PANEL = "st7789 240x240"', "edges"),
        ({"mirrored": True}, "", "mirror"),
        ({"turns": 1}, "", "rotation"),
        ({"needs_inversion": False}, "", "inversion"),
        ({"bgr": True}, "", "colours"),
    ],
)
def test_the_console_leads_from_a_wrong_picture_to_the_fix(with_glass, panel, settings, page):
    assert not shows_home(with_glass(panel, settings))
    player = with_glass(panel, settings + '\nMNB_TEST = "yes"')
    for _ in range(9):
        if f"screen=test page={page}" in player.box.lines:
            break
        player.tap()
    fix = re.search(r'MNB_\w+ = ("[^"]+"|\d+)', player.box.lines[-1])[0]
    assert shows_home(with_glass(panel, f"{settings}\n{fix}"))


def test_a_mirrored_glass_mirrors_the_simulated_picture(with_glass):
    assert (
        ImageOps.flip(with_glass({}, "").box.image())
        == with_glass({"mirrored": True}, "").box.image()
    )


@pytest.mark.parametrize(
    "settings", [*READY, 'MNB_PIN_RING = "none"\nMNB_PIN_BUZZER = "none"\nMNB_PIN_BUTTON = "GP3"']
)
def test_a_turn_is_played_with_other_wiring(switch_on, settings):
    board = pico_as_described(parse_settings(settings.encode()))
    player = switch_on(board, NAMES + 'MNB_SECONDS = "4,5,6"\n' + settings)
    assert shows_home(player)
    player.play_turn(2)
    assert player.screen == "turn" and player.scores[0] > 0


@pytest.mark.parametrize(("turns", "rotation"), [(3, 0), (1, 180)])
def test_the_panel_is_left_upright_for_circuitpythons_own_console(with_glass, turns, rotation):
    import displayio

    player = with_glass({"turns": turns}, f"MNB_ROTATION = {rotation}")
    panel = player.firmware_page().canvas.panel
    player.box._powered = False  # so that our own drawing does not wait for the clock
    panel.hand_back()
    assert panel.display.auto_refresh
    panel.display.auto_refresh = False
    red, corner = displayio.Palette(1), displayio.Group()
    red[0] = 0xFF0000
    corner.append(displayio.TileGrid(displayio.Bitmap(30, 10, 1), pixel_shader=red))
    panel.display.root_group = corner
    panel.display.refresh()
    assert player.box.image().point(lambda value: value == 255).getbbox() == (0, 0, 30, 10)


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ('MNB_PIN_BACKLIGHT = "GP15"', "GP15 is the button’s. Set MNB_PIN_BUTTON"),
        ('MNB_PIN_RING = "GP16"', "GP16 is the screen’s. Set MNB_PIN_DC"),
        ('MNB_PIN_SCK = "GP19"\nMNB_PIN_MOSI = "GP18"', "MNB_PIN_SCK must be one of: GP2, GP6"),
        ('MNB_PIN_SCK = "GP14"', "MNB_PIN_MOSI must be one of: GP11, GP15, GP27"),
        ('MNB_PIN_MOSI = "GP11"', "MNB_PIN_MOSI must be one of: GP3, GP7, GP19"),
    ],
)
def test_wiring_that_cannot_work_is_named_with_its_fix(switch_on, mnb, tmp_path, settings, words):
    player = switch_on(settings=NAMES + settings)
    assert player["cause"] == "setting" and words in player.box.lines[-1]
    while player.screen == "error":
        player.tap()
    assert shows_home(player) and not any("Traceback" in line for line in player.box.lines)
    player.box.power_off()
    (tmp_path / "settings.toml").write_text(settings)
    assert words in mnb("install", tmp_path)[1]
    assert words in mnb("play", "--settings", tmp_path / "settings.toml", "--script", "wait:1")[1]


@pytest.mark.parametrize("order", ["GRBW", "RGB", "RGBW"])
def test_the_hardware_test_leads_to_the_order_of_a_rings_colours(switch_on, order):
    board, settings = replace(BOARDS["pico"], pixel_order=order), ""
    for _ in range(4):
        player = switch_on(board, "MNB_TEST = 1\n" + settings)
        while player["page"] != "ring":
            player.tap()
        player.wait(100)
        lit = [tuple(map(bool, colour)) for colour in player.box.circuit.ring]
        if lit == [(0, 1, 0), *[(0, 0, 1)] * 14, (1, 0, 0)]:
            break
        settings = re.search(r'MNB_RING_ORDER = "\w+"', player.box.lines[-1])[0]
    assert order in settings


def test_the_hardware_test_leads_to_the_setting_for_a_touch_pad(switch_on):
    pad = replace(BOARDS["pico"], pressed_level=True, drives_buttons=True)
    player = switch_on(pad, "MNB_TEST = 1")
    assert player.line == "screen=test page=button"
    player = switch_on(pad, re.search(r'MNB_BUTTON_PRESSED = "\w+"', player.box.lines[-1])[0])
    player.tap()
    assert player.screen == "turn"


def test_the_ring_lights_before_the_panel_is_opened(switch_on):
    pico = (ROOT / "boards/pico.py").read_bytes() + b"\ndef open_button():\n    raise OSError"
    assert all(map(any, switch_on(files={"boards/pico.py": pico}).box.circuit.ring or [()]))
