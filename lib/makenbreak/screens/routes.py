"""Every destination, named once, and the routes that a screen can answer with.

A destination is a class under this package. Only the router turns it into a screen, so screens
never import each other. A test checks the arguments of each `go` against that screen's `open`.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# What a destination can say of itself. If it says nothing, it is a menu: it is saved where saving
# is cheap, and a computer's write restarts the box unless a game is on.
UNSAVED = " unsaved"  # a countdown is not over, something is wrong, or nothing can change
OUTSIDE_MENUS = " outside"  # coming here ends a visit to the menus, which is then saved
MILESTONE = " milestone"  # it is saved on every board
NO_RELOAD, RELOADS = " steady", " reloads"  # a computer's write never restarts it, or always does

HOME = "home.home.Home" + OUTSIDE_MENUS
HOME_MENU = "home.menus.HomeMenu"
LANGUAGE = "home.menus.Language"
BRIGHTNESS = "home.menus.Brightness"

TURN = "play.turn.Turn" + OUTSIDE_MENUS
READY = "play.ready.Ready" + OUTSIDE_MENUS
BUILD = "play.build.Build" + UNSAVED
PAUSE = "play.pause.Pause" + UNSAVED
BONUS_READY = "play.bonus_ready.BonusReady" + MILESTONE
BONUS = "play.build.Bonus" + UNSAVED
RESULT = "play.result.Result" + MILESTONE
CORRECTIONS = "play.corrections.Corrections"
TIE = "play.ending.Tie" + OUTSIDE_MENUS
WINNER = "play.ending.Winner" + MILESTONE + NO_RELOAD
AWARDS = "play.awards.Awards" + UNSAVED + NO_RELOAD
GAME_MENU = "play.game_menu.GameMenu" + NO_RELOAD
FINISH = "play.finish.Finish" + UNSAVED
CONFIRM = "play.finish.Confirm" + UNSAVED
PLAYERS = "play.seats.Players"
JOIN = "play.seats.Join" + UNSAVED
LEAVE = "play.seats.Leave"
PRACTICE = "play.practice.Practice" + OUTSIDE_MENUS + NO_RELOAD
PRACTICE_MENU = "play.practice_menu.PracticeMenu" + NO_RELOAD
SHOW_ME = "play.show_me.ShowMe" + UNSAVED + NO_RELOAD

HOW_MANY = "setup.players.HowMany" + UNSAVED
AGES = "setup.ages.Ages" + UNSAVED
LINEUP = "setup.lineup.Lineup" + UNSAVED
SWAP = "setup.lineup.Swap" + UNSAVED
ALONE = "setup.players.Alone" + UNSAVED
TABLE = "setup.table.Table"
ROUNDS = "setup.table.Rounds"
PACE = "setup.table.Pace"
GAMES = "setup.games.Games" + UNSAVED
DECKS = "setup.decks.Decks" + UNSAVED
FETCH = "setup.cards.Fetch"
BROWSE = "setup.cards.Browse" + UNSAVED
WHO_PLAYS = "setup.who_plays.WhoPlays"
EVERYBODY = "setup.who_plays.Everybody"
PERSON = "setup.person.PersonMenu"
LEVEL = "setup.person.Level"
TIME = "setup.person.Time"
COLOUR = "setup.looks.Colour" + UNSAVED
ANIMAL = "setup.looks.Animal" + UNSAVED
REMOVE = "setup.who_plays.Remove"
NAME = "setup.looks.NameMenu"
SPELLER = "setup.speller.Speller" + NO_RELOAD

DEMO = "help.demo.Demo" + UNSAVED
HARDWARE_TEST = "help.hardware_test.HardwareTest" + UNSAVED + RELOADS
NOTICES = "help.notices.Notices" + UNSAVED + RELOADS
NO_CARDS = "help.unplayable.NoCards" + RELOADS
NO_ROOM = "help.unplayable.NoRoom"

# The router works out where these lead.
BACK, GAME, NEW_GAME, JOIN_GAME, RESTART = "back", "game", "new_game", "join_game", "restart"


class Route:
    place: "int | None" = None  # in the screen's list, for the way back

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


def new_game(**choices: "Any") -> Route:
    """The `choices` take effect only as it starts. app/new_game.py names them."""
    return Route(NEW_GAME, choices)


def join_game(**who: "Any") -> Route:
    return Route(JOIN_GAME, who)


def restart(resuming: bool = False) -> Route:
    """Reads the drive and the saved game again."""
    return go(RESTART, resuming=resuming)


AGAIN = go("again")  # this screen, drawn afresh
UPDATED = go("updated")  # this screen has redrawn a part of itself
