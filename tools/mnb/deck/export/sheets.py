"""Puts the cards on paper: a PDF to cut up, or one PNG to look over."""

import io
from collections.abc import Iterable, Iterator
from math import ceil, sqrt
from pathlib import Path

import reportlab
from PIL import Image, ImageDraw, ImageFont
from reportlab.lib.colors import HexColor
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from tqdm import tqdm

from makenbreak.ui.colours import INK
from mnb.deck.export.artwork import HEIGHT, WIDTH, Line, Polygon, Shape, card_shapes
from mnb.deck.format.model import Cards

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
ACROSS = DOWN = 3
FONT = str(Path(reportlab.__file__).parent / "fonts" / "VeraBd.ttf")
SMOOTHING = 3  # a PNG is drawn this many times too large, then reduced


def _faces(deck: Cards) -> Iterator[tuple[int, Iterator[Shape]]]:
    cards = tqdm(deck.cards, "Drawing", unit="card", disable=None, delay=1, leave=False)
    for index, card in enumerate(cards):
        yield index, card_shapes(card, deck.blocks, index + 1)


def pdf(deck: Cards, paper: str) -> bytes:
    width, height = PAPERS[paper]
    left, top = (width - ACROSS * WIDTH) / 2, (height - DOWN * HEIGHT) / 2
    registerFont(TTFont("card", FONT))
    file = io.BytesIO()
    page = Canvas(file, (width * mm, height * mm), invariant=True)
    page.setTitle("makenbreak cards")
    for index, shapes in _faces(deck):
        row, column = divmod(index % (ACROSS * DOWN), ACROSS)
        if row == column == 0:
            if index:
                page.showPage()
            _draw_pdf(page, _cut_marks(), left, height - top)
        _draw_pdf(page, shapes, left + column * WIDTH, height - top - row * HEIGHT)
    page.save()
    return file.getvalue()


def _cut_marks() -> Iterator[Shape]:
    """A cross at every corner, which no printer's margin can hide."""
    for x in range(0, ACROSS * WIDTH + 1, WIDTH):
        for y in range(0, DOWN * HEIGHT + 1, HEIGHT):
            yield Line((x - 4, y), (x + 4, y), 0.15, INK)
            yield Line((x, y - 4), (x, y + 4), 0.15, INK)


def _draw_pdf(page: Canvas, shapes: Iterable[Shape], left: float, top: float) -> None:
    page.saveState()
    page.transform(mm, 0, 0, mm, left * mm, top * mm)
    page.setLineCap(1)
    for shape in shapes:
        page.setFillColor(HexColor(shape.colour))
        page.setStrokeColor(HexColor(shape.colour))
        if isinstance(shape, Polygon):
            path = page.beginPath()
            for place, (x, y) in enumerate(shape.points):
                (path.lineTo if place else path.moveTo)(x, -y)
            page.drawPath(path, stroke=0, fill=1)
        elif isinstance(shape, Line):
            page.setLineWidth(shape.width)
            page.line(shape.start[0], -shape.start[1], shape.end[0], -shape.end[1])
        else:
            page.setFont("card", shape.size)
            page.drawCentredString(shape.middle[0], -shape.middle[1], shape.text)
    page.restoreState()


def contact_sheet(deck: Cards) -> bytes:
    columns = min(len(deck.cards), ceil(sqrt(1.25 * len(deck.cards))))
    scale = 3 if len(deck.cards) <= 200 else 2  # pixels to a millimetre
    width, height = WIDTH * scale, HEIGHT * scale
    sheet = Image.new("RGB", (columns * width, ceil(len(deck.cards) / columns) * height), "white")
    for index, shapes in _faces(deck):
        face = draw_image(shapes, WIDTH, HEIGHT, scale)
        sheet.paste(face, (index % columns * width, index // columns * height))
    file = io.BytesIO()
    sheet.save(file, "PNG")
    return file.getvalue()


def draw_image(shapes: Iterable[Shape], width: int, height: int, scale: int) -> Image.Image:
    scale *= SMOOTHING
    image = Image.new("RGB", (width * scale, height * scale), "white")
    pen = ImageDraw.Draw(image)
    for shape in shapes:
        colour = f"#{shape.colour:06x}"
        if isinstance(shape, Polygon):
            pen.polygon([(x * scale, y * scale) for x, y in shape.points], colour)
        elif isinstance(shape, Line):
            ends = [(x * scale, y * scale) for x, y in (shape.start, shape.end)]
            pen.line(ends, colour, round(shape.width * scale))
            for end in ends:
                pen.circle(end, max(0, shape.width * scale / 2 - 0.5), colour)
        else:
            font = ImageFont.truetype(FONT, shape.size * scale)
            x, y = shape.middle
            pen.text((x * scale, y * scale), shape.text, colour, font, "ms")
    return image.reduce(SMOOTHING)
