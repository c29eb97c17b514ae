"""What has been chosen on the box, and holds for every game."""

from makenbreak.game.people import MAX_PLAYERS

PACES = (9, 6, 4)  # relaxed, normal and fast, in sixths of MNB_SECONDS
NORMAL_PACE = 1
WATCHED_SETTINGS = 4


class Preferences:
    def __init__(self) -> None:
        self.sound = 2  # on
        self.pace = NORMAL_PACE
        self.brightness = 60
        self.hold_tenths = self.hold_tenths_in_file = 6  # of a second
        self.language = "en"
        self.deck = "deck.bin"
        # Of some settings and of each name in settings.toml, to notice its changes.
        self.fingerprints = [0] * (WATCHED_SETTINGS + MAX_PLAYERS)
        self.refused_names: list[int] = []  # their places in MNB_PLAYERS; the box was full


def paced(seconds: int, pace: int) -> int:
    return max(1, (seconds * PACES[pace] + 3) // 6)
