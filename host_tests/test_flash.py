"""The journal on a model of each port's flash, with the power cut at every byte."""

from hypothesis import given, settings
from hypothesis import strategies as st

from decks import SHIPPED, reader
from makenbreak.game.pile import Chance
from makenbreak.game.rules import OVER
from makenbreak.game.turn import WAITING
from makenbreak.storage.journal import BANK, Journal
from makenbreak.storage.memory import Memory

BUFFER = bytearray(BANK)


class Flash(bytearray):
    """Keeps what the memory held after each byte of each erase and write, and which it was."""

    def __init__(self, size, sector, appends, watched=True):
        super().__init__(b"\xff" * size)
        self.sector, self.appends, self.watched = sector, appends, watched
        self.moments, self.erases = [], 0

    def __setitem__(self, where, data):
        assert len(data) == where.stop - where.start
        if self.appends and not self[where].strip(b"\xff"):
            self._change(where.start, bytes(data), "append")
            return
        start = where.start // self.sector * self.sector
        sector = self[start : start + self.sector]
        sector[where.start - start : where.stop - start] = data
        self.erases += 1
        self._change(start, b"\xff" * self.sector, "rewrite")
        self._change(start, sector, "rewrite")

    def _change(self, start, data, doing):
        for at, byte in enumerate(data if self.watched else (), start):
            if self[at] != byte:
                # A cell that loses power half way holds some of its new bits.
                for value in self[at] & 0x0F | byte & 0xF0, byte:
                    super().__setitem__(at, value)
                    self.moments.append((doing, bytes(self)))
        super().__setitem__(slice(start, start + len(data)), data)


def rp2040(**options):
    return Flash(4096, 4096, appends=True, **options)


def nrf52840(**options):
    return Flash(8192, 4096, appends=False, **options)


def samd51(**options):
    return Flash(8192, 8192, appends=False, **options)


def journal(nvm):
    return Journal(nvm, lambda: BUFFER)


def outcomes(flash, states, rooms):
    """For every cut: what was going on, and whether the old save, the new one or none is found."""
    writer, found = journal(flash), set()
    for state, room in zip(states, rooms, strict=False):
        old, flash.moments = writer.state, []
        writer.write(state, room)
        for doing, memory in flash.moments:
            read = journal(bytearray(memory)).state
            assert read in (b"", *states), "a mixture"
            found.add((doing, "kept" if read in (old, state) else "lost"))
        assert journal(flash).state == state
    return found


STATES = st.lists(st.binary(min_size=1, max_size=40), min_size=3, max_size=6, unique=True)
ROOMS = st.lists(st.sampled_from([0, 0, 0, BANK]), min_size=6, max_size=6)
few = settings(max_examples=15)


@few
@given(STATES, ROOMS)
def test_rp2040_can_lose_a_save_only_while_it_rewrites_its_sector(states, rooms):
    assert ("append", "lost") not in outcomes(rp2040(), states, rooms)


@few
@given(STATES, ROOMS)
def test_nrf52840_never_loses_a_save(states, rooms):
    assert outcomes(nrf52840(), states, rooms) == {("rewrite", "kept")}


@few
@given(STATES, ROOMS)
def test_samd51_can_lose_a_save_but_never_mixes_two(states, rooms):
    assert outcomes(samd51(), states, rooms) <= {("rewrite", "kept"), ("rewrite", "lost")}


@few
@given(STATES)
def test_saving_goes_on_after_a_torn_record_with_no_erase(states):
    flash = rp2040()
    journal(flash).write(states[0])
    flash.moments = []
    journal(flash).write(states[1])
    for _, memory in flash.moments:
        again = rp2040(watched=False)
        bytearray.__setitem__(again, slice(None), memory)
        journal(again).write(states[2])
        assert (journal(again).state, again.erases) == (states[2], 0)


@given(st.binary(max_size=200), st.sampled_from([b"", b"MNBS\x01"]))
def test_any_bytes_in_nvm_are_no_game(junk, start):
    nvm = bytearray((start + junk).ljust(BANK, b"\xff"))
    assert Memory(journal(nvm), reader(), Chance(1), 2).game is None


def erases_in_games(flash, players, games):
    """At the games' starts, and during them. Each turn builds five cards."""
    memory = Memory(journal(flash), reader(SHIPPED), Chance(1), players)
    at_starts = 0
    for _ in range(games):
        before = flash.erases
        memory.new_game()
        at_starts += flash.erases - before
        game = memory.game
        while game.phase != OVER:
            game.position()
            memory.save()
            dealer = game.start_turn()
            for _ in range(5):
                game.turn.built()
                game.turn.deal(dealer)
            game.end_turn(dealer)
            memory.save()
            while WAITING in game.turn.marks:
                game.turn.settle_bonus(True)
                memory.save()
            game.accept()
            memory.save()
    return at_starts, flash.erases - at_starts


def test_the_wear_that_the_manual_states():
    for players in range(2, 9):
        at_starts, in_play = erases_in_games(rp2040(watched=False), players, 20)
        assert at_starts <= 20 and in_play == 0, players
    assert sum(erases_in_games(nrf52840(watched=False), 4, 20)) <= 20 * 66
