"""Generates cards in the background, with progress and a way to stop."""

from random import randrange
from threading import Thread

from makenbreak.cards.deck import Card
from mnb.deck.format.model import PICTURES, Cards
from mnb.deck.generate.maker import generate
from mnb.deck.physics.check import likeness
from mnb.editor.cards import BlockSet
from mnb.files import Problem

MOST_ROUNDS = 3  # of making more, in place of pictures that the deck has


class _Stopped(Exception):
    pass


class Generation:
    def __init__(self, blocks: BlockSet, deck: Cards, count: int, first_steps: bool) -> None:
        self.blocks, self.count, self.made = blocks, count, 0
        self.cards: list[Card] = []
        self.trouble, self.stopped = "", False
        self._thread = Thread(target=self._run, args=(deck, first_steps), daemon=True)
        self._thread.start()

    @property
    def done(self) -> bool:
        return not self._thread.is_alive()

    def _run(self, deck: Cards, first_steps: bool) -> None:
        known = {likeness(card, deck.blocks) for card in deck.cards if card.kind in PICTURES}
        try:
            for _ in range(MOST_ROUNDS):
                if lacking := self.count - len(self.cards):
                    made = generate(
                        deck.blocks,
                        lacking,
                        randrange(1 << 30),
                        first_steps,
                        self._tell,
                        most_attempts=1,
                    )
                    for card in made[0].cards:
                        look = likeness(card, deck.blocks) if card.kind in PICTURES else ""
                        self.cards += [card] * (not look or look not in known)
                        known.add(look)
        except Problem as problem:
            self.trouble = str(problem)
        except _Stopped:
            self.cards = []

    def _tell(self, made: int) -> None:
        if self.stopped:
            raise _Stopped
        self.made = max(self.made, len(self.cards) + made)
