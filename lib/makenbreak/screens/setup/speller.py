"""Spelling a name with one button."""

from __future__ import annotations

from makenbreak.game.people import NAME_LENGTH
from makenbreak.screens import Screen
from makenbreak.screens.naming import give_name
from makenbreak.screens.routes import UPDATED, back
from makenbreak.ui.colours import DUSK, GOLD, MIST, NIGHT, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.game.people import Person
    from makenbreak.screens.routes import Route

# The letters that names use most come first. The arrow leaves a row.
ROWS = ("aeiouy←", "nlrsm←", "tdchb←", "kvgjp←", "fzwxq←", "✓⌫é_-✕←")
TOOLS = {"✓": "done", "⌫": "delete", "é": "accent", "_": "space", "-": "hyphen", "✕": "cancel"}
ACCENTS = (
    "aäáàâãåąăæ AÄÁÀÂÃÅĄĂÆ cçčć CÇČĆ dďđð DĎĐÐ eéèëêęě EÉÈËÊĘĚ gğ GĞ iíïîìı IÍÏÎÌİ lłľ LŁĽ "
    "nñńň NÑŃŇ oöóôøòõőœ OÖÓÔØÒÕŐŒ rř RŘ sšşśșß SŠŞŚȘ tțťþ TȚŤÞ uüúùûůű UÜÚÙÛŮŰ yýÿ YÝŸ zžżź ZŽŻŹ"
)


class Speller(Screen):
    """A hold picks a row, and a second one its letter. Then the likeliest row is next."""

    name = "spell"
    tap_does = "do_next"
    hold_does = "do_choose"

    def open(self, person: Person | None) -> None:
        self._person = person
        self._text = person.name if person else ""
        self._row, self._column = len(ROWS) - 1 if self._text else 0, -1

    def draw(self) -> None:
        self.page.clear()
        self._draw_text()
        for row in range(len(ROWS)):
            self._draw_row(row)

    def details(self) -> str:
        letters = ROWS[self._row]
        if self._column < 0:
            item = "tools" if letters[0] in TOOLS else letters[:-1]
        else:
            letter = letters[self._column]
            item = "back" if letter == "←" else TOOLS.get(letter, letter)
        return f"item={item} name={self._text.replace(' ', '_')}"

    def tap(self) -> Route:
        return self._move(1)

    def hold(self) -> Route:
        if self._column < 0:
            return self._go_to(self._row, 0)
        letter = ROWS[self._row][self._column]
        if letter == "←":
            return self._go_to(self._row, -1)
        if letter == "✕":
            return back()
        if letter == "✓":
            return self._done()
        if letter == "⌫":
            return self._set_text(self._text[:-1])
        if letter == "é":
            return self._set_text(self._text[:-1] + _next_accent(self._text[-1:]))
        self._add(" " if letter == "_" else letter)
        return self._go_to(1 if letter in ROWS[0] else 0, -1)

    def key(self, meaning: str) -> Route | None:
        if len(meaning) == 1:
            if self.page.type.fonts[-1].has(meaning):
                self._add(meaning)
            return self._go_to(len(ROWS) - 1, 0)  # so that "choose" ends the name
        if meaning == "delete":
            return self._set_text(self._text[:-1])
        if meaning in ("next", "previous"):
            return self._move(1 if meaning == "next" else -1)
        if meaning == "back":
            return back() if self._column < 0 else self._go_to(self._row, -1)
        return self.hold() if meaning == "choose" else None

    def _done(self) -> Route:
        name = " ".join(self._text.split())
        if not name:
            return back()
        return give_name(self.state, self._person, name=name, animal=0)

    def _add(self, letter: str) -> None:
        capital = self._text[-1:] in " -" and letter < "~"
        self._set_text((self._text + (letter.upper() if capital else letter))[:NAME_LENGTH])

    def _set_text(self, text: str) -> Route:
        self._text = text
        self._draw_text()
        return UPDATED

    def _move(self, step: int) -> Route:
        if self._column < 0:
            return self._go_to((self._row + step) % len(ROWS), -1)
        return self._go_to(self._row, (self._column + step) % len(ROWS[self._row]))

    def _go_to(self, row: int, column: int) -> Route:
        was, self._row, self._column = self._row, row, column
        for changed in {was, row}:
            self._draw_row(changed)
        return UPDATED

    def _draw_text(self) -> None:
        page = self.page
        page.canvas.fill(0, 0, page.width, 16 * page.unit, WHITE)
        page.say(self._text + "_", 8 * page.unit, ink=NIGHT, paper=WHITE)

    def _draw_row(self, row: int) -> None:
        page, unit, letters = self.page, self.page.unit, ROWS[row]
        step, width = (page.bottom - page.top) // len(ROWS), page.inner // len(ROWS[0])
        y, chosen = page.top + row * step, row == self._row
        ground = NIGHT if not chosen else GOLD if self._column < 0 else DUSK
        page.canvas.rounded(3 * unit, y, page.inner, step - unit, 2 * unit, ground)
        for column, letter in enumerate(letters if chosen and self._column >= 0 else letters[:-1]):
            x, paper = 3 * unit + column * width, ground
            if chosen and column == self._column:
                paper = GOLD
                page.canvas.rounded(x, y, width, step - unit, 2 * unit, paper)
            ink = NIGHT if paper == GOLD else WHITE if chosen else MIST
            letter = letter.upper() if letter < "~" else letter
            page.text(letter, x + width // 2, y + step // 2 - 1, room=width, ink=ink, paper=paper)


def _next_accent(letter: str) -> str:
    for family in ACCENTS.split():
        if letter and letter in family:
            return family[(family.index(letter) + 1) % len(family)]
    return letter
