"""All that the box remembers. `layout` says how it is saved."""

from makenbreak.game.modes import Setup
from makenbreak.game.people import NORMAL, Person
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
        self.waiting_game: Game | None = None  # one whose deck is missing, in case that comes back

    @property
    def timer(self) -> list[int]:
        return [paced(seconds, self.preferences.pace) for seconds in self.seconds]

    @property
    def playing(self) -> bool:
        return self.game is not None and self.game.phase != OVER

    def game_with(self, person: Person) -> Game | None:
        """The saved game, if this person has a seat in it."""
        game = self.game or self.waiting_game
        return game if game and any(seat.person is person for seat in game.seats) else None

    def forget_guests(self) -> None:
        """Drops the people who have no name, no seat and nothing to remember."""
        for p in self.people[:]:
            notable = p.name or p.animal or p.wins or p.record or p.child or p.time
            notable = notable or p.team_record or p is self.setup.soloist
            if not (notable or p.level != NORMAL or p in self.setup.seats or self.game_with(p)):
                self.people.remove(p)
