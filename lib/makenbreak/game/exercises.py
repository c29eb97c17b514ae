"""One picture after another. They come from a pile of their own, which is never saved."""

from makenbreak.game.modes import Mode, faces_for
from makenbreak.game.pile import Pile


class Exercises:
    def __init__(self, pile: Pile, mode: Mode, level: int) -> None:
        self.deck = pile.deck
        self._pile, self._level = pile, level
        self._faces = faces_for(pile.deck, mode, level, can_share=False)
        self.card = self.last_card = pile.draw(self._faces, level, []) or 0

    def deal(self) -> None:
        card = self._pile.draw(self._faces, self._level, [self.card])
        if card is not None:  # else the deck has only this one
            self.last_card, self.card = self.card, card

    def take_back(self) -> None:
        self.card = self.last_card
