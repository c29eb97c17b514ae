"""Works out an installation that loses nothing, before any of it is written."""

import io
import os
import re
from codecs import BOM_UTF8
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from makenbreak.cards.deck import DeckError
from makenbreak.cards.deck_file import read_deck
from makenbreak.storage.settings_file import FILES as SETTINGS_FILES
from makenbreak.storage.spare import FILE as SPARE
from mnb.deck.loading import TROUBLES
from mnb.files import Files
from mnb.install.contents import LICENCES, SETTINGS, as_utf8, shipped_decks, spare_files
from mnb.install.decks import Given, Shelf, digest, is_a_deck
from mnb.install.fonts import FOLDER

# What the last installation wrote, to tell our old files from the owner's.
MANIFEST = "lib/makenbreak/installed.txt"
ORIGINS = "lib/makenbreak/origins.txt"  # of the owner's decks, to know a new edition of one
BACKUPS = "backup"
RUNS_BEFORE_OURS = "code.txt"
RELEASED = Path(__file__).with_name("released.txt")
SETTINGS_TEMPLATE = """\
# Settings for makenbreak, all optional. Take the # from a line to use it.
# MNB_PLAYERS = "Ana,Ben"
# MNB_LANGUAGE = "de"
# MNB_SECONDS = "30,40,50"
# MNB_BRIGHTNESS = 60
"""


@dataclass
class Plan:
    """In the order in which it is done. A move takes no room, and a removal makes some."""

    exports: dict[str, Path] = field(default_factory=dict)  # these go to the computer
    moves: dict[str, str] = field(default_factory=dict)
    removals: list[str] = field(default_factory=list)
    writes: Files = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def takes_away(self, name: str) -> bool:
        return name in self.moves or name in self.exports


def with_board(settings: bytes, board: str | None) -> bytes:
    """The settings with MNB_BOARD set, and all else as it was."""
    if not board:
        return settings
    text = settings.removeprefix(BOM_UTF8)
    old = rb"""(?im)^([ \t]*["']?MNB_BOARD["']?[ \t]*=[ \t]*)[^#\r\n]*?(?=[ \t]*(#|\r|$))"""
    text, replaced = re.subn(old, rf'\1"{board}"'.encode(), text)
    if not replaced:  # at the top, as a key after a [table] would belong to that
        text = f'MNB_BOARD = "{board}"'.encode() + (b"\r\n" if b"\r\n" in text else b"\n") + text
    return BOM_UTF8 * settings.startswith(BOM_UTF8) + text


class Planner:
    def __init__(self, drive: Path | None, backups_go_to: Path | None = None) -> None:
        """With no drive, it plans for an empty one. Backups can go to a place on the computer."""
        self._drive, self._backups_go_to = drive, backups_go_to
        self._plan = Plan()
        self._export_backups()
        lines = (self._read(MANIFEST) or b"").decode(errors="replace").splitlines()
        lines += RELEASED.read_text().splitlines()[1:]  # a copy made by hand has no manifest
        self._ours = {(line[17:], line[:16]) for line in lines}

    def plan(
        self, program: Files, decks: list[Given], given_settings: bytes | None, board: str | None
    ) -> Plan:
        """The `decks` and the settings are those that the command names."""
        ours, given = shipped_decks() | program, self._shelved(decks)
        wanted = ours | given
        for name in [name for name in ours if name.startswith("deck/")]:
            if wanted[name] != ours[name]:
                del ours[name]  # it is the owner's from now on
            elif name not in given and self._keeps_deck(name, ours[name]):
                del ours[name], wanted[name]
        self._keep_rewired_boards(wanted)
        for name, data in wanted.items():
            is_lost = self._owned(name, data) and self._read(name) not in given.values()
            if is_lost and name != ORIGINS or self._drive and (self._drive / name).is_dir():
                self._back_up(name)
        self._clear_away(set(ours) | set(wanted))
        settings = self._settings(given_settings, board)
        manifest = "".join(f"{digest(data)} {name}\n" for name, data in ours.items()).encode()
        self._make_spare()
        for name, data in (settings | wanted | {MANIFEST: manifest}).items():
            if self._read(name) != data or self._plan.takes_away(name):
                self._plan.writes[name] = data
                # These are too large to lie beside their old selves, and no game needs them.
                if (
                    name.startswith((FOLDER, LICENCES))
                    and self._read(name)
                    and not self._plan.takes_away(name)
                ):
                    self._plan.removals.append(name)
        return self._plan

    def _shelved(self, decks: list[Given]) -> Files:
        """What must be written so that the box has these decks, and the family's others too."""
        paths = sorted(self._drive.glob("deck/[!.]*.bin")) if self._drive and decks else []
        on_drive = {f"deck/{path.name}": self._read(f"deck/{path.name}") or b"" for path in paths}
        shipped = shipped_decks()
        owners = {
            name: data
            for name, data in on_drive.items()
            if self._owned(name, shipped.get(name, b"")) and is_a_deck(data)
        }
        lines = (self._read(ORIGINS) or b"").decode(errors="replace").splitlines()
        shelf = Shelf(owners, {line[17:]: line[:16] for line in lines})
        for deck in decks:
            shelf.put(deck)
        for name in owners.keys() - shelf.decks.keys():  # an earlier edition of the new default
            self._back_up(name)
        self._plan.notes += shelf.notes
        known = [f"{shelf.origins[n]} {n}\n" for n in shelf.decks if shelf.origins.get(n)]
        return shelf.decks | ({ORIGINS: "".join(sorted(known)).encode()} if decks else {})

    def _make_spare(self) -> None:
        """An update keeps the file, as it holds the family."""
        files = spare_files()
        if any(len(self._read(name) or b"") != len(data) for name, data in files.items()):
            kept = self._read(SPARE) or b""
            self._plan.writes |= files | ({SPARE: kept} if len(kept) == len(files[SPARE]) else {})

    def _read(self, name: str) -> bytes | None:
        if self._drive and (self._drive / name).is_file():
            return (self._drive / name).read_bytes()
        return None

    def _owned(self, name: str, ours: bytes = b"") -> bool:
        """Whether the file is there, and is the owner's work. A broken copy is a part of ours."""
        data = self._read(name)
        return (
            data is not None
            and not ours.startswith(data)
            and (name, digest(data)) not in self._ours
        )

    def _settings(self, given: bytes | None, board: str | None) -> Files:
        """Those on the drive are converted to UTF-8, which is all that the box reads."""
        files = {SETTINGS: SETTINGS_TEMPLATE.encode()}
        for name in SETTINGS_FILES:
            if (old := self._read(name)) is None:
                continue
            if name == SETTINGS and given is not None:
                if old not in (with_board(given, board), files[SETTINGS]):
                    self._back_up(name)
                continue
            try:
                files[name], note = as_utf8(old)
            except UnicodeError as error:
                files[name], note = old, str(error)
            if note:
                self._plan.notes.append(f"{name}: note: {note}")
            if files[name] != old:
                self._back_up(name)
        return files | {SETTINGS: with_board(files[SETTINGS] if given is None else given, board)}

    def _keeps_deck(self, name: str, ours: bytes) -> bool:
        if not self._owned(name, ours):
            if self._read(name) not in (None, ours) and ours.startswith(self._read(name) or b""):
                self._plan.notes.append(f"{name} is cut short, so ours replaces it.")
            return False
        try:
            read_deck(io.BytesIO(self._read(name) or b""))
        except DeckError as error:
            trouble = TROUBLES[error.args[0]].partition(". ")[0]
            self._plan.notes.append(f"{name} {trouble}, so ours replaces it.")
            return False
        self._plan.notes.append(f"Kept your {name}.")
        return True

    def _keep_rewired_boards(self, wanted: Files) -> None:
        """A board file of any release keeps working, so an edited one can stay."""
        for name in [name for name in wanted if name.startswith("boards/")]:
            if self._owned(name, wanted[name]):
                del wanted[name]
                self._plan.notes.append(
                    f"Kept your {name}. To get ours, delete it and run this again."
                )

    def _clear_away(self, kept: set[str]) -> None:
        if not self._drive:
            return
        for name in sorted({name for name, _ in self._ours} - kept):
            inside = re.fullmatch(r"(lib|boards)(/\w[\w.-]*)+", name)
            if inside and self._read(name) is not None and not self._owned(name):
                self._plan.removals.append(name)
        folders = {Path(name).parent for name in kept}
        for part in [file for up in folders for file in (self._drive / up).glob(".mnb-*.part")]:
            self._plan.removals.append(part.relative_to(self._drive).as_posix())
        for name in sorted(_hiding_places(kept) - set(self._plan.removals)):
            if os.path.lexists(self._drive / name):
                self._back_up(name)

    def _export_backups(self) -> None:
        if self._drive and self._backups_go_to:
            for path in sorted(self._drive.glob(BACKUPS + "/**/*")):
                if path.is_file() and not path.is_symlink():
                    name = path.relative_to(self._drive / BACKUPS)
                    self._plan.exports[f"{BACKUPS}/{name.as_posix()}"] = self._backups_go_to / name
            if self._plan.exports:
                place = self._backups_go_to
                self._plan.notes.append(f"To make room, the drive's backups are now in {place}.")

    def _back_up(self, name: str) -> None:
        assert self._drive
        data, path = self._read(name), Path(BACKUPS, name)
        if self._backups_go_to and data is not None:
            self._plan.exports[name] = self._backups_go_to / "latest" / name
            self._plan.notes.append(f"Your {name} is now {self._plan.exports[name]}.")
            return
        for copy in count(1):
            backup = path.with_stem(f"{path.stem}-{copy}" if copy > 1 else path.stem).as_posix()
            if not os.path.lexists(self._drive / backup) or data and self._read(backup) == data:
                self._plan.moves[name] = backup
                self._plan.notes.append(f"Your {name} is now {backup}.")
                return


def _hiding_places(names: set[str]) -> set[str]:
    """Where CircuitPython would look first: the root before lib/, a folder, a .py, a .mpy."""
    places = {RUNS_BEFORE_OURS}
    for name in names:
        stem, _, kind = name.rpartition(".")
        if kind in ("py", "mpy") and name != "code.py":
            places |= {stem, stem + ".py"} - {name}
            if name.startswith("lib/"):
                top = stem.split("/")[1]
                places |= {top, top + ".py", top + ".mpy"}
    return places
