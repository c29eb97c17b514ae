"""Writes a deck as its file's name says, and never destroys one that was typed."""

from itertools import count
from pathlib import Path

from makenbreak.cards.deck_file import MAGIC
from mnb.deck.format.model import Cards
from mnb.deck.format.writing import pack
from mnb.files import Problem, write_whole

PICTURE_SUFFIXES = (".pdf", ".png")
FOREIGN = (
    ".csv .doc .docx .gif .htm .html .jpeg .jpg .json .mpy .py .stl .svg .uf2 .xlsx .yaml .zip"
)
MADE_BY_US = (MAGIC, b"%PDF", b"\x89PNG")


def check_name(path: Path) -> None:
    if path.suffix.lower() in FOREIGN.split():
        fix = "End the name in .toml for a source, .bin for the box, or .pdf or .png for pictures."
        raise Problem(f"{path}: error: a deck can't be written as {path.suffix}. {fix}")


def save_deck(path: Path, deck: Cards, source: str, usual_suffix: str) -> int:
    """A name that says nothing gets the command's usual kind. Returns the size."""
    check_name(path)
    suffix = path.suffix.lower()
    suffix = suffix if suffix in (".bin", ".toml", *PICTURE_SUFFIXES) else usual_suffix
    if suffix in PICTURE_SUFFIXES:
        from mnb.deck.export.artwork import card_shapes
        from mnb.deck.export.sheets import contact_sheet, pdf

        faces = [card_shapes(card, deck.blocks, n) for n, card in enumerate(deck.cards, 1)]
        data = pdf(faces, "a4") if suffix == ".pdf" else contact_sheet(faces)
    else:
        data = pack(deck) if suffix == ".bin" else source.encode()
    replace(path, data)
    return len(data)


def replace(path: Path, data: bytes) -> None:
    old = path.read_bytes() if path.is_file() else b""
    if old and old != data and not old.startswith(MADE_BY_US):
        print(f"Kept the old {path} as {keep_backup(path, old)}.")
    write_whole(path, data)


def keep_backup(path: Path, old: bytes) -> Path:
    backups = (path.with_name(f"{path.name}.{number}.bak") for number in count(1))
    backup = next(b for b in backups if not b.exists() or b.read_bytes() == old)
    write_whole(backup, old)
    return backup
