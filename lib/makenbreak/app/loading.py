"""When code is loaded and let go. Compiling takes time, and what is compiled takes heap.

Where the heap is short, the menus and the screens between turns take turns in it.
"""

import gc
import sys

ROOMY = 40_000  # bytes free

# Each after those that it imports, so that only one is compiled at a time.
IN_TURN = "ui.pictures ui.faces ui.standings screens.timed screens.build"
BETWEEN_TURNS = "screens.ending screens.result ui.die screens.ready screens.roll screens.before_turn screens.bonus"
MENUS = (
    "screens.menu screens.gallery screens.confirm screens.home_menu screens.setup screens.booklet "
    "screens.help screens.hardware_test screens.game_menu screens.pause screens.corrections"
)


def game_is_loaded() -> bool:
    return "makenbreak.screens.bonus" in sys.modules  # the last to load


def load_for_game() -> None:
    """Loads one more of the game's modules, if any is left."""
    if not game_is_loaded():
        _make_room(MENUS)
        names = ["makenbreak." + name for name in (IN_TURN + " " + BETWEEN_TURNS).split()]
        __import__([name for name in names if name not in sys.modules][0])


def load_for_menus() -> None:
    _make_room(BETWEEN_TURNS)
    __import__("makenbreak.screens.menu")  # the longest, while there is most room to compile it


def forget(name: str) -> None:
    package, _, module = ("makenbreak." + name).rpartition(".")
    if sys.modules.pop("makenbreak." + name, None):
        delattr(sys.modules[package], module)


def _make_room(names: str) -> None:
    gc.collect()
    if gc.mem_free() < ROOMY:  # type: ignore[attr-defined]
        for name in names.split():
            forget(name)
        gc.collect()
