"""What a deck is used for: paper, the window, and a box."""

import io
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from random import randrange
from tempfile import TemporaryDirectory

from makenbreak.cards.deck import DeckError, in_language
from makenbreak.cards.deck_file import read_deck
from makenbreak.game.modes import MODES, faces_for
from makenbreak.game.people import BEGINNER, EXPERT, FIRST_STEPS, LEVELS, NORMAL
from mnb.deck.format.model import Cards
from mnb.deck.format.writing import pack
from mnb.editor.asked import Asked
from mnb.editor.cards import Json
from mnb.files import Problem, decode
from mnb.install import drives
from mnb.install.contents import DECK, shipped_decks

MNB = sys.executable, "-P", "-m", "mnb"


def deals_view(cards: Cards) -> Json:
    """How many cards each mode has for each level, by the box's own rules."""
    levels = FIRST_STEPS, BEGINNER, NORMAL, EXPERT
    counts = {mode.name: [0] * len(levels) for mode in MODES}
    if cards.cards:
        deck = read_deck(io.BytesIO(pack(cards)))
        deck.load_faces()
        for mode in MODES:
            dealt = [faces_for(deck, mode, level, mode.most_players > 1) for level in levels]
            counts[mode.name] = [sum(map(deck.faces.count, faces)) for faces in dealt]
    return {"levels": [LEVELS[level] for level in levels], "modes": [*counts.items()]}


def printed(deck: Cards, asked: Asked) -> bytes:
    from mnb.deck.export.artwork import card_shapes
    from mnb.deck.export.sheets import PAPERS, actual_size_pdf, pdf

    size, language = asked.text("size", "card|large|actual"), asked.text("language", "[a-z]{2,3}")
    paper = asked.text("paper", "|".join(PAPERS))
    if size == "actual":
        return actual_size_pdf(deck, paper, language, asked.number("cube", 0, 200))
    faces = [card_shapes(card, deck.blocks, n, language) for n, card in enumerate(deck.cards, 1)]
    return pdf(faces, paper, asked.get("backs", bool), large=size == "large")


def boxes() -> list[str]:
    return [str(drive) for drive in drives.boards_among(drives.volumes())]


def install(deck: Cards, drive: Path) -> str:
    """It becomes the deck that the box starts with. The one that was stays, under its title."""
    with TemporaryDirectory(prefix="mnb-") as folder:
        (new := Path(folder, "deck.bin")).write_bytes(pack(deck))
        arguments: list[str | Path] = ["install", drive, "--deck", new]
        others = [path.read_bytes() for path in drive.glob("deck/*.bin") if path.name != "deck.bin"]
        old = (drive / DECK).read_bytes() if (drive / DECK).is_file() else shipped_decks()[DECK]
        with suppress(DeckError):
            title = in_language(read_deck(io.BytesIO(old)).title, "en")
            if title != in_language(deck.title, "en") and old not in others:
                name = "".join(filter(str.isalnum, title)) or "earlier"
                (kept := Path(folder, "kept", f"{name}.bin")).parent.mkdir()
                kept.write_bytes(old)
                arguments += ["--add-deck", kept]
        done = subprocess.run([*MNB, *arguments], capture_output=True, env=_environment())
    if done.returncode:
        raise Problem(decode(done.stderr)[0])
    return "\n".join(line for line in decode(done.stdout)[0].splitlines() if "warning:" in line)


class Window:
    """The simulated box. There is one at most, and it remembers nothing."""

    def __init__(self) -> None:
        self._game: subprocess.Popen[bytes] | None = None
        self._folder = TemporaryDirectory(prefix="mnb-")

    def play(self, deck: Cards, language: str) -> None:
        self._stop()
        packed, settings, log = (Path(self._folder.name, n) for n in ("a.bin", "a.toml", "a.txt"))
        packed.write_bytes(pack(deck))
        settings.write_text(f'MNB_LANGUAGE = "{language}"')
        options = "--deck", packed, "--settings", settings, "--seed", str(randrange(1 << 30))
        with log.open("wb") as file:
            self._game = game = subprocess.Popen(
                [*MNB, "play", *options], stdout=file, stderr=file, env=_environment()
            )
        while b"screen=" not in log.read_bytes():
            with suppress(subprocess.TimeoutExpired):
                game.wait(0.1)
                raise Problem(decode(log.read_bytes())[0])

    def close(self) -> None:
        self._stop()
        self._folder.cleanup()

    def _stop(self) -> None:
        if self._game:
            self._game.terminate()
            self._game.wait()


def _environment() -> dict[str, str]:
    return os.environ | {"PYTHONUTF8": "1"}
