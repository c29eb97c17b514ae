"""Every destination, named once, and the routes that a screen can answer with.

A destination is a class under this package. Only the router turns it into a screen, so screens
never import each other. A test checks the arguments of each `go` against that screen's `open`.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

HOME = "home.home.Home"
HOME_MENU = "home.menus.HomeMenu"
LANGUAGE = "home.menus.Language"
BRIGHTNESS = "home.menus.Brightness"

TURN = "play.turn.Turn"
READY = "play.ready.Ready"
BUILD = "play.build.Build"
PAUSE = "play.pause.Pause"
BONUS_READY = "play.bonus_ready.BonusReady"
BONUS = "play.build.Bonus"
RESULT = "play.result.Result"
CORRECTIONS = "play.corrections.Corrections"
TIE = "play.ending.Tie"
WINNER = "play.ending.Winner"
GAME_MENU = "play.game_menu.GameMenu"
FINISH = "play.game_menu.Finish"
CONFIRM = "play.game_menu.Confirm"
PLAYERS = "play.seats.Players"
JOIN = "play.seats.Join"
LEAVE = "play.seats.Leave"
PRACTICE = "play.practice.Practice"
PRACTICE_MENU = "play.practice_menu.PracticeMenu"
SHOW_ME = "play.show_me.ShowMe"

HOW_MANY = "setup.players.HowMany"
AGES = "setup.players.Ages"
TABLE = "setup.table.Table"
ROUNDS = "setup.table.Rounds"
PACE = "setup.table.Pace"
GAMES = "setup.games.Games"
DECKS = "setup.decks.Decks"
FETCH = "setup.cards.Fetch"
BROWSE = "setup.cards.Browse"
WHO_PLAYS = "setup.who_plays.WhoPlays"
EVERYBODY = "setup.who_plays.Everybody"
PERSON = "setup.person.PersonMenu"
LEVEL = "setup.person.Level"
TIME = "setup.person.Time"
COLOUR = "setup.looks.Colour"
ANIMAL = "setup.looks.Animal"
REMOVE = "setup.who_plays.Remove"
NAME = "setup.looks.NameMenu"
SPELLER = "setup.speller.Speller"

DEMO = "help.demo.Demo"
HARDWARE_TEST = "help.hardware_test.HardwareTest"
NOTICES = "help.notices.Notices"
NO_CARDS = "help.notices.NoCards"

# The router works out where these lead.
BACK, GAME, NEW_GAME, RESTART = "back", "game", "new_game", "restart"


class Route:
    place = 0  # in the screen's list, for the way back

    def __init__(self, to: str, arguments: "dict[str, Any]") -> None:
        self.to = to
        self.arguments = arguments


def go(to: str, **arguments: "Any") -> Route:
    return Route(to, arguments)


def back(select: str = "", past: str = "") -> Route:
    """To the screen before this one, or before `past`; and there to an item, by its name."""
    return go(BACK, select=select, past=past)


def go_on() -> Route:
    """To the point that the game has reached."""
    return go(GAME, from_menu=False)


def resume() -> Route:
    """The same from a menu, where no late press need be feared."""
    return go(GAME, from_menu=True)


def new_game(goal: int = 0) -> Route:
    return go(NEW_GAME, goal=goal)


def restart(resuming: bool = False) -> Route:
    """Reads the drive and the saved game again."""
    return go(RESTART, resuming=resuming)


AGAIN = go("again")  # this screen, drawn afresh
UPDATED = go("updated")  # this screen has redrawn a part of itself
