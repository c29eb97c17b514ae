"""The files that belong on a drive."""

from importlib.metadata import distribution
from pathlib import Path

import makenbreak
from mnb.files import SHIPPED, SHIPPED_DECK, read_file

Files = dict[str, bytes]  # by path on the drive

DECK = "deck/deck.bin"
SETTINGS = "settings.toml"
# Each library's package, and the one file of it that the firmware imports.
LIBRARIES = {
    "adafruit-circuitpython-neopixel": "neopixel.py",
    "adafruit-circuitpython-ticks": "adafruit_ticks.py",
}
PANEL_DRIVER = {"adafruit-circuitpython-st7789": "adafruit_st7789.py"}


def board_files() -> Files:
    return {f"boards/{f.name}": f.read_bytes() for f in sorted((SHIPPED / "boards").glob("*.py"))}


def board_named(board_id: str) -> str | None:
    files = board_files()
    return next((Path(n).stem for n in files if f'"{board_id}"'.encode() in files[n]), None)


def program_files(board: str | None) -> Files:
    """All but the deck and the settings. code.py comes last, so it never starts half a game."""
    firmware = Path(makenbreak.__file__).parent
    files = board_files()
    for path in sorted(firmware.rglob("*.py")):
        files[f"lib/makenbreak/{path.relative_to(firmware).as_posix()}"] = path.read_bytes()
    files["lib/licences/makenbreak.txt"] = (SHIPPED / "LICENSE").read_bytes()
    built_in = board is not None and b"board.DISPLAY" in files[f"boards/{board}.py"]
    for package, name in (LIBRARIES if built_in else LIBRARIES | PANEL_DRIVER).items():
        installed = distribution(package).files or []
        licence = next(file for file in installed if file.name == "LICENSE")
        module = next(file for file in installed if file.as_posix() == name)
        files[f"lib/{name}"] = module.read_binary()
        files[f"lib/licences/{package}.txt"] = licence.read_binary()
    return files | {"code.py": (SHIPPED / "code.py").read_bytes()}


def deck_bytes(deck: Path | None) -> bytes:
    from mnb.deck.loading import packed_bytes

    return packed_bytes(deck) if deck else read_file(SHIPPED_DECK)


def owners_files(deck: Path | None, settings: Path | None) -> Files:
    """What `--deck` and `--settings` put on a simulated or emulated drive."""
    return {DECK: deck_bytes(deck)} | ({SETTINGS: read_file(settings)} if settings else {})
