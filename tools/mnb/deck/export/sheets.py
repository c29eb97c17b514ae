"""Puts the cards on paper: a PDF to cut up, or one PNG to look over."""

import io
from collections.abc import Iterable, Iterator, Sequence
from math import ceil, sqrt
from pathlib import Path

import reportlab
from PIL import Image, ImageDraw
from reportlab.lib.colors import HexColor
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import getFont, registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from tqdm import tqdm

from makenbreak.ui.colours import INK
from mnb.deck.export.artwork import HEIGHT, WIDTH, Line, Polygon, Shape, Text, back_shapes
from mnb.install.fonts import nunito

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
ACROSS = DOWN = 3
FONT = str(Path(reportlab.__file__).parent / "fonts" / "VeraBd.ttf")
SMOOTHING = 3  # a PNG is drawn this many times too large, then reduced


Face = Iterable[Shape]


def _progress(faces: Sequence[Face]) -> Iterable[Face]:
    bar: Iterable[Face] = tqdm(faces, "Drawing", unit="card", disable=None, delay=1, leave=False)
    return bar


def pdf(faces: Sequence[Face], paper: str, backs: bool = False) -> bytes:
    """With `backs`, every second page has them, for printing on both sides."""
    width, height = PAPERS[paper]
    left, top = (width - ACROSS * WIDTH) / 2, (height + DOWN * HEIGHT) / 2
    registerFont(TTFont("card", FONT))
    file = io.BytesIO()
    page = Canvas(file, (width * mm, height * mm), invariant=True)
    page.setTitle("makenbreak cards")
    for index, shapes in enumerate(_progress(faces)):
        place = index % (ACROSS * DOWN)
        if not place:
            _draw_pdf(page, _cut_marks(), left, top)
        _draw_pdf(page, shapes, left + place % ACROSS * WIDTH, top - place // ACROSS * HEIGHT)
        if place == ACROSS * DOWN - 1 or index == len(faces) - 1:
            page.showPage()
            for at in range(place + 1) if backs else ():
                column = ACROSS - 1 - at % ACROSS  # the sheet is turned over
                _draw_pdf(page, back_shapes(), left + column * WIDTH, top - at // ACROSS * HEIGHT)
            if backs:
                page.showPage()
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
        elif not all(ord(letter) in getFont("card").face.charToGlyph for letter in shape.text):
            _draw_as_picture(page, shape)
        else:
            page.setFont("card", shape.size)
            page.drawCentredString(shape.middle[0], -shape.middle[1], shape.text)
    page.restoreState()


def _draw_as_picture(page: Canvas, text: Text) -> None:
    """For letters that the PDF's font lacks, such as Cyrillic ones."""
    scale, font = 24, nunito(text.size * 24 * 1.15)
    width, height = round(font.getlength(text.text)), round(2 * text.size * scale)
    image = Image.new("RGBA", (width, height), f"#{text.colour:06x}00")
    ImageDraw.Draw(image).text((0, height * 3 // 4), text.text, f"#{text.colour:06x}", font, "ls")
    x, y = text.middle[0] - width / scale / 2, -text.middle[1] - height / scale / 4
    page.drawImage(ImageReader(image), x, y, width / scale, height / scale, mask="auto")


def contact_sheet(faces: Sequence[Face]) -> bytes:
    columns = min(len(faces), ceil(sqrt(1.25 * len(faces))))
    scale = 3 if len(faces) <= 200 else 2  # pixels to a millimetre
    width, height = WIDTH * scale, HEIGHT * scale
    sheet = Image.new("RGB", (columns * width, ceil(len(faces) / columns) * height), "white")
    for index, shapes in enumerate(_progress(faces)):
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
            font = nunito(shape.size * scale * 1.15)
            x, y = shape.middle
            pen.text((x * scale, y * scale), shape.text, colour, font, "ms")
    return image.reduce(SMOOTHING)
