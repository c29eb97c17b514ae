"""The deck's file: every change is saved whole, can be undone, and overwrites nobody else's."""

import os
from codecs import BOM_UTF8
from hashlib import sha256
from itertools import count
from pathlib import Path

from mnb.deck.format.fields import parse_toml
from mnb.deck.format.model import Mistake
from mnb.deck.format.source import plain_lines
from mnb.deck.format.writing import source_text
from mnb.deck.loading import is_packed, unpack
from mnb.deck.saving import check_name, keep_backup
from mnb.editor.cards import head_of
from mnb.editor.text import DeckText, cut_up
from mnb.files import MAX_SIZE, Problem, decode, read_file, write_whole

MOST_STEPS = 1000  # that can be undone


class Conflict(Exception):
    """The file is no longer as the page last saw it."""


def revision_of(data: bytes) -> str:
    return sha256(data).hexdigest()[:16]


def free_name(path: Path) -> Path:
    others = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(other for other in others if not other.exists()) if path.exists() else path


def source_for(path: Path) -> Path:
    """A packed deck is unpacked beside itself, once."""
    check_name(path)
    if not is_packed(path, data := read_file(path) if path.exists() else b""):
        return path
    if not path.exists():
        return path.with_suffix(".toml")
    heading = f"# Unpacked from the deck {revision_of(data)}\n"
    for beside in sorted(path.parent.glob("*.toml")):
        with beside.open("rb") as file:
            if file.read(len(heading)).rstrip() == heading.encode().rstrip():
                return beside
    source = free_name(path.with_suffix(".toml"))
    write_whole(source, (heading + "\n" + source_text(unpack(path, data))).encode())
    return source


class DeckFile:
    """Reading and saving raise a Problem, and then leave the file and this as they were."""

    def __init__(self, path: Path) -> None:
        self.path, self.text = path, DeckText()
        self.revision = revision_of(b"")
        self.seen = {self.revision: self.text}  # what pages may still be showing
        self.undone: list[DeckText] = []
        self.earlier: list[DeckText] = []
        self._is_read = False

    def read(self) -> None:
        """Takes up a change from outside, as a step that can be undone."""
        data = self._on_disk()
        if revision_of(data) != self.revision:
            try:
                text = plain_lines(decode(data)[0])
                parse_toml(text)
                head_of(deck := cut_up(text))
            except (Mistake, UnicodeError) as error:
                raise Problem(f"{self.path}: error: {error}") from None
            self.earlier += [self.text] * self._is_read
            self._become(deck, data)
        self._is_read = True

    def is_current(self, revision: str) -> bool:
        return revision == self.revision == revision_of(self._on_disk())

    def change(self, text: DeckText) -> None:
        if text != self.text or not self.is_current(self.revision):
            before = self.text
            self._save(text)
            self.earlier, self.undone = [*self.earlier, before][-MOST_STEPS:], []

    def step(self, back: bool) -> None:
        source, other = (self.earlier, self.undone) if back else (self.undone, self.earlier)
        if source:
            before = self.text
            self._save(source[-1])
            source.pop()
            other.append(before)

    def refuse_read_only(self) -> None:
        """Replacing the file would get round its own permission."""
        if self.path.exists() and not (
            self.path.stat().st_mode & 0o222 and os.access(self.path, os.W_OK)
        ):
            fix = "Allow writing to it, or edit a copy."
            raise Problem(f"{self.path}: error: it is read-only, so nothing can be saved. {fix}")

    def _on_disk(self) -> bytes:
        return read_file(self.path) if self.path.exists() else b""

    def _save(self, text: DeckText) -> None:
        self.refuse_read_only()
        old = self._on_disk()
        lines = str(text).replace("\n", "\r\n") if b"\r\n" in old else str(text)
        data = BOM_UTF8 * old.startswith(BOM_UTF8) + lines.encode()
        if len(data) > MAX_SIZE:
            raise Problem(
                f"{self.path}: error: it would pass the limit of 2 MB. Remove some cards."
            )
        is_utf8 = old.decode(errors="replace").encode() == old and b"\0" not in old
        if old and (revision_of(old) != self.revision or not is_utf8):
            keep_backup(self.path)
        write_whole(self.path, data)
        self._become(text, data)

    def _become(self, text: DeckText, data: bytes) -> None:
        self.text, self.revision = text, revision_of(data)
        self.seen.pop(self.revision, None)
        self.seen = dict([*self.seen.items(), (self.revision, text)][-MOST_STEPS:])
