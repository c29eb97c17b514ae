"""Draws the box into a window of any size: its case, screen, ring and button."""

from functools import lru_cache
from math import cos, dist, pi, sin

import pygame
from PIL import Image, ImageDraw

from mnb.install.fonts import nunito
from mnb.sim.simulator import Simulator

SIZE = 960, 560
SCREEN = pygame.Rect(44, 40, 640, 480)
BUTTON, BUTTON_RADIUS, RING_RADIUS = (812, 300), 52, 86
DESK, CASE, BEZEL, LETTERING = "#20242c", "#f0b428", "#181818", "#402c08"
HINTS = ("space or click: the button", "arrows, Enter, Esc: menus", "P: pause    F11: full screen")


class _Pen:
    """Takes lengths as they are at SIZE, and draws at the window's own resolution."""

    def __init__(self, window: pygame.Surface) -> None:
        self.window = window
        self._place = pygame.Rect((0, 0), SIZE).fit(window.get_rect())
        self.zoom = self._place.width / SIZE[0]

    def point(self, x: float, y: float) -> tuple[float, float]:
        return self._place.x + x * self.zoom, self._place.y + y * self.zoom

    def rounded(self, colour: str, area: pygame.Rect, radius: int) -> None:
        size = area.width * self.zoom, area.height * self.zoom
        place, radius = (self.point(*area.topleft), size), round(radius * self.zoom)
        pygame.draw.rect(self.window, colour, place, border_radius=radius)

    def disc(self, colour: str | list[int], x: float, y: float, radius: int) -> None:
        pygame.draw.aacircle(self.window, colour, self.point(x, y), radius * self.zoom)

    def picture(self, image: Image.Image, x: float, y: float) -> None:
        surface = pygame.image.frombytes(image.tobytes(), image.size, "RGB")
        self.window.blit(surface, surface.get_rect(center=self.point(x, y)))

    def write(self, words: str, size: int, y: int) -> None:
        self.picture(_lettering(words, max(1, round(size * self.zoom))), BUTTON[0] + 6, y)


def is_on_button(point: tuple[int, int]) -> bool:
    window = pygame.display.get_surface()
    assert window
    pen = _Pen(window)
    return dist(point, pen.point(*BUTTON)) <= (BUTTON_RADIUS + 8) * pen.zoom


def draw_box(window: pygame.Surface, box: Simulator) -> None:
    pen, (x, y) = _Pen(window), BUTTON
    pen.rounded(CASE, pygame.Rect((0, 0), SIZE).inflate(-16, -16), 36)
    pen.rounded(BEZEL, SCREEN.inflate(24, 24), 12)
    pen.picture(_enlarged(box.image(), pen.zoom), *SCREEN.center)
    _draw_ring(pen, box.circuit.ring)
    pen.disc("#801414", x, y, BUTTON_RADIUS)
    pen.disc("#e02828", x, y if box.circuit.down else y - 4, BUTTON_RADIUS - 4)
    pen.write("makenbreak", 36, 110)
    for row, hint in enumerate(HINTS):
        pen.write(hint, 16, 440 + 24 * row)


def _enlarged(image: Image.Image, zoom: float) -> Image.Image:
    """The usual window shows each pixel as it is. Larger ones would be blocky that way."""
    scale = zoom * min(SCREEN.width // image.width, SCREEN.height // image.height)
    size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    return image.resize(size, Image.Resampling.NEAREST if zoom == 1 else Image.Resampling.BICUBIC)


@lru_cache(maxsize=16)
def _lettering(words: str, size: int) -> Image.Image:
    font = nunito(size)
    image = Image.new("RGB", (round(font.getlength(words)), size * 3 // 2), CASE)
    ImageDraw.Draw(image).text((0, size * 3 // 4), words, LETTERING, font, anchor="lm")
    return image


def _draw_ring(pen: _Pen, ring: list[tuple[int, int, int]]) -> None:
    pen.disc(BEZEL, *BUTTON, RING_RADIUS + 22)
    for index, colour in enumerate(ring):
        angle = 2 * pi * index / len(ring)
        x, y = BUTTON[0] + RING_RADIUS * sin(angle), BUTTON[1] - RING_RADIUS * cos(angle)
        # An LED at a quarter of its power looks fully lit.
        seen = [min(255, round(48 + 26 * level**0.5)) for level in colour]
        pen.disc(seen, x, y, min(13, 240 // len(ring)))
