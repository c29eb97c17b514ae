"""All that the box remembers, and how it is saved. `recall` reads it back."""

import struct
from array import array

from makenbreak.cards.deck import Deck, DeckError
from makenbreak.game.modes import MODES, Setup, faces_for
from makenbreak.game.people import MAX_PEOPLE, MAX_PLAYERS, NORMAL, Person
from makenbreak.game.pile import Chance, Pile
from makenbreak.game.rules import OVER, Game
from makenbreak.storage.decks import DEFAULT, open_deck

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.storage.journal import Journal

BYTES_A_TURN = 80  # of flash, for the two saves of a turn with five cards
PILES_ROOM = 1100  # bytes for the seen cards of all decks; the longest unused are forgotten
PACES = (9, 6, 4)  # relaxed, normal and fast, in sixths of MNB_SECONDS


class Memory:
    deck: Deck  # the game's, or with no game the chosen one
    pile: Pile

    def __init__(self, journal: "Journal", chance: Chance, seconds: list[int]) -> None:
        self.journal = journal
        self.chance = chance
        self._seconds = seconds
        self.same_evening = False  # until a game has been on the screen
        self.forget()

    def forget(self) -> None:
        """Makes it a new box's."""
        self.people: list[Person] = []
        self.setup = Setup()
        self.sound, self.pace, self.brightness = 2, 1, 60
        self.language, self.chosen_deck, self.deck_name = "en", DEFAULT, ""
        self.fingerprints = [0] * (4 + MAX_PLAYERS)  # of settings.toml, to notice its changes
        self.other_piles = b""
        self.game: Game | None = None
        self.lost_game = b""  # one whose deck is missing, kept in case that comes back

    @property
    def playing(self) -> bool:
        return self.game is not None and self.game.phase != OVER

    def seconds(self, position: int, pace: int | None = None) -> int:
        sixths = PACES[self.pace if pace is None else pace]
        return max(1, (self._seconds[position - 1] * sixths + 3) // 6)

    def forget_guests(self) -> None:
        """Drops the people who have no name, no seat and nothing to remember."""
        needed = self.setup.seats + (self.game.people if self.game else [])
        for p in [] if self.lost_game else self.people[:]:  # a lost game knows them by place
            notable = p.name or p.animal or p.wins or p.record or p.child or p.level != NORMAL
            if not (notable or p in needed):
                self.people.remove(p)

    def use_deck(self, name: str, deck: Deck) -> None:
        """Takes up its pile where that was left."""
        others = self.other_piles
        if self.deck_name and deck.checksum == self.deck.checksum:
            self.deck_name = name
            return
        if self.deck_name and len(self.pile.seen) + deck.count // 2 < PILES_ROOM:
            others = bytes(self._piles()[0]) + self.pile.seen + others
        if self.deck_name:
            self.deck_name = ""
            del self.deck, self.pile  # so that two big decks are never in the heap together
        deck.load_faces()
        pile = Pile(deck, self.chance)
        kept, at = b"", 0
        while at < len(others):
            checksum, size = struct.unpack_from("<IH", others, at)
            if checksum == deck.checksum:
                pile.seen[:] = memoryview(others)[at + 6 : at + 6 + len(pile.seen)]
            elif len(pile.seen) + len(kept) + 6 + size <= PILES_ROOM:
                kept += others[at : at + 6 + size]
            at += 6 + size
        self.deck_name, self.deck, self.pile, self.other_piles = name, deck, pile, kept

    def new_game(self) -> Person | None:
        """Starts one, unless the deck has no card for somebody. Then it returns that person."""
        name, deck, setup = self.deck_name, self.deck, self.setup
        if name != self.chosen_deck:
            try:
                name, deck = self.chosen_deck, open_deck(self.chosen_deck)
            except DeckError:  # start-up has named it
                pass
        for person in setup.players:
            if not faces_for(deck, setup.mode, person.level):
                return person
        self.game, self.lost_game = None, b""
        if deck is not self.deck:
            self.use_deck(name, deck)
        if not self.same_evening:
            for person in self.people:
                person.wins_tonight = 0
        self.game = Game(setup, self.deck, self.pile, self.chance)
        return None

    def save(self, whole_game: bool = False) -> None:
        """With `whole_game`, makes room for all its turns, so that no erase comes in play."""
        people, setup, game = self.people, self.setup, self.game
        piles = self._piles()
        text = "\n".join([self.language, self.chosen_deck] + [p.name for p in people]).encode()
        words = [
            sum([len(part) for part in piles]),
            len(text),
            self.sound,
            self.pace,
            self.brightness,
        ]
        words += [MODES.index(setup.mode), setup.rounds] + self.fingerprints
        words += [people.index(person) + 1 for person in setup.seats]
        words += [0] * (MAX_PLAYERS - len(setup.seats))
        numbers = array("H", words)  # half the size of a list
        for p in people:
            traits = p.animal << 8 | p.colour << 4 | p.child << 2 | p.level
            numbers.extend(
                array("H", (p.number, traits, p.origin, p.record, p.wins, p.wins_tonight))
            )
        spare = bytes(12 * (MAX_PEOPLE - len(people)))  # so that a new person moves nothing
        tail = game_bytes(game, people, game.deck.checksum) if game else self.lost_game
        turns = len(game.people) * game.rounds + 1 if game and whole_game else 0
        self.journal.write([bytes(numbers), spare] + piles + [text, tail], BYTES_A_TURN * turns)

    def _piles(self) -> list[bytes | bytearray]:
        if not self.deck_name:
            return [self.other_piles]
        seen = self.pile.seen
        return [struct.pack("<IH", self.deck.checksum, len(seen)), seen, self.other_piles]


def game_bytes(game: Game, people: list[Person], deck_checksum: int) -> bytes:
    turn = game.turn
    words = [MODES.index(game.mode), game.rounds, game.last_round, game.record, len(game.people)]
    for seat, person in enumerate(game.people):
        traits = (seat in game.present) << 3 | game.children[seat] << 2 | game.levels[seat]
        words.append(people.index(person) << 4 | traits)
    for sheet in game.before or game.now, game.now:
        words += sheet.even_scores + sheet.tie_scores + sheet.scores
        words += [sheet.fastest_player, sheet.fastest_tenths]
        words += [sum([1 << seat for seat in sheet.contenders]), sheet.round << 4 | sheet.player]
    words += [(game.before is not None) << 4 | game.die << 2 | game.phase, game.run]
    words += [turn.fastest_place, turn.fastest_tenths]
    words += [turn.marks[at] << 12 | card for at, card in enumerate(turn.cards)]
    return struct.pack("<I", deck_checksum) + bytes(array("H", words))
