"""Fills the box's state at start-up, from `nvm`, the decks and the settings."""

import gc
import struct

from makenbreak.cards.deck import DeckError
from makenbreak.game.rules import OVER, TO_BUILD, TO_SCORE
from makenbreak.storage.apply_settings import apply_settings
from makenbreak.storage.journal_reader import read_journal
from makenbreak.storage.layout import pass_through
from makenbreak.storage.settings import Notice
from makenbreak.storage.shelf import PILE_HEADER, deck_names, open_deck
from makenbreak.storage.tape import Tape

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from makenbreak.game.rules import Game
    from makenbreak.storage.journal import Journal
    from makenbreak.storage.settings import Settings
    from makenbreak.storage.shelf import Shelf
    from makenbreak.storage.state import State
    from makenbreak.storage.tape import Data, Thing


class ReadingTape(Tape):
    def __init__(self, saved: "bytes | memoryview") -> None:
        self._saved, self._at = saved, 0  # in bits

    def number(self, value: int, bits: int = 16) -> int:
        start, skipped = divmod(self._at, 8)
        self._at += bits
        if self._at > 8 * len(self._saved):
            raise ValueError
        data = bytes(self._saved[start : (self._at + 7) // 8])
        return (int.from_bytes(data, "little") >> skipped) % (1 << bits)

    def members(self, members: list[int], bits: int) -> list[int]:
        flags = self.number(0, bits)
        return [member for member in range(bits) if flags & (1 << member)]

    def data(self, data: "Data", size: int) -> bytes:
        self._at += 8 * size
        return bytes(self._saved[self._at // 8 - size : self._at // 8])

    def lines(self, lines: list[str], size: int) -> list[str]:
        return self.data(b"", size).decode().split("\n")

    def fill(self, things: "list[Thing]", count: int, new: "Callable[[], Thing]") -> None:
        if count > len(self._saved):
            raise ValueError
        things += [new() for _ in range(count - len(things))]

    def has_more(self, more: bool) -> bool:
        return self._at < 8 * len(self._saved)


def load_state(state: "State", journal: "Journal", settings: "Settings") -> list[Notice]:
    """Returns what is wrong. If no deck opens, the shelf has none in use."""
    state.forget()
    version_1 = read_journal(journal)
    gc.collect()  # so that what lasts is not scattered among what does not
    try:
        if version_1:
            from makenbreak.storage.version1 import read_state

            apply_settings(state, settings)
            read_state(state, version_1)
        elif journal.image:
            pass_through(ReadingTape(memoryview(journal.image)[2:]), state)
    except (IndexError, StopIteration, RuntimeError, ValueError):  # sound bytes, but not a state
        state.forget()
    notices = take_up_deck(state)
    apply_settings(state, settings)
    state.forget_guests()
    return notices


def take_up_deck(state: "State") -> list[Notice]:
    """Finds a deck, and with it the waiting game if that can go on."""
    game, shelf = state.waiting_game, state.shelf
    old_size = struct.unpack_from(PILE_HEADER, shelf.other_piles)[1] if shelf.other_piles else 0
    notices = _find_deck(shelf, state.preferences.deck, game)
    if not game or not shelf.name:
        return notices
    is_replaced = game.deck_checksum != shelf.deck.checksum
    if is_replaced and game.deck_name != shelf.name:
        return notices + ([] if game.phase == OVER else [Notice("save", "other_deck")])
    game.deal_from(shelf.pile, shelf.name)
    state.game, state.waiting_game = game, None
    # A deck of the same size is a new edition, whose cards stand for the old ones.
    same_size = old_size == len(shelf.pile.seen) and max(game.turn.cards or [0]) < shelf.deck.count
    if is_replaced and not same_size:
        game.clear_turn()
        game.before = None
        game.phase = TO_BUILD if game.phase == TO_SCORE else game.phase
    return notices


def _find_deck(shelf: "Shelf", chosen: str, game: "Game | None") -> list[Notice]:
    """The game's under any name; or else what has its name; or else the chosen one; or any."""
    notices, second_best = [], ""
    for name in [chosen] + [name for name in deck_names() if name != chosen]:
        try:
            deck = open_deck(name)
        except DeckError as error:
            if name == chosen:
                notices.append(Notice(error.args[0], error.args[0], name))
            continue
        if not game or game.deck_checksum == deck.checksum:
            shelf.use(name, deck)
            return notices
        if not second_best or name == game.deck_name:
            second_best = name
    if second_best:
        shelf.use(second_best, open_deck(second_best))
    return notices
