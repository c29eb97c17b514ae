"""Finds the CircuitPython that `--uf2` names: a file, or a board whose file is downloaded once."""

import logging
import os
import sys
from pathlib import Path

from mnb.files import Problem, state_folder
from mnb.install.uf2 import ALL_LAYOUTS, LAYOUTS, CircuitPython, Layouts, read_uf2

VERSION = "10.2.1"  # the one that we test on
SERVER = "https://downloads.circuitpython.org"
BOARD_IDS = {
    board_id.removeprefix("raspberry_pi_") if board_id in LAYOUTS else layout.board: board_id
    for board_id, layout in ALL_LAYOUTS.items()
}
TIMEOUT_SECONDS = 30


def kept_file(board: str) -> Path:
    name = f"adafruit-circuitpython-{BOARD_IDS[board]}-en_US-{VERSION}.uf2"
    return state_folder() / "circuitpython" / name


def find_circuitpython(given: Path, layouts: Layouts = LAYOUTS) -> CircuitPython:
    board = str(given).lower().replace("-", "_")
    boards = [name for name, board_id in BOARD_IDS.items() if board_id in layouts]
    if given.is_file() or board not in boards and (given.suffix or given.parent.name):
        return read_uf2(given, layouts)
    if board in BOARD_IDS and board not in boards:
        fix = "Put CircuitPython on that board, and then run: mnb install"
        raise Problem(f"error: --uf2 is for a Pico, and can't work on a {board}. {fix}")
    if board not in boards:
        fix = f"Give a UF2 file, or one of: {', '.join(boards)}."
        raise Problem(f"{given}: error: there is no such file or board. {fix}")
    try:
        return _checked(kept_file(board), board)
    except Problem:  # it is missing, or was damaged since
        _download(board)
    return _checked(kept_file(board), board)


def _checked(path: Path, board: str) -> CircuitPython:
    """Adafruit publishes no checksums, so a file is judged by its structure and its banner."""
    python = read_uf2(path, ALL_LAYOUTS)
    if (python.layout, python.dotted_version) != (ALL_LAYOUTS[BOARD_IDS[board]], VERSION):
        raise Problem(f"it is CircuitPython {python.dotted_version} for the {python.layout.name}")
    return python


def _download(board: str) -> None:
    import pooch

    kept = kept_file(board)
    server = (os.environ.get("MNB_DOWNLOADS") or SERVER).rstrip("/")
    url = f"{server}/bin/{BOARD_IDS[board]}/en_US/{kept.name}"
    by_hand = f"Fetch {url} by hand, and give that file to --uf2."

    def download_and_check(url: str, partial: str, _: object) -> None:
        pooch.HTTPDownloader(progressbar=True, timeout=TIMEOUT_SECONDS)(url, partial, None)
        try:
            _checked(Path(partial), board)
        except Problem as problem:
            why = str(problem).removeprefix(f"{partial}: error: ").partition(". ")[0]
            raise Problem(f"error: the download was not kept: {why}. {by_hand}") from None

    print(f"Downloading {url}", file=sys.stderr)
    pooch.get_logger().setLevel(logging.WARNING)
    kept.unlink(missing_ok=True)
    try:
        pooch.retrieve(url, None, kept.name, kept.parent, downloader=download_and_check)
    except (OSError, ValueError) as error:  # the errors of `requests` are among them
        status = getattr(getattr(error, "response", None), "status_code", None)
        why = f"the server answered {status}" if status else type(error).__name__
        raise Problem(f"error: CircuitPython could not be downloaded ({why}). {by_hand}") from None
