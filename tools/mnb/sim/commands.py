"""The `mnb play` command."""

from argparse import Namespace
from functools import partial
from pathlib import Path

from makenbreak.storage.settings_file import parse_settings
from mnb.files import Problem, old_state_folder, read_file, state_folder, write_whole
from mnb.install.contents import SETTINGS, board_files
from mnb.install.decks import owners_files
from mnb.install.plan import with_board
from mnb.script import parse_script, run_script
from mnb.sim.boards import BOARDS, ON_A_PICO, pico_as_described
from mnb.sim.keyboard import WIRING
from mnb.sim.simulator import Simulator

SETTLE_MS = 250  # long enough to draw any screen


def run_play(options: Namespace) -> None:
    if options.board not in BOARDS:
        raise Problem(f"error: the simulator has no {options.board}. Add it to mnb/sim/boards.py.")
    steps = parse_script(options.script or "")
    files = owners_files(options.deck, options.add_deck, options.settings)
    if options.board in ON_A_PICO[1:]:
        files[SETTINGS] = with_board(files.get(SETTINGS, b""), options.board)
    if options.script is None:
        files |= {name: source + WIRING for name, source in board_files().items()}
    settings = parse_settings(files.get(SETTINGS, b""))
    board = pico_as_described(settings) if options.board == "pico" else options.board
    with Simulator(board, files, options.seed, partial(print, flush=True)) as box:
        if options.script is None:
            saved_game = state_folder() / f"{options.board}.nvm"
            # With a seed, every run must start alike, so nothing is remembered.
            _play_in_window(box, saved_game if options.seed is None else None)
        else:
            run_script(box, steps, options.shots, SETTLE_MS)
            if not box.running:
                raise Problem("error: the firmware stopped. Its last words are above.")


def _play_in_window(box: Simulator, file: Path | None) -> None:
    from mnb.sim.window import play

    saves = (
        [path for path in (file, old_state_folder() / file.name) if path.exists()] if file else []
    )
    if saves and len(nvm := read_file(saves[0])) == len(box.nvm):
        box.nvm[:] = nvm
    kept = bytearray(box.nvm)

    def keep() -> None:
        if file and box.nvm != kept:
            kept[:] = box.nvm
            write_whole(file, bytes(kept))

    play(box, keep)
