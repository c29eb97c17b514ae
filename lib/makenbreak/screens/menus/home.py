"""The home screen's menu, and the choices that are about the box itself."""

from __future__ import annotations

from makenbreak.drivers.ring import spin
from makenbreak.lang import Words, languages
from makenbreak.screens import GAME, HOME
from makenbreak.screens.menu import Choice, Menu, new_game_item, sound_item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.screens.menu import Item

BRIGHTNESSES = (0, 15, 30, 60, 100)


class HomeMenu(Menu):
    title = "menu"

    def items(self) -> list[Item]:
        memory = self.memory
        items = [self.entry("players_&_variants", "👥", ("setup.table.Table",))]
        if memory.game and not memory.playing:
            items.append(self.entry("last_game", "🏆", GAME))
        # The same in every language, for someone who cannot read this one.
        codes = " ".join(languages()[:5]).upper()
        light = self.words("brightness", memory.brightness)
        return items + [
            new_game_item(self),
            self.entry("how_to_play", "?", ("help.demo.Demo",)),
            ("language", "🌐", codes, ("menus.home.Language",)),
            sound_item(self),
            (f"brightness_{memory.brightness}", "☀", light, ("menus.home.Brightness",)),
            self.entry("hardware_test", "🔧", ("help.hardware_test.HardwareTest",)),
            self.entry("back", "←", HOME),
        ]


class Language(Choice):
    title = "language"
    needs = ("scratch",)
    scratch: bytearray

    def open(self) -> None:
        self.at = languages().index(self.words.language)

    def options(self) -> list[tuple[str, str, str]]:
        return [(code, "🌐", Words(self.scratch, code)("own_name")) for code in languages()]

    def choose(self, index: int) -> None:
        self.memory.language = languages()[index]


class Brightness(Choice):
    title = "lights"

    def open(self) -> None:
        self.at = len([level for level in BRIGHTNESSES if level < self.memory.brightness])

    def options(self) -> list[tuple[str, str, str]]:
        return [(f"{level}_percent", "☀", f"{level} %") for level in BRIGHTNESSES]

    def shown(self) -> None:
        self.ring.set_brightness((BRIGHTNESSES + (self.memory.brightness,))[self.at])
        self.ring.show(spin)
        super().shown()

    def choose(self, index: int) -> None:
        self.memory.brightness = BRIGHTNESSES[index]
