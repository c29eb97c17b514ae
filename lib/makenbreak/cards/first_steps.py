"""Finds the pictures for a small child: upright, of few blocks, and on a broad base."""

from makenbreak.cards.deck import FOR_FIRST_STEPS, PICTURE, Deck, kind_of
from makenbreak.cards.geometry import placed

MOST_BLOCKS = 4
FEWEST_CUBES_ON_THE_TABLE = 2


def mark_first_steps(deck: Deck) -> None:
    """Reads the file from end to end, which is ten times as quick as card by card."""
    deck.load_faces()
    faces, file = deck.faces, deck.file
    file.seek(deck.sizes_at)
    soles: dict[int, int] = {}  # the cubes in the lowest row, by block and turn
    for index, size in enumerate(file.read(deck.count)):
        pieces, on_the_table = file.read(2 * size), 0
        if size > MOST_BLOCKS or kind_of(faces[index]) != PICTURE:
            continue
        for at in range(0, 2 * size, 2):
            piece, bottom = pieces[at], pieces[at + 1] % 16
            if bottom == 0:
                if piece not in soles:
                    cubes = placed(deck.blocks[piece // 16].shape, piece % 8, 0, 0)
                    soles[piece] = len([cube for cube in cubes if cube % 16 == 0])
                on_the_table += soles[piece]
        if on_the_table >= FEWEST_CUBES_ON_THE_TABLE:
            faces[index] |= FOR_FIRST_STEPS
    deck.distinct_faces, deck.knows_first_steps = bytes(sorted(set(faces))), True
