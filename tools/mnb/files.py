"""Reading and writing users' files, and the one error that all commands report."""

import codecs
import io
import os
import time
import zipfile
from contextlib import suppress
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# Holds code.py, boards/ and deck/: inside the package when installed, else the checkout.
SHIPPED = _PACKAGE / "drive" if (_PACKAGE / "drive").is_dir() else _PACKAGE.parent.parent
MAX_SIZE = 2 * 1024 * 1024

Files = dict[str, bytes]  # by path on the drive


class Problem(Exception):
    """Something that the user can fix. The message names the file, the place and the fix."""


def read_file(path: Path, limit: int = MAX_SIZE) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise Problem(f"{path}: error: can't read it ({error.strerror}). Check the name.") from None
    if len(data) > limit:
        raise Problem(f"{path}: error: it is over the limit of {limit >> 20} MB. Make it smaller.")
    return data


def write_whole(path: Path, data: bytes) -> None:
    """Leaves either the new file or the old one, never a part."""
    target = Path(os.path.realpath(path))
    partial = target.parent / f".mnb-{os.getpid()}.part"
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # a device or a pipe must not be replaced
            return
        target.parent.mkdir(parents=True, exist_ok=True)
        for left_behind in target.parent.glob(".mnb-*.part"):  # by a run that was killed
            with suppress(OSError):
                if time.time() - left_behind.stat().st_mtime > 600:
                    left_behind.unlink()
        try:
            with partial.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        cure = "Choose a place that is writable and has room."
        raise Problem(f"{path}: error: can't write it ({error.strerror}). {cure}") from None


def zipped(files: Files) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return file.getvalue()


def state_folder() -> Path:
    """Where the tools keep things between runs."""
    from platformdirs import user_state_path

    return user_state_path("makenbreak", appauthor=False)


def old_state_folder() -> Path:
    """Where the first release kept them. On macOS, that is another place."""
    home = os.environ.get("XDG_STATE_HOME") or os.environ.get("LOCALAPPDATA")
    return Path(home or Path.home() / ".local" / "state") / "makenbreak"


def decode(data: bytes) -> tuple[str, str]:
    """The text, with any byte-order mark, and the encoding that an editor saved it in."""
    if data.startswith(codecs.BOM_UTF16_LE) or data[1:4:2] == b"\0\0":
        guesses = ["utf-16-le"]
    elif data.startswith(codecs.BOM_UTF16_BE) or data[0:4:2] == b"\0\0":
        guesses = ["utf-16-be"]
    else:
        guesses = ["utf-8", "cp1252"]
    for encoding in guesses:
        try:
            return data.decode(encoding), encoding
        except UnicodeError:
            pass
    return data.decode("latin-1"), "latin-1"
