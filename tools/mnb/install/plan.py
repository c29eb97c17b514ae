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
from mnb.install.contents import (
    DECK,
    LICENCES,
    SETTINGS,
    as_utf8,
    board_files,
    firmware_files,
    shipped_decks,
    spare_files,
)
from mnb.install.decks import Given, Shelf, digest, is_a_deck
from mnb.install.fonts import FOLDER

# What the last installation wrote, to tell our old files from the owner's.
MANIFEST = "lib/makenbreak/installed.txt"
UNFINISHED = "lib/makenbreak/installing.txt"  # becomes the manifest, as the last step
ORIGINS = "lib/makenbreak/origins.txt"  # of the owner's decks, to know a new edition of one
LARGE = FOLDER, LICENCES  # too large to lie beside their old selves, and no game needs them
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
    """In the order in which it is done. A move takes no room, and a removal makes some.

    It may be stopped after any step, so whatever a step replaces has been kept by an earlier one.
    """

    exports: dict[str, Path] = field(default_factory=dict)  # these go to the computer
    removals: list[str] = field(default_factory=list)  # never the owner's
    moves: dict[str, str] = field(default_factory=dict)
    writes: Files = field(default_factory=dict)
    last_moves: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    @property
    def changes(self) -> list[str]:
        """The names that it touches on the drive."""
        moves = self.moves | self.last_moves
        return [*self.exports, *self.removals, *moves, *moves.values(), *self.writes]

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
        lines = self._lines(MANIFEST) + self._lines(UNFINISHED)
        # A copy made by hand has no manifest. It is of an earlier release, or of this one.
        lines += RELEASED.read_text().splitlines()[1:] + _listed(board_files() | firmware_files())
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
        self._make_spare()
        self._list_ahead(ours)
        settings = self._settings(given_settings, board)
        # The old default deck has its new name, and its origin, before another takes its place.
        first = {name: data for name, data in given.items() if name != DECK}
        files = settings | first | wanted
        # The large ones come late, which leaves their room for replacing the others.
        is_update = any(self._read(n) not in (None, files[n]) for n in files if n.endswith("py"))
        for name in sorted(files, key=lambda name: (name == "code.py", name.startswith(LARGE))):
            data, makes_room = files[name], is_update and name.startswith(LARGE)
            if self._read(name) != data or self._plan.takes_away(name) or makes_room:
                self._plan.writes[name] = data
                if name.startswith(LARGE) and self._read(name) and not self._plan.takes_away(name):
                    self._plan.removals.append(name)
        return self._plan

    def owners_among(self, boards: Files) -> list[str]:
        ours = board_files()
        return [name for name in boards if self._owned(name, ours.get(name, b""))]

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
        shelf = Shelf(owners, {line[17:]: line[:16] for line in self._lines(ORIGINS)})
        for deck in decks:
            shelf.put(deck)
        for name in owners.keys() - shelf.decks.keys():  # an earlier edition of the new default
            self._back_up(name)
        self._plan.notes += shelf.notes
        known = [f"{shelf.origins[n]} {n}\n" for n in shelf.decks if shelf.origins.get(n)]
        return shelf.decks | ({ORIGINS: "".join(sorted(known)).encode()} if decks else {})

    def _make_spare(self) -> None:
        """A whole copy is never written again: it holds the family, and must keep its place."""
        files = spare_files()
        broken = {n: data for n, data in files.items() if len(self._read(n) or b"") != len(data)}
        self._plan.writes |= files if SPARE in broken else broken

    def _list_ahead(self, ours: Files) -> None:
        """After a stop, the next run must know both our old files and our new ones."""
        stopped = self._lines(UNFINISHED)
        manifest = "".join(f"{line}\n" for line in dict.fromkeys(_listed(ours) + stopped)).encode()
        if not self._drive:
            self._plan.writes[MANIFEST] = manifest
        elif stopped or self._read(MANIFEST) != manifest:
            self._plan.writes[UNFINISHED] = manifest
            self._plan.last_moves[UNFINISHED] = MANIFEST

    def _lines(self, name: str) -> list[str]:
        return (self._read(name) or b"").decode(errors="replace").splitlines()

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
            if files[name] != old:  # a copy, as the next run needs the original after a stop
                if self._read(backup := self._backup_name(name)) != old:
                    self._plan.writes[backup] = old
                place = self._plan.exports.get(backup, backup)
                self._plan.notes.append(f"Your original {name} is now {place}.")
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
        folders = "", "lib/**/", "boards/", "deck/", "spare/**/", f"{BACKUPS}/"
        for part in [file for up in folders for file in self._drive.glob(up + ".mnb-*.part")]:
            if (name := part.relative_to(self._drive).as_posix()) not in self._plan.exports:
                self._plan.removals.append(name)
        for name in sorted(_hiding_places(kept) - set(self._plan.removals)):
            if os.path.lexists(self._drive / name):
                self._take_away(name)

    def _take_away(self, name: str) -> None:
        """A folder is the owner's only if something of the owner's is in it."""
        assert self._drive
        place = self._drive / name
        paths = [*sorted(place.rglob("*"), reverse=True), place]  # each folder after its files
        left = {path.relative_to(self._drive).as_posix(): path for path in paths}
        left = {inner: left[inner] for inner in left if inner not in self._plan.removals}
        if all(map(_is_litter, left.values())):
            self._plan.removals += left
        else:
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
        if self._backups_go_to and self._read(name) is not None:
            self._plan.exports[name] = self._backups_go_to / "latest" / name
        else:
            self._plan.moves[name] = self._backup_name(name)
        place = self._plan.exports.get(name) or self._plan.moves[name]
        self._plan.notes.append(f"Your {name} is now {place}.")

    def _backup_name(self, name: str) -> str:
        """One that is free, or that already holds the same."""
        assert self._drive
        data, path = self._read(name), Path(BACKUPS, name)
        stems = (f"{path.stem}-{copy}" if copy > 1 else path.stem for copy in count(1))
        return next(
            backup
            for backup in (path.with_stem(stem).as_posix() for stem in stems)
            if not os.path.lexists(self._drive / backup) or data and self._read(backup) == data
        )


def _listed(files: Files) -> list[str]:
    return [f"{digest(data)} {name}" for name, data in files.items()]


def _is_litter(path: Path) -> bool:
    """A bare folder, or what Python and macOS leave in one."""
    is_made = path.match("__pycache__/*.pyc") or path.name.startswith(("._", ".DS_Store"))
    return not path.is_symlink() and (path.is_dir() or is_made)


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
