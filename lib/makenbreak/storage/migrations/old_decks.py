"""Moves the seen cards and the game of an old save from our decks of that time to today's."""

import struct

from makenbreak.storage.shelf import PILE_HEADER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.storage.state import State

# By an old deck's checksum: today's, its number of cards, and in hex where each old card now is, if
# any has moved. A card that is gone has one of the same points in its place.
SUCCESSORS = {
    0xD887BA3D: (  # deck.bin
        0x513436C8,
        400,
        "",
    ),
    0x677CE21C: (  # figures.bin
        0xF729593C,
        64,
        (
            "2c2d220c152e360f101f1b062030370d1623143817082f092911211e1932331c"
            "1824390a120b0e03131a080102000408"
        ),
    ),
    0xAF73C9F8: (  # first-steps.bin
        0xC3F7BDC6,
        64,
        (
            "000102030405060708090a0b0c0d0e0f1011121314151617181a1b1f1d1e1c19"
            "202122232425262728292a2b2c2d2e2f30313233353a3c363d373e3f343b3839"
        ),
    ),
}


def follow_new_decks(state: "State") -> None:
    old, piles, at, game = state.shelf.other_piles, b"", 0, state.waiting_game
    while at < len(old):
        checksum, size = struct.unpack_from(PILE_HEADER, old, at)
        at += struct.calcsize(PILE_HEADER) + size
        seen = bytearray(old[at - size : at])
        if checksum in SUCCESSORS:
            checksum, count, places = SUCCESSORS[checksum]
            was, seen = seen, bytearray((count + 1) // 2)
            for card in range(2 * size):
                levels, moved = was[card // 2] >> card % 2 * 4 & 15, _moved(card, places)
                seen[moved // 2] |= levels << moved % 2 * 4
        piles += struct.pack(PILE_HEADER, checksum, len(seen)) + seen
    state.shelf.other_piles = piles
    if game and game.deck_checksum in SUCCESSORS:
        game.deck_checksum, _, places = SUCCESSORS[game.deck_checksum]
        game.turn.cards = [_moved(card, places) for card in game.turn.cards]


def _moved(card: int, places: str) -> int:
    return int(places[2 * card : 2 * card + 2], 16) if places else card
