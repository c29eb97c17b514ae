"""Reads the state that `Memory.save` wrote, and finds its deck."""

import struct
from array import array

from makenbreak.cards.deck import DeckError
from makenbreak.game.modes import MODES, Setup
from makenbreak.game.people import MAX_PEOPLE, MAX_PLAYERS, Person
from makenbreak.game.rules import OVER, Game, Standing
from makenbreak.storage.decks import deck_names, open_deck
from makenbreak.storage.memory import Memory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from makenbreak.storage.settings import Notice

BOX_WORDS = 7 + 4 + 2 * MAX_PLAYERS + 6 * MAX_PEOPLE


def read_state(memory: Memory, state: bytes) -> None:
    """All but the game, which stays in `lost_game` until its deck is found."""
    words = iter(array("H", state[: 2 * BOX_WORDS]))
    text_at = 2 * BOX_WORDS + next(words)
    game_at = text_at + next(words)
    memory.other_piles, memory.lost_game = state[2 * BOX_WORDS : text_at], state[game_at:]
    memory.language, memory.chosen_deck, *names = state[text_at:game_at].decode().split("\n")
    memory.sound, memory.pace, memory.brightness, mode, memory.setup.rounds = take(words, 5)
    memory.setup.mode = MODES[mode]
    memory.fingerprints = take(words, 4 + MAX_PLAYERS)
    seats = take(words, MAX_PLAYERS)
    for name in names:
        number, traits = take(words, 2)
        person = Person(number, traits >> 4 & 15)
        person.name, person.animal = name, traits >> 8
        person.child, person.level = bool(traits & 4), traits & 3
        person.origin, person.record, person.wins, person.wins_tonight = take(words, 4)
        memory.people.append(person)
    memory.setup.seats = [memory.people[seat - 1] for seat in seats if seat]


def find_deck(memory: Memory, checksum: int | None) -> "list[Notice]":
    """Opens the deck with this checksum; or else the chosen one, or else any."""
    notices: "list[Notice]" = []
    chosen, fallback = memory.chosen_deck, ""
    for name in [chosen] + [name for name in deck_names() if name != chosen]:
        try:
            deck = open_deck(name)
        except DeckError as error:
            if name == chosen:
                notices.append((error.args[0], error.args[0], name))
            continue
        if checksum in (None, deck.checksum):
            memory.use_deck(name, deck)
            return notices
        fallback = fallback or name
    if fallback:
        memory.use_deck(fallback, open_deck(fallback))
    return notices


def read_game(memory: Memory) -> "list[Notice]":
    """Finds a deck, and takes up the saved game if that is its deck."""
    saved = memory.lost_game
    checksum = struct.unpack_from("<I", saved)[0] if saved else None
    notices = find_deck(memory, checksum)
    if not saved or not memory.deck_name:
        return notices
    words, setup = iter(array("H", saved[4:])), Setup()
    mode, setup.rounds, last_round, record, count = take(words, 5)
    seats = take(words, count)
    setup.mode, setup.seats = MODES[mode], [memory.people[seat >> 4] for seat in seats]
    game = Game(setup, memory.deck, memory.pile, memory.chance)
    game.last_round, game.record = last_round, record
    game.levels = [seat & 3 for seat in seats]
    game.children = [bool(seat & 4) for seat in seats]
    game.present = [at for at, seat in enumerate(seats) if seat & 8]
    before, game.now = _read_standing(words, count), _read_standing(words, count)
    stage, game.run, game.turn.fastest_place, game.turn.fastest_tenths = take(words, 4)
    game.before, game.die, game.phase = before if stage & 16 else None, stage >> 2 & 3, stage & 3
    read_cards(game, words)
    if checksum == memory.deck.checksum:
        memory.game, memory.lost_game = game, b""
    elif game.phase != OVER:
        notices.append(("save", "other_deck"))
    return notices


def read_cards(game: Game, words: "Iterator[int]") -> None:
    for word in words:
        game.turn.cards.append(word & 0xFFF)
        game.turn.marks.append(word >> 12)


def take(words: "Iterator[int]", count: int) -> list[int]:
    return [next(words) for _ in range(count)]


def _read_standing(words: "Iterator[int]", players: int) -> Standing:
    sheet = Standing(players)
    sheet.even_scores, sheet.tie_scores, sheet.scores = (take(words, players) for _ in range(3))
    sheet.fastest_player, sheet.fastest_tenths, contenders, place = take(words, 4)
    sheet.contenders = [seat for seat in range(players) if contenders >> seat & 1]
    sheet.round, sheet.player = place >> 4, place & 15
    return sheet
