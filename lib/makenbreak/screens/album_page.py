"""A page of an album: figures in colour if they have been built, and as outlines if not."""

from __future__ import annotations

from makenbreak.drivers.ring import glow
from makenbreak.game.album import A_PAGE, count_of, has_page_of, size_of
from makenbreak.game.exercises import LIT_MS, Exercises
from makenbreak.game.modes import FULL, OUTLINE
from makenbreak.screens import Screen
from makenbreak.screens.routes import PRACTICE, go
from makenbreak.ui.colours import DUSK, GHOST, GOLD, GREEN, NIGHT, PLAYER_COLOURS, WHITE
from makenbreak.ui.faces import draw_face

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.cards.deck import Deck
    from makenbreak.game.people import Person
    from makenbreak.screens.routes import Route
    from makenbreak.ui.motion import Steps
    from makenbreak.ui.pictures import Area

ACROSS, TABS = 4, 10  # figures in a row; the height of the row of pages, in units
NOWHERE = -1


class AlbumPage(Screen):
    """`at` is the page, and `place` the marked figure on it."""

    name = "album"
    lit_ms, reloads = LIT_MS, False
    place = NOWHERE
    has_home_tab = False
    person: Person
    figures: Deck

    @property
    def pages(self) -> int:
        return -(-size_of(self.figures) // A_PAGE)

    @property
    def on_this_page(self) -> range:
        return range(self.at * A_PAGE, min(size_of(self.figures), (self.at + 1) * A_PAGE))

    def heading(self) -> str:
        person = self.person
        line = f"{self.page.name_of(person, pictured=True)}  {count_of(person.figures)}"
        line += f"/{size_of(self.figures)}"
        return f"{line}  ⭐{count_of(person.stars)}" if person.stars else line

    def draw(self) -> None:
        page, self._drawn, colour = self.page, 0, PLAYER_COLOURS[self.person.colour]
        self.ring.show(glow(colour))
        page.begin(self.heading(), colour, NIGHT)
        for number in range(self.pages + self.has_home_tab):
            x, y, width, height = self.tab(number)
            paper = GREEN if has_page_of(self.person, number * A_PAGE) else DUSK
            ink, paper = (NIGHT, GOLD) if number == self.at else (WHITE, paper)
            page.canvas.rounded(x, y, width, height, page.unit, paper)
            label, y = str(number + 1) if number < self.pages else "🏠", y + height // 2
            page.text(label, x + width // 2, y, size=height - page.unit, ink=ink, paper=paper)
        self.frame(self.place, GOLD)

    def motion(self) -> Steps:
        """One by one, so that somebody who taps on need not wait for them."""
        page, person = self.page, self.person
        for figure in self.on_this_page[self._drawn :]:
            (x, y, width, height), rim = self.tile(self._drawn), 2 * page.unit
            area = x + rim, y + rim, width - 2 * rim, height - 2 * rim
            card = self.figures.card(figure)
            hidden = FULL if person.figures >> figure & 1 else OUTLINE
            draw_face(page, card, self.figures, area, hidden=hidden, shade=GHOST)
            if person.stars >> figure & 1:
                side = 5 * rim + page.unit
                page.canvas.rounded(x + width - side - rim, y + rim, side, side, rim, NIGHT)
                x, y = x + width - side // 2 - rim, y + rim + side // 2
                page.text("⭐", x, y, size=page.small, ink=GOLD)
            self._drawn += 1
            yield 0

    def details(self) -> str:
        person = self.person
        line = f"player={self.state.people.index(person) + 1} built={count_of(person.figures)}"
        line += f" of={size_of(self.figures)} stars={count_of(person.stars)}"
        return f"{line} page={self.at + 1 if self.at < self.pages else 'back'}"

    def build(self, figure: int) -> Route:
        """One that is in the album is now for its star."""
        for_star = bool((self.person.figures ^ self.person.stars) >> figure & 1)
        return go(PRACTICE, exercises=Exercises(self.figures, self.person, figure, for_star))

    def tab(self, number: int) -> Area:
        page, step = self.page, self.page.inner // (self.pages + 1)
        left = (page.width - step * (self.pages + 1) + page.unit) // 2
        return left + number * step, page.top, step - page.unit, TABS * page.unit

    def tile(self, place: int) -> Area:
        page, top = self.page, self.page.top + (TABS + 1) * self.page.unit
        width, height = page.width // ACROSS, (page.bottom - top) * ACROSS // A_PAGE
        return place % ACROSS * width, top + place // ACROSS * height, width, height

    def frame(self, place: int, colour: int) -> None:
        if 0 <= place < len(self.on_this_page):
            x, y, width, height = self.tile(place)
            rim, fill = 2 * self.page.unit, self.page.canvas.fill
            for along in 0, 1:
                fill(x, y + along * (height - rim), width, rim, colour)
                fill(x + along * (width - rim), y, rim, height, colour)
