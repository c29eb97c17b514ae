"""Says what is wrong in every way that the box has: screen, ring, buzzer and console."""

from __future__ import annotations

import microcontroller
import supervisor

from makenbreak.cards.deck import DeckError
from makenbreak.drivers.ring_signals import blink
from makenbreak.drivers.sound import TROUBLE
from makenbreak.lang import Words
from makenbreak.screens import Screen, report
from makenbreak.screens.routes import AGAIN, DECKS, RESTART, back, go, restart
from makenbreak.storage.settings import Notice
from makenbreak.storage.shelf import deck_names, open_deck
from makenbreak.ui.colours import RED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.game.people import Person
    from makenbreak.screens.routes import Route

# How a cause starts, and the ring's colour. The ring blinks its place in this list.
SIGNALS = (
    ("display", 0x0000FF),
    ("deck", 0xFF7000),
    ("setting", 0x9000FF),
    ("crash", 0xFF0000),
    ("save", 0x00C0C0),
)


class Trouble(Screen):
    name = "error"
    tap_does = "do_go_on"
    passing = True
    may_reload = True  # so that fixing the file restarts the box
    notice: Notice

    def draw(self) -> None:
        signal = [self.notice.cause.startswith(start) for start, _ in SIGNALS].index(True)
        kind, colour = SIGNALS[signal]
        self.ring.show(blink(colour, signal + 1))
        self.sound.play(TROUBLE)
        page = self.page
        if page.canvas.panel:
            page.begin("⚠ " + self.words("trouble_" + kind), RED)
            page.paragraph(self._advice(self.words), page.top, page.bottom)

    def details(self) -> str:
        return "cause=" + self.notice.cause

    def shown(self) -> None:
        super().shown()
        report(self._advice(Words(self.parts.scratch)).replace("\n", " "))

    def _advice(self, words: Words) -> str:
        advice = words(self.notice.advice, *self.notice.values)
        is_setting = self.notice.cause.startswith("setting")
        return advice + "\n" + words("fix_settings") if is_setting else advice


class Notices(Trouble):
    """Shows each notice in turn, and `then` takes that route, or with none resets the board."""

    def open(self, notices: list[Notice], then: Route | None) -> None:
        self._notices, self._then, self.notice = notices, then, notices[0]
        if self.notice.cause == "crash":
            self.tap_does, self.hold_does = "do_resume", "do_home"
            self.deaf_ms = 500  # the press that met the crash may have a twin
        elif then and then.to == RESTART:
            self.tap_does = "do_retry"

    def tap(self) -> Route | None:
        if self.notice.cause == "display":
            supervisor.reload()
        if not self._then:
            microcontroller.reset()
        self.at += 1
        if self.at == len(self._notices):
            return self._then
        self.notice = self._notices[self.at]
        return AGAIN

    def hold(self) -> Route | None:
        return restart() if self.notice.cause == "crash" and self._then else self.tap()


class NoCards(Trouble):
    """The deck has nothing for somebody. Before a game, it offers one that has."""

    def open(self, person: Person, before_game: bool = False) -> None:
        self._offered = self._suitable_deck() if before_game else ""
        advice = "deck_offered" if self._offered else "deck_empty"
        self.notice = Notice("deck_empty", advice, self.page.name_of(person))
        self.hold_does = "do_back" if self._offered else ""

    def tap(self) -> Route:
        return go(DECKS, offered=self._offered) if self._offered else back()

    def hold(self) -> Route:
        return back()

    def _suitable_deck(self) -> str:
        """If there is one, for the blocks that are on the table."""
        names, chosen = [], self.state.next_deck()[1]
        for name in deck_names():
            self.page.canvas.pulse()
            try:
                deck = open_deck(name)
            except DeckError:
                continue
            if not self.state.setup.left_out_by(deck):
                if deck.has_blocks_of(chosen):
                    return name
                names.append(name)
        return names[0] if names else ""
