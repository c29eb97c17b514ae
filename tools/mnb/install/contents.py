"""The files that belong on a drive."""

import ast
import re
import sys
import unicodedata
from collections.abc import Sequence
from importlib.metadata import distribution
from itertools import count
from pathlib import Path

import makenbreak
from mnb.files import SHIPPED, Files, Problem, decode, read_file
from mnb.install.bytecode import compiled
from mnb.install.fonts import PACKAGES, font_files

DECK = "deck/deck.bin"
SETTINGS = "settings.toml"
LICENCES = "lib/licences.txt"
# Each library's package, and the files of it that the firmware imports.
LIBRARIES = {
    "adafruit-circuitpython-neopixel": ["neopixel.py"],
    "adafruit-circuitpython-ticks": ["adafruit_ticks.py"],
    "adafruit-circuitpython-display-text": [
        "adafruit_display_text/__init__.py",
        "adafruit_display_text/bitmap_label.py",
    ],
}
PANEL_DRIVERS = {
    f"adafruit-circuitpython-{chip}": [f"adafruit_{chip}.py"]
    for chip in ("st7789", "st7735r", "ili9341")
}


def board_files() -> Files:
    return {f"boards/{f.name}": f.read_bytes() for f in sorted((SHIPPED / "boards").glob("*.py"))}


def board_named(board_id: str, files: Files) -> str | None:
    """The board file that has this id in its BOARD_IDS. None of them is run."""
    for name, source in sorted(files.items()):
        try:
            statements = ast.parse(source).body
        except (SyntaxError, ValueError):
            continue
        for statement in statements:
            nodes = list(ast.walk(statement))
            assigned = isinstance(statement, ast.Assign | ast.AnnAssign | ast.AugAssign)
            named = assigned and any(getattr(node, "id", "") == "BOARD_IDS" for node in nodes)
            if named and any(getattr(node, "value", "") == board_id for node in nodes):
                return Path(name).stem
    return None


def firmware_files() -> Files:
    """What is under lib/makenbreak, as source."""
    firmware = Path(makenbreak.__file__).parent
    paths = sorted([*firmware.rglob("*.py"), *firmware.glob("lang/*.txt")])
    names = [f"lib/makenbreak/{path.relative_to(firmware).as_posix()}" for path in paths]
    return {name: path.read_bytes() for name, path in zip(names, paths, strict=True)} | font_files()


def program_files(board: str | None, bytecode: bool = False) -> Files:
    """All but the decks and the settings. code.py comes last, so it never starts half a game."""
    files = board_files() | firmware_files()
    files[LICENCES] = b"# makenbreak\n\n" + (SHIPPED / "LICENSE").read_bytes()
    built_in = b"board.DISPLAY" in files.get(f"boards/{board}.py", b"")
    libraries: dict[str, list[str]] = (
        LIBRARIES | ({} if built_in else PANEL_DRIVERS) | {name: [] for name in PACKAGES}
    )
    for package, names in libraries.items():
        installed = distribution(package).files or []
        licence = next(file for file in installed if file.stem == "LICENSE")
        files[LICENCES] += f"\n# {package}\n\n".encode() + licence.read_binary()
        files |= {
            f"lib/{file}": file.read_binary() for file in installed if file.as_posix() in names
        }
    files["code.py"] = (SHIPPED / "code.py").read_bytes()
    return compiled(files) if bytecode else files


def shipped_decks() -> Files:
    return {f"deck/{f.name}": f.read_bytes() for f in sorted((SHIPPED / "deck").glob("*.bin"))}


def deck_bytes(deck: Path) -> bytes:
    from mnb.deck.loading import packed_bytes

    return packed_bytes(deck)


def given_decks(deck: Path | None, added: Sequence[Path]) -> Files:
    """Those of `--deck` and of `--add-deck`, in that order. An added one replaces none of ours."""
    decks = {DECK: deck_bytes(deck)} if deck else {}
    for path in added:
        plain = unicodedata.normalize("NFKD", path.stem).encode("ascii", "ignore").decode()
        stem = "-".join(re.findall(r"\w[\w-]*", plain))[:40] or "mine"
        taken = {name.lower() for name in (*shipped_decks(), *decks)}
        names = (f"deck/{stem}{f'-{copy}' if copy > 1 else ''}.bin" for copy in count(1))
        decks[next(name for name in names if name.lower() not in taken)] = deck_bytes(path)
    return decks


def as_utf8(settings: bytes) -> tuple[bytes, str]:
    """As the box can read them, and a note if they had to be converted."""
    text, note = ("", "") if settings.startswith(b"PK\3\4") else decode(settings)
    return text.encode() if note else settings, note


def given_settings(path: Path) -> bytes:
    try:
        settings, note = as_utf8(read_file(path))
    except UnicodeError as error:
        raise Problem(f"{path}: error: {error}") from None
    if note:
        print(f"{path}: note: {note}", file=sys.stderr)
    return settings


def owners_files(
    deck: Path | None = None, added: Sequence[Path] = (), settings: Path | None = None
) -> Files:
    """The decks, and what `--deck`, `--add-deck` and `--settings` put on a drive."""
    files = shipped_decks() | given_decks(deck, added)
    return files | ({SETTINGS: given_settings(settings)} if settings else {})
