"""Small decks that make a game predictable."""

import io
from pathlib import Path

from makenbreak.cards.deck_file import read_deck
from mnb.deck.format.source import read_source
from mnb.deck.format.writing import pack
from mnb.deck.physics.check import check

ROOT = Path(__file__).parent.parent.parent
SAMPLES = ROOT / "host_tests" / "samples"
SHIPPED = (ROOT / "deck" / "deck.bin").read_bytes()
ORIGINAL = (SAMPLES / "deck-v1.bin").read_bytes()


def picture(points=1, count=1, rows="SSS .SS KK. KK.", tilted=False):
    grid = "\n".join(rows.split())
    head = f"[[card]]\ncount = {count}\ntilted = {str(tilted).lower()}\n"
    return head + (f"points = {points}\n" if points else "") + f'picture = """\n{grid}\n"""\n'


def extreme(kind, count=1):
    blocks = 'blocks = "ROW"\n' if kind == "one_hand" else ""
    return f'[[card]]\nkind = "{kind}"\ncount = {count}\n{blocks}'


def checked(text):
    source = read_source(text if isinstance(text, bytes) else text.encode())
    check(source)
    return source


def packed(*tables):
    source = checked(tables[0] if len(tables) == 1 else "".join(tables))
    assert [f for f in source.findings if f.severity == "error"] == []
    return pack(source.cards())


def reader(data=SHIPPED):
    deck = read_deck(io.BytesIO(data))
    deck.load_faces()
    return deck
