"""The manual's pictures are also the baselines. `--redraw` makes them anew."""

import sys

import pytest
from PIL import Image

from decks import ROOT
from mnb.sim.boards import BOARDS
from tour import sheet, tour

IMAGES = ROOT / "docs" / "images"
DEEPEST_DRAWING = 12  # calls. With a pulse on top, one more can exhaust a 1,536-byte stack.


def firmware_depth():
    frame, depth = sys._getframe(), 0
    while frame:
        depth += frame.f_globals["__name__"].startswith("makenbreak.")
        frame = frame.f_back
    return depth


@pytest.fixture
def matches(request):
    def matches(name, image):
        if request.config.getoption("--redraw"):
            image.save(IMAGES / name, optimize=True)
        return Image.open(IMAGES / name).convert("RGB").tobytes() == image.tobytes()

    return matches


@pytest.fixture
def nothing_is_lost(switch_on, monkeypatch):
    """Fails on a glyph that the font lacks, anything cut off, or calls too deep for a board."""
    switch_on().close()
    from makenbreak.ui import layout
    from makenbreak.ui.canvas import Canvas

    lost = []
    send, text, paragraph = Canvas._send, Canvas.text, layout.Page.paragraph

    def watched_send(canvas, x, y, width, height, pixels):
        if x < 0 or y < 0 or x + width > canvas.width or y + height > canvas.height:
            lost.append((x, y, width, height))
        if firmware_depth() + 1 > DEEPEST_DRAWING:
            lost.append("the stack")
        send(canvas, x, y, width, height, pixels)

    def watched_text(canvas, words, *place):
        if not (words.isascii() and words.isprintable()):
            lost.append(words)
        text(canvas, words, *place)

    def watched_paragraph(page, words, top, bottom, *ink):
        if 12 * len(layout.wrap(words, page.inner // 6)) > bottom - top:
            lost.append(words)
        paragraph(page, words, top, bottom, *ink)

    monkeypatch.setattr(Canvas, "_send", watched_send)
    monkeypatch.setattr(Canvas, "text", watched_text)
    monkeypatch.setattr(layout.Page, "paragraph", watched_paragraph)
    yield
    assert lost == []


@pytest.mark.parametrize("board", BOARDS)
def test_every_screen_looks_as_it_should(board, matches, nothing_is_lost):
    shots = tour(board)
    assert matches(f"screens-{board}.png", sheet(list(shots.values())))
    if board == "pico":
        chosen = "home", "turn", "ready", "tilted", "extreme+", "result", "crowd", "winner"
        assert matches("game.png", sheet([shots[name] for name in chosen], 4))
        assert matches(
            "blocks.png", shots["the_blocks"].crop((0, 30, 320, 210)).resize((640, 360), 0)
        )


@pytest.mark.parametrize("board", ["pico", "pybadge"])
def test_every_screen_fits_a_panel_on_end(board, nothing_is_lost):
    assert "winner" in tour(board, "MNB_ROTATION = 90\n")


def test_the_window_shows_the_box_and_takes_the_space_bar(switch_on, monkeypatch, request):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    from mnb.sim.window import SCREEN, draw_box, play, pygame

    player = switch_on(settings="", seed=3)
    keys = iter([pygame.KEYDOWN, pygame.KEYUP])
    frames = []

    def after_frame():
        frames.append(player.screen)
        if key := next(keys, None):
            pygame.event.post(pygame.event.Event(key, key=pygame.K_SPACE))
            return
        if player.screen != "turn" and len(frames) < 500:
            return
        player.play_turn(1)
        player.start_turn()
        player.build(3)
        while not 55 < int(player["card"]) < 67:  # a 3-point picture
            player.build(1)
        player.wait(6000)
        window = pygame.display.get_surface()
        draw_box(window, player.box)
        assert window.get_at(SCREEN.center)[:3] == player.box.image().getpixel((160, 120))
        if request.config.getoption("--redraw"):
            pygame.image.save(window, IMAGES / "box.png")
        pygame.event.post(pygame.event.Event(pygame.QUIT))

    play(player.box, after_frame)
    assert player.screen == "build"


def test_the_contact_sheet_has_a_cell_for_each_card(mnb, tmp_path, request):
    file = IMAGES / "deck.png" if request.config.getoption("--redraw") else tmp_path / "deck.png"
    assert mnb("deck", "print", ROOT / "deck/deck.bin", "-o", file)[0] == 0
    assert Image.open(file).size == (10 * 63 * 3, 8 * 88 * 3)
