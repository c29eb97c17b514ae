"""Draws docs/case.pdf: two pieces of card that fold into a wedge. Lengths are in millimetres."""

from math import hypot
from pathlib import Path

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

WIDTH, DEPTH, HEIGHT, DECK, TAB = 100, 90, 55, 55, 10
FACE = hypot(DEPTH - DECK, HEIGHT)
PAGE = 210, 279  # fits both A4 and Letter

Point = tuple[float, float]


def cut(page: Canvas, *points: Point) -> None:
    page.lines([(*points[at - 1], *points[at]) for at in range(len(points))])


def fold(page: Canvas, start: Point, end: Point) -> None:
    page.setDash(2, 1.5)
    page.line(*start, *end)
    page.setDash()


def begin(page: Canvas, title: str, left: float, bottom: float) -> None:
    page.scale(mm, mm)
    page.setLineWidth(0.3)
    page.setFont("Helvetica", 3.5)
    page.drawString(
        15, 264, f"makenbreak case: {title}. Cut solid lines; fold dashed ones away from you."
    )
    page.drawString(70, 12, "Print at 100%. This bar is then 50 mm long.")
    page.rect(15, 12, 50, 2, fill=1)
    page.translate(left, bottom)


def tub(page: Canvas) -> None:
    """The base, with a side wall on either hand. The front is to the left."""
    begin(page, "base and sides", 60, 85)
    slope = DEPTH - DECK
    near, far = -HEIGHT, WIDTH + HEIGHT
    cut(page, (0, 0), (slope, near), (DEPTH, near), (DEPTH, far), (slope, far), (0, WIDTH))
    for y in 0, WIDTH:
        fold(page, (0, y), (DEPTH, y))
    for x in 10, DEPTH - 10:
        for y in 10, WIDTH - 10:
            page.drawCentredString(x, y - 1, "foot")
    page.drawCentredString(DEPTH / 2, WIDTH / 2 + 3, "BASE: rubber feet on this side,")
    page.drawCentredString(DEPTH / 2, WIDTH / 2 - 3, "batteries inside")
    for middle in near / 2, WIDTH + HEIGHT / 2:
        page.drawCentredString(DEPTH * 0.6, middle, "SIDE")
    page.showPage()


def cover(page: Canvas) -> None:
    """The sloping face, the level top and the back, with tabs that go inside the tub."""
    begin(page, "cover", 55, 50)
    folds = 0, FACE, FACE + DECK, FACE + DECK + HEIGHT
    right: list[Point] = [(WIDTH - TAB, -TAB)]
    for start, end in zip(folds, folds[1:], strict=False):
        right += [(WIDTH, start), (WIDTH + TAB, start + 2 * TAB), (WIDTH + TAB, end - 2 * TAB)]
        for x in 0, WIDTH:
            fold(page, (x, start), (x, end))
    right += [(WIDTH, folds[-1]), (WIDTH - TAB, folds[-1] + TAB)]
    cut(page, *right, *((WIDTH - x, y) for x, y in reversed(right)))
    for y in folds:
        fold(page, (0, y), (WIDTH, y))
    middle, top, back = WIDTH / 2, FACE + DECK / 2, folds[2]
    page.rect(middle - 21, FACE / 2 - 16, 42, 32)
    page.circle(middle, top, 12)
    page.rect(middle - 4, top + 17, 8, 3)
    page.rect(15, back + 35, 14, 9)
    page.rect(WIDTH - 30, back + 20, 13, 8)
    for words, across, up in (
        ("FACE: 2.0 inch display", middle, FACE / 2),
        ("button", middle, top - 1),
        ("ring's wires", middle, top + 22),
        ("TOP: the ring goes round the button", middle, FACE + 4),
        ("USB", 22, back + 38),
        ("switch", WIDTH - 23.5, back + 23),
        ("BACK: tape its tabs, to open it later", middle, back + 8),
    ):
        page.drawCentredString(across, up, words)
    page.showPage()


if __name__ == "__main__":
    file = Path(__file__).resolve().parents[2] / "docs" / "case.pdf"
    pdf = Canvas(str(file), [length * mm for length in PAGE], invariant=True)
    pdf.setTitle("makenbreak case")
    tub(pdf)
    cover(pdf)
    pdf.save()
