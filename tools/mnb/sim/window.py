"""The box in a window, with keys, mouse and sound."""

import os
from collections.abc import Callable
from functools import cache

import numpy as np

from mnb.files import Problem
from mnb.sim.simulator import Simulator

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
import pygame  # noqa: E402

from mnb.sim.likeness import DESK, SIZE, draw_box, is_on_button  # noqa: E402

ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
MEANINGS = {
    pygame.K_DOWN: "next", pygame.K_RIGHT: "next", pygame.K_UP: "previous",
    pygame.K_LEFT: "previous", pygame.K_ESCAPE: "back", pygame.K_BACKSPACE: "delete",
}  # fmt: skip
# A keyboard with other letters has these keys in their usual places.
LETTER_PLACES = {pygame.KSCAN_P: pygame.K_p, pygame.KSCAN_B: pygame.K_b}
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
        pygame.quit()


def _unseen() -> bool:
    return pygame.display.get_driver() in ("offscreen", "dummy")


def _loop(box: Simulator, after_frame: Callable[[], None]) -> None:
    clock, hertz = pygame.time.Clock(), 0
    drawn: object = None
    hands = _Hands(box)
    box.power_on()
    while hands.take_events():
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
            window.fill(DESK)
            draw_box(window, box)
        pygame.display.flip()
        after_frame()


class _Hands:
    """Passes keys and clicks on to the box."""

    def __init__(self, box: Simulator) -> None:
        self._box = box
        self._has_typed = False  # a letter of this name; from then on, space is a space

    def take_events(self) -> bool:
        """Returns whether the window is still open."""
        box = self._box
        for event in pygame.event.get():
            spelling = box.line.startswith("screen=spell")
            self._has_typed &= spelling
            if event.type == pygame.QUIT:
                return False
            if event.type in (pygame.KEYDOWN, pygame.KEYUP):
                self._take_key(_latin_key(event), event.type == pygame.KEYDOWN, spelling)
            elif event.type == pygame.TEXTINPUT and spelling:
                for letter in event.text if self._has_typed else event.text.lstrip():
                    self._has_typed = True
                    box.key(letter)
            elif event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) and event.button == 1:
                box.button(event.type == pygame.MOUSEBUTTONDOWN and is_on_button(event.pos))
            else:
                continue
            box.wait(1)  # a touchpad's press and release can come in one frame
        return True

    def _take_key(self, key: int, down: bool, spelling: bool) -> None:
        box, in_menu = self._box, " item=" in self._box.line
        if key == pygame.K_SPACE:
            box.button(down and not self._has_typed)
        elif key in ENTER and not (down and in_menu):
            box.button(down)
        elif key == pygame.K_b and not (down and spelling):
            box.button(down, 1)
        elif down and key == pygame.K_F11:
            windowed, full = (SIZE, pygame.RESIZABLE), ((0, 0), pygame.FULLSCREEN)
            pygame.display.set_mode(*(windowed if pygame.display.is_fullscreen() else full))
        elif down and key == pygame.K_p and not spelling:
            box.key("pause")
        elif down and (key in MEANINGS or key in ENTER):
            box.key(MEANINGS.get(key, "choose"))


def _latin_key(event: pygame.event.Event) -> int:
    key: int = event.key
    return key if 0 < key < 128 else LETTER_PLACES.get(getattr(event, "scancode", 0), key)


@cache
def _tone(hertz: int) -> pygame.mixer.Sound:
    """A second of it, which loops with no click."""
    wave = np.sin(np.arange(SAMPLE_RATE) * 2 * np.pi * hertz / SAMPLE_RATE)
    return pygame.mixer.Sound(buffer=(np.tanh(2 * wave) * 4000).astype(np.int16).tobytes())
