"""Something new in an album."""

from __future__ import annotations

from makenbreak.cards.deck import in_language
from makenbreak.drivers.ring import chase
from makenbreak.game.album import A_PAGE, has_page_of
from makenbreak.game.exercises import Exercises
from makenbreak.screens import DOUBLE_TAP_MS
from makenbreak.screens.album_page import AlbumPage
from makenbreak.screens.routes import PRACTICE, PRACTICE_MENU, go
from makenbreak.ui.colours import GOLD, PLAYER_COLOURS
from makenbreak.ui.tunes import CHIME, FANFARE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.cards.deck import Deck
    from makenbreak.screens.routes import Route
    from makenbreak.ui.motion import Steps

BLINK_MS = 170


class Sticker(AlbumPage):
    """The page on which a figure has just got its colours or its star."""

    tap_does, hold_does = "do_go_on", "do_menu"
    deaf_ms = DOUBLE_TAP_MS
    is_milestone = True

    def open(self, figures: Deck, figure: int, exercises: Exercises) -> None:
        self.person, self.figures, self.exercises = exercises.person, figures, exercises
        self.at, self.place = divmod(figure, A_PAGE)
        self.figure, had = figure, exercises.before[3] if exercises.before else 0
        self._fills_page = has_page_of(self.person, figure) and not had >> figure & 1

    def heading(self) -> str:
        if self._fills_page:
            return "🏆 " + self.words("page_is_full", self.at + 1)
        name = in_language(self.figures.card(self.figure).name, self.words.language)
        return f"{'⭐' if self.person.stars >> self.figure & 1 else self.words('new')} {name}"

    def draw(self) -> None:
        super().draw()
        self.sound.play(FANFARE if self._fills_page else CHIME)
        self.ring.show(chase(PLAYER_COLOURS[self.person.colour]))

    def encore(self) -> Steps:
        """A light runs round a full page, or else blinks round the new figure."""
        for step in range(A_PAGE + 1):
            for place in range(A_PAGE) if self._fills_page else (self.place,):
                self.frame(place, GOLD if step == A_PAGE else PLAYER_COLOURS[(step + place) % 8])
            yield BLINK_MS

    def details(self) -> str:
        return f"{super().details()} new={self.figure + 1}"

    def tap(self) -> Route:
        return go(PRACTICE, exercises=self.exercises)

    def hold(self) -> Route:
        return go(PRACTICE_MENU, exercises=self.exercises)
