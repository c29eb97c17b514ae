"""The box in a window: its screen, ring and button, with sound."""

import os
from collections.abc import Callable
from functools import cache
from math import cos, pi, sin

import numpy as np

from mnb.files import Problem
from mnb.sim.simulator import Simulator

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
import pygame  # noqa: E402

SIZE = 960, 560
SCREEN = pygame.Rect(44, 40, 640, 480)
BUTTON, BUTTON_RADIUS, RING_RADIUS = (812, 300), 52, 86
DESK, CASE, BEZEL, LETTERING = "#20242c", "#f0b428", "#181818", "#402c08"
KEYS = {pygame.K_SPACE: 0, pygame.K_RETURN: 0, pygame.K_b: 1}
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
        window = pygame.display.set_mode(SIZE, pygame.SCALED | pygame.RESIZABLE)
        _loop(box, window, after_frame)
    finally:
        _tone.cache_clear()
        pygame.quit()


def _unseen() -> bool:
    return pygame.display.get_driver() in ("offscreen", "dummy")


def _loop(box: Simulator, window: pygame.Surface, after_frame: Callable[[], None]) -> None:
    clock, hertz = pygame.time.Clock(), 0
    drawn: object = None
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
        if look != drawn:
            drawn = look
            draw_box(window, box)
        pygame.display.flip()
        after_frame()


def _take_events(box: Simulator) -> bool:
    """Returns whether the window is still open."""
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            return False
        if event.type in (pygame.KEYDOWN, pygame.KEYUP) and event.key in KEYS:
            box.button(event.type == pygame.KEYDOWN, KEYS[event.key])
        elif event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) and event.button == 1:
            box.button(event.type == pygame.MOUSEBUTTONDOWN)
        else:
            continue
        box.wait(1)  # a touchpad's press and release can come in one frame
    return True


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
    second = "B: second button" if len(box.circuit.board.buttons) > 1 else ""
    for words, size, y in ("makenbreak", 46, 110), ("space or click", 28, 440), (second, 24, 470):
        label = pygame.font.Font(None, size).render(words, True, LETTERING)
        window.blit(label, label.get_rect(center=(BUTTON[0], y)))


def _draw_ring(window: pygame.Surface, ring: list[tuple[int, int, int]]) -> None:
    pygame.draw.aacircle(window, BEZEL, BUTTON, RING_RADIUS + 22)
    for index, colour in enumerate(ring):
        angle = 2 * pi * index / len(ring)
        place = BUTTON[0] + RING_RADIUS * sin(angle), BUTTON[1] - RING_RADIUS * cos(angle)
        # An LED at a quarter of its power looks fully lit.
        seen = [min(255, round(48 + 26 * level**0.5)) for level in colour]
        pygame.draw.aacircle(window, seen, place, min(13, 240 // len(ring)))
