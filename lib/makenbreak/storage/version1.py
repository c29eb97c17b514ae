"""Reads a saved game of version 1, which docs/saved-game.md describes."""

import struct
from array import array
from binascii import crc32

from makenbreak.game.modes import MODES, Setup
from makenbreak.game.people import MAX_PLAYERS, Person
from makenbreak.game.rules import OVER, Game, Standing
from makenbreak.game.seating import fill_seats
from makenbreak.storage.journal import HEADER
from makenbreak.storage.memory import game_bytes
from makenbreak.storage.recall import read_cards, take

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from makenbreak.storage.memory import Memory

MARK = b"\xa5"
FRAME = 9  # a record's mark, two sizes and checksum


def replay(bank: bytearray, checksum: int) -> tuple[bytes, int, int]:
    """The bank's last whole state, with the checksum and the end of its record."""
    state, end = bytearray(), HEADER
    at = bank.find(MARK, end)
    while 0 <= at <= len(bank) - FRAME:
        size, length = struct.unpack_from("<HH", bank, at + 1)
        stop = at + size + FRAME
        found = crc32(memoryview(bank)[at : stop - 4], checksum)
        if bank[stop - 4 : stop] == struct.pack("<I", found):
            state = state[:length] + bytes(max(0, length - len(state)))
            place = 0
            for pair in range(at + 5, stop - 5, 2):
                place += bank[pair]
                state[place] = bank[pair + 1]
            checksum, end = found, stop
        at = bank.find(MARK, max(at + 1, end))
    return bytes(state), checksum, end


def read_state(memory: "Memory", state: bytes) -> None:
    """Each old seat becomes a person. `memory` already seats those in MNB_PLAYERS."""
    unseen = state[2 : 2 + int.from_bytes(state[:2], "little")]
    words, setup = iter(array("H", state[2 + len(unseen) :])), memory.setup
    sound, record_before, record, count, mode = take(words, 5)
    memory.sound, setup.mode = 2 * sound, MODES[mode]
    fill_seats(memory.people, setup, MAX_PLAYERS)
    people = setup.seats
    for person, traits in zip(people, take(words, MAX_PLAYERS)):
        person.level, person.child = traits & 3, bool(traits & 4)
    people[0].record = record
    setup.seats = people[: max(count, setup.mode.fewest_players)]
    if next(words):
        phase, high, low = take(words, 3)
        game = _read_game(memory, words, people)
        game.phase, game.record = phase, record_before
        if phase == OVER:
            game.count_wins(1)
        memory.lost_game = game_bytes(game, memory.people, high << 16 | low)
        seen = bytes(
            (0 if byte >> bit & 1 else 7) | (0 if byte >> bit & 2 else 0x70)
            for byte in unseen
            for bit in range(0, 8, 2)
        )
        memory.other_piles = struct.pack("<IH", high << 16 | low, len(seen)) + seen


def _read_game(memory: "Memory", words: "Iterator[int]", people: list[Person]) -> Game:
    setup = Setup()
    count, mode = take(words, 2)
    setup.mode = MODES[mode]
    setup.seats = people[: max(count, setup.mode.fewest_players)]
    game = Game(setup, memory.deck, memory.pile, memory.chance)
    seats = take(words, MAX_PLAYERS)[: len(game.people)]
    game.levels, game.children = [seat & 3 for seat in seats], [bool(seat & 4) for seat in seats]
    die, game.run, can_reopen = take(words, 3)
    game.die = die or game.die
    game.now, before = _read_standing(words, len(seats)), _read_standing(words, len(seats))
    game.before = before if can_reopen else None
    read_cards(game, words)
    return game


def _read_standing(words: "Iterator[int]", players: int) -> Standing:
    sheet = Standing(players)
    sheet.round, sheet.player, contenders = take(words, 3)
    sheet.contenders = [seat for seat in range(players) if contenders >> seat & 1]
    sheet.scores, sheet.tie_scores = take(words, players), take(words, players)
    sheet.even_scores = sheet.scores[:]  # version 1 did not keep them
    return sheet
