"""All that the box remembers. `layout` says how it is saved."""

from makenbreak.game.modes import Setup
from makenbreak.game.people import Person
from makenbreak.game.pile import Chance
from makenbreak.game.rules import OVER, Game
from makenbreak.storage.preferences import Preferences, paced
from makenbreak.storage.shelf import Shelf

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class State:
    def __init__(self, chance: Chance, pulse: "Callable[[], None]") -> None:
        self.chance = chance
        self.same_evening = False  # until a game has been on the screen
        self.seconds = [30, 40, 50]  # from the settings
        self.shelf = Shelf(chance, pulse)
        self.forget()

    def forget(self) -> None:
        """Makes it a new box's."""
        self.people: list[Person] = []
        self.setup = Setup()
        self.preferences = Preferences()
        self.shelf.forget()
        self.game: Game | None = None
        self.has_new_game = False  # until it has been saved
        self.waiting_game: Game | None = None  # one whose deck is missing, in case that comes back
        self.finished_game: Game | None = None  # to be corrected, until the next one's countdown

    @property
    def timer(self) -> list[int]:
        return [paced(seconds, self.preferences.pace) for seconds in self.seconds]

    @property
    def playing(self) -> bool:
        return self.game is not None and self.game.phase != OVER

    @property
    def turns_left(self) -> int:
        game = self.game
        if not game or game.phase == OVER:
            return 0
        return max(1, (game.last_round - game.now.round + 1) * len(game.seats) - game.now.player)

    def game_with(self, person: Person) -> Game | None:
        """The saved game, if this person has a seat in it."""
        game = self.game or self.waiting_game
        return game if game and game.has_seat_for(person) else None
