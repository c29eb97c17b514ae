"""The deck's file: every change is saved whole, can be undone, and overwrites nobody else's."""

import os
import re
from codecs import BOM_UTF8
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import NamedTuple

from mnb.deck.format.fields import parse_toml
from mnb.deck.format.model import Mistake
from mnb.deck.format.source import plain_lines
from mnb.deck.format.writing import source_text
from mnb.deck.loading import is_packed, unpack
from mnb.deck.saving import check_name, keep_backup
from mnb.editor.cards import head_of
from mnb.editor.text import DeckText, cut_up
from mnb.files import MAX_SIZE, Problem, Said, decode, read_file, shipped_deck, write_whole

MOST_STEPS = 1000  # that can be undone


def free_name(path: Path) -> Path:
    others = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(other for other in others if not other.exists()) if path.exists() else path


def source_for(path: Path) -> Path:
    """A packed deck is unpacked beside itself, once."""
    check_name(path)
    if not path.exists() and (ours := shipped_deck(path)):
        copy = Path(f"{path}.toml")
        if not copy.exists():
            write_whole(copy, source_text(unpack(ours, read_file(ours))).encode())
        return copy
    if not is_packed(path, data := read_file(path) if path.exists() else b""):
        return path
    if not path.exists():
        return path.with_suffix(".toml")
    heading = f"# Unpacked from the deck {sha256(data).hexdigest()[:16]}\n"
    for beside in sorted(path.parent.glob("*.toml")):
        with beside.open("rb") as file:
            if file.read(len(heading)).rstrip() == heading.encode().rstrip():
                return beside
    source = free_name(path.with_suffix(".toml"))
    write_whole(source, (heading + "\n" + source_text(unpack(path, data))).encode())
    return source


def decks_in(folder: Path) -> list[Path]:
    """The latest first."""
    found = []
    for path in folder.glob("*.toml"):
        with suppress(Problem, UnicodeError):
            if re.search(r"(?im)^[ \t\[]*(cards?|blocks|title)\b", decode(read_file(path))[0]):
                found.append(path)
    return sorted(found, key=lambda path: -path.stat().st_mtime)


class Version(NamedTuple):
    text: DeckText
    exact: bytes | None = None  # the bytes that it was read from


@dataclass
class History:
    """One page's steps. They hold only while nobody else has changed the file."""

    first: int  # the revision that they began from
    last: int  # and the one that they led to
    earlier: list[Version] = field(default_factory=list)
    undone: list[Version] = field(default_factory=list)
    typing: str = ""


class DeckFile:
    """Reading and saving raise a Problem, and then leave the file and this as they were."""

    def __init__(self, path: Path) -> None:
        self.path, self.revision, self.note = path, 1, ""
        self.seen = {self.revision: Version(DeckText(), b"")}  # what pages may still be showing
        self.copies: list[Path] = []  # made since the page was last told
        self._data, self._is_read = b"", False
        self._histories: dict[str, History] = {}
        self._from_outside: set[bytes] = set()  # lines that came while the editor ran

    @property
    def text(self) -> DeckText:
        return self.seen[self.revision].text

    def read(self) -> None:
        """Takes up any change from outside."""
        if (data := self._on_disk()) != self._data:
            try:
                typed, note = decode(data)
                parse_toml(typed := plain_lines(typed))
                head_of(text := cut_up(typed))
            except (Mistake, UnicodeError) as error:
                said = Said("in_file", "{}: error: {}", self.path, error.args[0])
                raise Problem(said) from None
            if self._is_read:
                self._from_outside |= set(data.splitlines()) - set(self._data.splitlines())
            self._become(Version(text.with_ids_of(self.text), data), data)
            self.note = note
        self._is_read = True

    def history(self, page: str) -> History:
        history = self._histories.get(page)
        if not history or history.last != self.revision:
            history = self._histories[page] = History(self.revision, self.revision)
        return history

    def is_as_seen(self, page: str, revision: int) -> bool:
        """Whether only this page has changed it since that revision."""
        return (
            self.history(page).first <= revision <= self.revision and self._on_disk() == self._data
        )

    def change(self, page: str, text: DeckText, typing: str = "") -> None:
        if text != self.text:
            history, before = self.history(page), self.seen[self.revision]
            self._save(Version(text))
            if not typing or typing != history.typing:
                history.earlier = [*history.earlier, before][-MOST_STEPS:]
            history.last, history.undone, history.typing = self.revision, [], typing

    def step(self, page: str, back: bool) -> None:
        history, before = self.history(page), self.seen[self.revision]
        source, other = (history.earlier, history.undone)[:: 1 if back else -1]
        if source:
            self._save(source[-1])
            source.pop()
            other.append(before)
            history.last, history.typing = self.revision, ""

    def overrule(self, text: DeckText) -> None:
        """Saves this in place of what somebody else wrote, which is kept as a copy."""
        self._save(Version(text), with_copy=True)

    def set_aside(self, text: DeckText) -> None:
        self.copies.append(keep_backup(self.path, str(text).encode()))

    def refuse_read_only(self) -> None:
        """Replacing the file would get round its own permission."""
        if self.path.exists() and not (
            self.path.stat().st_mode & 0o222 and os.access(self.path, os.W_OK)
        ):
            text = "{}: error: it is read-only, so nothing can be saved. "
            text += "Allow writing to it, or edit a copy."
            raise Problem(Said("read_only", text, self.path))

    def _on_disk(self) -> bytes:
        return read_file(self.path) if self.path.exists() else b""

    def _encoded(self, text: DeckText) -> bytes:
        lines = str(text).replace("\n", "\r\n") if b"\r\n" in self._data else str(text)
        return BOM_UTF8 * self._data.startswith(BOM_UTF8) + lines.encode()

    def _save(self, version: Version, with_copy: bool = False) -> None:
        self.refuse_read_only()
        data = self._encoded(version.text) if version.exact is None else version.exact
        if len(data) > MAX_SIZE:
            text = "{}: error: it would pass the limit of 2 MB. Remove some cards."
            raise Problem(Said("past_limit", text, self.path))
        old, exact = self._on_disk(), self.seen[self.revision].exact
        loses_form = exact and exact.rstrip() != self._encoded(self.text).rstrip()
        lost_lines = self._from_outside and self._from_outside - set(data.splitlines())
        if old and (with_copy or loses_form or lost_lines or old != self._data):
            self.copies.append(keep_backup(self.path, old))
            self._from_outside.clear()
        write_whole(self.path, data)
        self._become(version, data)
        self.note = ""

    def _become(self, version: Version, data: bytes) -> None:
        self.revision, self._data = self.revision + 1, data
        self.seen[self.revision] = version
        self.seen.pop(self.revision - MOST_STEPS, None)
