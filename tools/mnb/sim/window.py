"""The box in a window: its screen, ring and button, with sound."""

import os
from collections.abc import Callable
from functools import cache
from math import cos, pi, sin

import numpy as np
from PIL import Image, ImageDraw

from mnb.files import Problem
from mnb.install.fonts import nunito
from mnb.sim.simulator import Simulator

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
import pygame  # noqa: E402

SIZE = 960, 560
SCREEN = pygame.Rect(44, 40, 640, 480)
BUTTON, BUTTON_RADIUS, RING_RADIUS = (812, 300), 52, 86
DESK, CASE, BEZEL, LETTERING = "#20242c", "#f0b428", "#181818", "#402c08"
ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
MEANINGS = {
    pygame.K_DOWN: "next", pygame.K_RIGHT: "next", pygame.K_UP: "previous",
    pygame.K_LEFT: "previous", pygame.K_ESCAPE: "back", pygame.K_BACKSPACE: "delete",
}  # fmt: skip
HINTS = ("space or click: the button", "arrows, Enter, Esc: menus", "P: pause    F11: full screen")
FRAMES_A_SECOND = 100
LONGEST_FRAME_MS = 250  # a laptop that was asleep must not lose the turn
SAMPLE_RATE = 44100


def play(box: Simulator, after_frame: Callable[[], None]) -> None:
    """Keeps the box's clock with the real one until the window is closed."""
    asked = os.environ.get("SDL_VIDEODRIVER")
    pygame.mixer.pre_init(SAMPLE_RATE, channels=1, buffer=512, allowedchanges=0)
    pygame.init()
    try:
        if not pygame.display.get_init() or not asked and _unseen():
            raise Problem("error: there is no desktop for a window. Try: mnb play --script STEPS")
        pygame.display.set_caption("makenbreak")
        pygame.display.set_mode(SIZE, pygame.RESIZABLE)
        _loop(box, after_frame)
    finally:
        _tone.cache_clear()
        _lettering.cache_clear()
        pygame.quit()


def _unseen() -> bool:
    return pygame.display.get_driver() in ("offscreen", "dummy")


def _loop(box: Simulator, after_frame: Callable[[], None]) -> None:
    clock, hertz = pygame.time.Clock(), 0
    drawn: object = None
    picture = pygame.Surface(SIZE)
    box.power_on()
    while _take_events(box):
        box.wait(min(LONGEST_FRAME_MS, clock.tick(FRAMES_A_SECOND)))
        circuit = box.circuit
        if circuit.hertz != hertz and pygame.mixer.get_init():
            hertz = circuit.hertz
            pygame.mixer.stop()
            if hertz:
                _tone(hertz).play(-1)
        look = circuit.panel.writes, circuit.backlight, circuit.ring, set(circuit.down)
        window = pygame.display.get_surface()
        if window and (look, window.size) != drawn:
            drawn = look, window.size
            draw_box(picture, box)
            place = picture.get_rect().fit(window.get_rect())
            window.fill(DESK)
            window.blit(pygame.transform.smoothscale(picture, place.size), place)
        pygame.display.flip()
        after_frame()


def _take_events(box: Simulator) -> bool:
    """Returns whether the window is still open."""
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            return False
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            _take_key(box, event.key, event.type == pygame.KEYDOWN)
        elif event.type == pygame.TEXTINPUT and box.line.startswith("screen=spell"):
            for letter in event.text.strip():
                box.key(letter)
        elif event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) and event.button == 1:
            box.button(event.type == pygame.MOUSEBUTTONDOWN)
        else:
            continue
        box.wait(1)  # a touchpad's press and release can come in one frame
    return True


def _take_key(box: Simulator, key: int, down: bool) -> None:
    in_menu, typing = " item=" in box.line, box.line.startswith("screen=spell")
    if key == pygame.K_SPACE or key in ENTER and not (down and in_menu):
        box.button(down)
    elif key == pygame.K_b and not (down and typing):
        box.button(down, 1)
    elif down and key == pygame.K_F11:
        full = pygame.display.is_fullscreen()
        pygame.display.set_mode(
            *((SIZE, pygame.RESIZABLE) if full else ((0, 0), pygame.FULLSCREEN))
        )
    elif down and key == pygame.K_p and not typing:
        box.key("pause")
    elif down and (key in MEANINGS or key in ENTER):
        box.key(MEANINGS.get(key, "choose"))


@cache
def _tone(hertz: int) -> pygame.mixer.Sound:
    """A second of it, which loops with no click."""
    wave = np.sin(np.arange(SAMPLE_RATE) * 2 * pi * hertz / SAMPLE_RATE)
    return pygame.mixer.Sound(buffer=(np.tanh(2 * wave) * 4000).astype(np.int16).tobytes())


def draw_box(window: pygame.Surface, box: Simulator) -> None:
    window.fill(DESK)
    pygame.draw.rect(window, CASE, window.get_rect().inflate(-16, -16), border_radius=36)
    pygame.draw.rect(window, BEZEL, SCREEN.inflate(24, 24), border_radius=12)
    image = box.image()
    scale = min(SCREEN.width // image.width, SCREEN.height // image.height)
    picture = pygame.transform.scale_by(
        pygame.image.frombytes(image.tobytes(), image.size, "RGB"), scale
    )
    window.blit(picture, picture.get_rect(center=SCREEN.center))
    _draw_ring(window, box.circuit.ring)
    sunk = 4 * bool(box.circuit.down)
    pygame.draw.aacircle(window, "#801414", BUTTON, BUTTON_RADIUS)
    pygame.draw.aacircle(window, "#e02828", (BUTTON[0], BUTTON[1] - 4 + sunk), BUTTON_RADIUS - 4)
    _write(window, "makenbreak", 36, 110)
    for row, hint in enumerate(HINTS):
        _write(window, hint, 16, 440 + 24 * row)


def _write(window: pygame.Surface, words: str, size: int, y: int) -> None:
    label = _lettering(words, size)
    window.blit(label, label.get_rect(center=(BUTTON[0] + 6, y)))


@cache
def _lettering(words: str, size: int) -> pygame.Surface:
    font = nunito(size)
    image = Image.new("RGB", (round(font.getlength(words)), 2 * size), CASE)
    ImageDraw.Draw(image).text((0, size), words, LETTERING, font, anchor="lm")
    return pygame.image.frombytes(image.tobytes(), image.size, "RGB")


def _draw_ring(window: pygame.Surface, ring: list[tuple[int, int, int]]) -> None:
    pygame.draw.aacircle(window, BEZEL, BUTTON, RING_RADIUS + 22)
    for index, colour in enumerate(ring):
        angle = 2 * pi * index / len(ring)
        place = BUTTON[0] + RING_RADIUS * sin(angle), BUTTON[1] - RING_RADIUS * cos(angle)
        # An LED at a quarter of its power looks fully lit.
        seen = [min(255, round(48 + 26 * level**0.5)) for level in colour]
        pygame.draw.aacircle(window, seen, place, min(13, 240 // len(ring)))
