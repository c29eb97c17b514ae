"""Finds the board's file, and opens the parts that it describes."""

from __future__ import annotations

import os
import traceback

import board
import displayio
import supervisor

from makenbreak.drivers.sound import Sound
from makenbreak.storage.settings import Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType

    from makenbreak.screens import Parts


def open_board_parts(parts: Parts) -> bool:
    """The ring, button, sound and panel. Only the panel may fail, if this returns True."""
    settings = parts.settings
    if not hasattr(board, "DISPLAY"):
        displayio.release_displays()  # one from boot.py or from the last run keeps its pins
    files = sorted(f[:-3] for f in os.listdir("boards") if f.endswith(".py") and f[0] not in "._")
    named = settings.board
    if named and named not in files:
        settings.refuse("MNB_BOARD", "must_be_one_of", ", ".join(files))
        named = ""
    detected = _detect(files)
    overridden = bool(named and detected and named != detected)
    if overridden and supervisor.runtime.run_reason == supervisor.RunReason.SUPERVISOR_RELOAD:
        settings.refuse("MNB_BOARD", "wrong_board")
        named, overridden = "", False
    settings.board = named or detected
    if not settings.board:
        _give_up(
            f"No file in boards/ lists the board {board.board_id}. To add it, copy the most "
            + "similar file there, put that id in its BOARD_IDS, and change the pins."
        )
        return False
    try:
        module = _load(settings.board)
        if hasattr(module, "use_settings"):
            _check_wiring(module, settings)
            module.use_settings(settings)
        parts.ring = module.open_ring(settings)
        parts.ring.switch_on(settings.ring_order)
        parts.button = module.open_button()
        parts.sound = Sound(module.open_buzzer(), getattr(module, "HAS_BUZZER", True))
        wanted_panel = settings.panel
        parts.panel = module.open_panel(settings)
        _name_ignored_settings(parts, module, wanted_panel)
    except MemoryError:
        raise
    except Exception as error:
        traceback.print_exception(error)
        if overridden:
            supervisor.reload()  # only a restart frees the pins that the wrong file has claimed
        if not hasattr(parts, "sound"):
            _give_up(
                f"boards/{settings.board}.py failed, as shown above. "
                "Check its pins, and MNB_PIN_... in settings.toml."
            )
            return False
        parts.panel_error = error
    return True


def _name_ignored_settings(parts: Parts, module: ModuleType, wanted_panel: object) -> None:
    settings, usual = parts.settings, Settings()
    own_panel = not (parts.panel and parts.panel.hertz)
    own_pins = not hasattr(module, "use_settings")
    for key, is_ignored in [("PIN_" + part, own_pins) for part in sorted(settings.pins)] + [
        ("BUTTON_PRESSED", own_pins and settings.pressed_high),
        ("PANEL", wanted_panel != usual.panel and (own_panel or wanted_panel != settings.panel)),
        ("OFFSET", own_panel and settings.offset is not None),
        ("SPI_MHZ", own_panel and settings.spi_mhz > 0),
        ("RING_PIXELS", settings.ring_pixels > 0 and not parts.ring.count),
    ]:
        if is_ignored:
            settings.refuse("MNB_" + key, "wrong_board")


def _check_wiring(module: ModuleType, settings: Settings) -> None:
    """Against the board file's own pins, which its owner may have changed."""
    if settings.pins:
        from makenbreak.storage.wiring_settings import NEEDED, check_wiring

        names = {getattr(board, name): name for name in dir(board) if _is_gp(name)}
        usual = {part: names.get(getattr(module, part, None), "") for part in NEEDED}
        check_wiring(settings, usual)


def _is_gp(name: str) -> bool:
    return name[:2] == "GP" and name[2:].isdigit()


def _detect(files: list[str]) -> str:
    """The file whose BOARD_IDS has this board; or else one that mentions it and fails to load."""
    broken = ""
    for name in files:
        with open(f"boards/{name}.py", "rb") as file:
            # Loading every file would be slow, and most would fail on another board's pins.
            if board.board_id.encode() not in file.read():
                continue
        try:
            ids = getattr(_load(name), "BOARD_IDS", ())
        except MemoryError:
            raise
        except Exception:
            broken = broken or name
            continue
        if board.board_id in ((ids,) if isinstance(ids, str) else ids):
            return name
    return broken


def _load(name: str) -> ModuleType:
    module: ModuleType = getattr(__import__("boards." + name), name)
    return module


def _give_up(advice: str) -> None:
    print("screen=error cause=board")
    print(advice)
