"""What the screens of a game have in common."""

from __future__ import annotations

from makenbreak.drivers.ring import glow
from makenbreak.screens import Screen
from makenbreak.ui.colours import NIGHT, PLAYER_COLOURS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.screens import Route


class GameScreen(Screen):
    """A screen about the player whose turn it is."""

    hold_does = "do_menu"
    may_reload: bool | None = False

    def name_of(self, player: int, pictured: bool = False) -> str:
        return self.page.name_of(self.game.people[player], pictured)

    def colour_of(self, player: int) -> int:
        return PLAYER_COLOURS[self.game.people[player].colour]

    def begin(self, key: str) -> None:
        """An empty page in the builder's colour, with the name in its heading."""
        player = self.game.now.player
        self.ring.show(glow(self.colour_of(player)))
        self.page.begin(self.words(key, self.name_of(player, True)), self.colour_of(player), NIGHT)

    def stage(self) -> str:
        game = self.game
        return self.words(
            "tie_break" if game.tie_break else "round", game.now.round, game.last_round
        )

    def details(self) -> str:
        return f"player={self.game.now.player + 1} round={self.game.now.round}"

    def hold(self) -> Route | None:
        return ("menus.game.GameMenu",)
