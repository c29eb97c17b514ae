"""One picture after another. They come from a pile of their own, which is never saved."""

from makenbreak.game.modes import Mode, faces_for
from makenbreak.game.people import Person
from makenbreak.game.pile import Pile

LIT_MS = 600_000  # there is no clock, so a picture may take long


class Exercises:
    def __init__(self, pile: Pile, mode: Mode, person: Person) -> None:
        self.deck, self.person, self._pile = pile.deck, person, pile
        self._faces = faces_for(pile.deck, mode, person.level, can_share=False)
        self.card = self.last_card = pile.draw(self._faces, person.level, []) or 0

    def deal(self) -> None:
        card = self._pile.draw(self._faces, self.person.level, [self.card])
        if card is not None:  # else the deck has only this one
            self.last_card, self.card = self.card, card

    def take_back(self) -> None:
        self.card = self.last_card
