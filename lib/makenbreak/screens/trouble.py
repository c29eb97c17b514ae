"""Says what is wrong in every way that the box has: screen, ring, buzzer and console."""

from __future__ import annotations

from makenbreak.drivers.ring_signals import blink
from makenbreak.lang import Words
from makenbreak.screens import Screen, report
from makenbreak.storage.settings import Notice
from makenbreak.ui.colours import RED
from makenbreak.ui.tunes import TROUBLE

# How a cause starts, and the ring's colour. The ring blinks its place in this list.
SIGNALS = (
    ("display", 0x0000FF),
    ("deck", 0xFF7000),
    ("setting", 0x9000FF),
    ("crash", 0xFF0000),
    ("save", 0x00C0C0),
    ("memory", 0xC0C000),
)


class Trouble(Screen):
    name = "error"
    tap_does = "do_go_on"
    passing = True
    notice: Notice

    def draw(self) -> None:
        signal = [self.notice.cause.startswith(start) for start, _ in SIGNALS].index(True)
        kind, colour = SIGNALS[signal]
        self.ring.show(blink(colour, signal + 1))
        self.sound.play(TROUBLE)
        page = self.page
        if page.canvas.panel:
            page.begin("⚠ " + self.words("trouble_" + kind), RED)
            self.page.paragraph(self.advice(self.words), page.top, page.bottom)

    def details(self) -> str:
        return "cause=" + self.notice.cause

    def shown(self) -> None:
        super().shown()
        report(self.advice(Words(self.parts.scratch)).replace("\n", " "))

    def advice(self, words: Words) -> str:
        advice = words(self.notice.advice, *self.notice.values)
        is_setting = self.notice.cause.startswith("setting")
        return advice + "\n" + words("fix_settings") if is_setting else advice
