"""A page that is laid out from the display's size."""

from __future__ import annotations

from makenbreak.ui.colours import DUSK, GOLD, MIST, NIGHT, WHITE
from makenbreak.ui.text import CENTRE, Typesetter, measure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.game.people import Person
    from makenbreak.lang import Words
    from makenbreak.ui.canvas import Canvas

ANIMALS = "🐈🐕🐸🐎🐟🦛🦦🐉🐄🕊🐦🕷"  # saved games hold an animal's place


class Page:
    """Lengths are in `unit`s: the small displays have one pixel to a unit, the others two.

    That makes every page at least 120 units each way. Text is placed by its middle height.
    """

    def __init__(self, canvas: Canvas, words: Words) -> None:
        self.canvas = canvas
        self.words = words
        self.type = Typesetter(canvas)
        self.width = canvas.width
        self.unit = unit = max(1, min(canvas.width, canvas.height) // 120)
        self.inner = self.width - 6 * unit  # between the margins
        self.top = 17 * unit  # below the heading
        self.bottom = canvas.height - 15 * unit  # above the footer
        sizes = (17, 22, 32, 60) if unit > 1 else (10, 13, 17, 32)
        self.small, self.normal, self.large, self.huge = sizes
        self._footer: object = None

    def name_of(self, person: Person, pictured: bool = False) -> str:
        if not person.animal:
            return person.name or self.words("player", person.number)
        name = self.words("animals").split(",")[person.animal - 1].strip()
        return ANIMALS[person.animal - 1] + " " + name if pictured else name

    def forget(self) -> None:
        """After a drawing that was broken off."""
        self._footer, self.type.waiting = None, []

    def clear(self) -> None:
        self.canvas.fill(0, 0, self.width, self.bottom, NIGHT)

    def begin(self, title: str, colour: int = DUSK, ink: int = WHITE) -> None:
        """An empty page with a heading."""
        height = 16 * self.unit
        self.canvas.fill(0, 0, self.width, height, colour)
        self.canvas.fill(0, height, self.width, self.bottom - height, NIGHT)
        self.say(title, height // 2, self.normal, ink, colour)

    def text(
        self, text: str, x: int, y: int, size: int, room: int, ink: int, paper: int, align: int = 1
    ) -> int:
        """One line, no wider than `room`, by default centred on x. Returns its width."""
        text, font, width = self.type.fit(text, size, room)
        self.type.put(text, font, x - width * align // 2, y, ink, paper)
        return width

    def say(self, text: str, y: int, size: int, ink: int = WHITE, paper: int = NIGHT) -> None:
        self.text(text, self.width // 2, y, size, self.inner, ink, paper, CENTRE)

    def paragraph(self, text: str, top: int, bottom: int, ink: int = WHITE) -> None:
        """Centred both ways, in the largest type that fits."""
        lines, font = self.type.wrap(text, self.normal, self.inner, bottom - top)
        step = font.size * 5 // 4
        y = max(top, (top + bottom - len(lines) * step) // 2) + step // 2
        for line in lines[: (bottom - top) // step]:
            self.type.put(line, font, (self.width - measure(line, font)) // 2, y, ink, NIGHT)
            y += step

    def footer(self, tap: str, hold: str) -> None:
        """What each gesture does. Where room is short, a dot is a tap and a long bar a hold."""
        if (tap, hold, self.words.language) == self._footer:
            self.hold_progress(0)
            return
        self._footer = tap, hold, self.words.language
        unit, canvas, half = self.unit, self.canvas, self.width // 2
        canvas.fill(0, self.bottom, self.width, 15 * unit, DUSK)
        y, fit = self.bottom + 8 * unit, self.type.fit
        legends = [
            (fit(self.words(gesture), 7 * unit, half), self.words(action), gesture == "tap")
            for action, gesture in ((tap, "tap"), (hold, "hold"))
            if action
        ]
        # About whether there is room for the gestures' names too.
        named = all(
            name[2] + len(action) * (4 + 2 * unit) < half - 9 * unit for name, action, _ in legends
        )
        for name, action, is_tap in legends:
            sign = name[2] + 4 * unit if named else (6 if is_tap else 13) * unit
            action, font, width = fit(action, self.small, half - sign - 4 * unit)
            x = 2 * unit if is_tap else self.width - width - sign - 4 * unit
            colour, rise = GOLD if is_tap else MIST, 4 * unit + 2 if named else 3 * unit
            canvas.rounded(x, y - rise, sign, 2 * rise, 2 * unit, colour)
            if named:
                self.type.put(name[0], name[1], x + 2 * unit, y - 1, NIGHT, colour)
            self.type.put(action, font, x + sign + 2 * unit, y, WHITE, DUSK)

    def hold_progress(self, width: int) -> None:
        colour = GOLD if width else DUSK
        self.canvas.fill(0, self.bottom, width or self.width, 2 * self.unit, colour)
