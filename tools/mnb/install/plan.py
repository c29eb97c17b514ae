"""Works out an installation that loses nothing, before any of it is written."""

import hashlib
import io
import re
from argparse import Namespace
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from makenbreak.cards.deck import Deck, DeckError
from mnb.deck.loading import TROUBLES
from mnb.files import Files, decode
from mnb.install.contents import DECK, SETTINGS, deck_bytes, shipped_decks

# What the last installation wrote, to tell our old files from the owner's.
MANIFEST = "lib/makenbreak/installed.txt"
BACKUPS = "backup"
RUNS_BEFORE_OURS = "code.txt"
SETTINGS_TEMPLATE = """\
# Settings for makenbreak, all optional. Take the # from a line to use it.
# MNB_PLAYERS = "Ana,Ben"
# MNB_LANGUAGE = "de"
# MNB_SECONDS = "30,40,50"
# MNB_BRIGHTNESS = 60
"""


@dataclass
class Plan:
    writes: Files = field(default_factory=dict)  # in order, backups first
    removals: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def with_board(settings: bytes, board: str | None) -> bytes:
    """The settings with MNB_BOARD set, and all else as it was."""
    if not board:
        return settings
    text, encoding = decode(settings)
    mark, text = ("\ufeff", text[1:]) if text.startswith("\ufeff") else ("", text)
    old = r"""(?im)^([ \t]*["']?MNB_BOARD["']?[ \t]*=[ \t]*)[^#\r\n]*?(?=[ \t]*(#|\r|$))"""
    text, replaced = re.subn(old, rf'\1"{board}"', text)
    if not replaced:  # at the top, as a key after a [table] would belong to that
        text = f'MNB_BOARD = "{board}"' + ("\r\n" if "\r\n" in text else "\n") + text
    return (mark + text).encode(encoding)


class Planner:
    def __init__(self, drive: Path | None) -> None:
        """With no drive, it plans for an empty one."""
        self._drive = drive
        self._plan = Plan()
        lines = (self._read(MANIFEST) or b"").decode(errors="replace").splitlines()
        self._installed = {line[17:]: line[:16] for line in lines}

    def plan(self, program: Files, options: Namespace) -> Plan:
        ours, board = shipped_decks() | program, options.board
        wanted = ours | self._given_decks(options)
        for name in [name for name in ours if name.startswith("deck/")]:
            if wanted[name] != ours[name]:
                del ours[name]  # it is the owner's from now on
            elif not (options.deck and name == DECK) and self._keeps_deck(name, ours[name]):
                del ours[name], wanted[name]
        self._keep_rewired_boards(wanted)
        for name, data in wanted.items():
            if self._owned(name, data):
                self._back_up(name)
        self._clear_away(set(ours))
        settings = self._read(SETTINGS)
        settings = with_board(SETTINGS_TEMPLATE.encode() if settings is None else settings, board)
        manifest = "".join(f"{digest(data)} {name}\n" for name, data in ours.items()).encode()
        for name, data in ({SETTINGS: settings} | wanted | {MANIFEST: manifest}).items():
            if self._read(name) != data:
                self._plan.writes[name] = data
        return self._plan

    def _read(self, name: str) -> bytes | None:
        if self._drive and (self._drive / name).is_file():
            return (self._drive / name).read_bytes()
        return None

    def _owned(self, name: str, ours: bytes = b"") -> bool:
        """Whether the file is there, and is the owner's work."""
        data = self._read(name)
        return data is not None and data != ours and digest(data) != self._installed.get(name)

    def _given_decks(self, options: Namespace) -> Files:
        decks = {DECK: deck_bytes(options.deck)} if options.deck else {}
        for path in options.add_deck:
            stem = "-".join(re.findall(r"\w[\w-]*", path.stem))[:40] or "mine"
            taken = {name.lower() for name in (*shipped_decks(), *decks)}
            names = (f"deck/{stem}{f'-{copy}' if copy > 1 else ''}.bin" for copy in count(1))
            name = next(name for name in names if name.lower() not in taken)
            decks[name] = deck_bytes(path)
            self._plan.notes.append(f"{path} is {name}. Choose it on the box, under Cards.")
        return decks

    def _keeps_deck(self, name: str, ours: bytes) -> bool:
        if not self._owned(name, ours):
            return False
        try:
            Deck(io.BytesIO(self._read(name) or b""))
        except DeckError as error:
            trouble = TROUBLES[error.args[0]].partition(". ")[0]
            self._plan.notes.append(f"{name} {trouble}, so ours replaces it.")
            return False
        self._plan.notes.append(f"Kept your {name}.")
        return True

    def _keep_rewired_boards(self, wanted: Files) -> None:
        """An edited board file stays as long as ours has not changed since."""
        for name in [name for name in wanted if name.startswith("boards/")]:
            if self._owned(name, wanted[name]) and self._installed.get(name) == digest(
                wanted[name]
            ):
                del wanted[name]
                self._plan.notes.append(f"Kept your {name}.")

    def _clear_away(self, kept: set[str]) -> None:
        for name in sorted(set(self._installed) - kept):
            inside = re.fullmatch(r"(lib|boards)(/\w[\w.-]*)+", name)
            if inside and self._read(name) is not None and not self._owned(name):
                self._plan.removals.append(name)
        if self._read(RUNS_BEFORE_OURS) is not None:
            self._back_up(RUNS_BEFORE_OURS)
            self._plan.removals.append(RUNS_BEFORE_OURS)

    def _back_up(self, name: str) -> None:
        data, path = self._read(name) or b"", Path(BACKUPS, name)
        for copy in count(1):
            backup = path.with_stem(f"{path.stem}-{copy}" if copy > 1 else path.stem).as_posix()
            if self._read(backup) in (None, data):
                self._plan.writes[backup] = data
                self._plan.notes.append(f"Your {name} is now {backup}.")
                return
