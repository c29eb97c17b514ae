"""Someone at a simulated box, who knows it only by its button, screen, ring and console."""

from mnb.script import press
from mnb.sim.simulator import Simulator

QUICK = 'MNB_SECONDS = "4,5,6"\n'


class Player:
    def __init__(self, board="pico", settings=QUICK, deck=None, seed=1, files=None, nvm=None):
        files = dict(files or {})
        files["settings.toml"] = settings if isinstance(settings, bytes) else settings.encode()
        if deck is not None:
            files["deck/deck.bin"] = deck
        self.box = Simulator(board, files, seed)
        self.box.nvm = self.box.nvm if nvm is None else nvm
        self.wait = self.box.wait
        self.cut = self.box.power_on
        self.box.power_on()

    def close(self):
        self.box.__exit__()

    @property
    def line(self):
        return next(line for line in reversed(self.box.lines) if line.startswith("screen="))

    @property
    def screen(self):
        return self["screen"]

    def __getitem__(self, key):
        return dict(pair.split("=", 1) for pair in self.line.split())[key]

    @property
    def scores(self):
        return [int(score) for score in self["scores"].split(",")]

    def tap(self, after=0):
        self.wait(after)
        press(self.box)
        self.wait(40)

    def hold(self, after=0):
        self.wait(after)
        press(self.box, 1050 if self.screen in ("build", "bonus") else 650)
        self.wait(40)

    def until(self, *screens, limit=700_000):
        for _ in range(limit // 50):
            if self.screen in screens:
                return
            self.wait(50)
        raise AssertionError(f"waited for {screens} at {self.line}")

    def move_to(self, item):
        for _ in range(20):
            if self["item"].startswith(item):
                return
            self.tap()
        raise AssertionError(f"no item {item} at {self.line}")

    def choose(self, *items):
        for item in items:
            self.move_to(item)
            self.hold()

    def set_up(self, players=None, mode=None, children=(), levels=None):
        """From the home screen, and back to it."""
        self.hold()
        self.choose("players_&")
        if mode:
            self.choose("game", mode)
        if players:
            self.choose("players", f"{players}_players")
        for child in children:
            self.choose(f"player_{child}", "child", "back")
        for player, level in (levels or {}).items():
            self.choose(f"player_{player}", "level", level, "back")
        self.choose("back")

    def start_turn(self):
        """From the home or turn screen to the first card. Returns the timer's position."""
        if self.screen == "home":
            self.tap()
        self.tap()
        self.until("ready", limit=1500)
        position = int(self["position"])
        self.tap(after=250)
        return position

    def build(self, cards):
        """Returns the numbers of the cards built."""
        built = []
        for _ in range(cards):
            built.append(int(self["card"]))
            self.tap(after=550)
        return built

    def time_up(self):
        self.until("result", "bonus_ready")
        self.wait(1500)

    def play_turn(self, cards):
        """Builds so many cards, fails any bonus, and accepts the result."""
        position = self.start_turn()
        self.build(cards)
        self.time_up()
        while self.screen == "bonus_ready":
            self.tap()
            self.time_up()
        self.tap()
        if self.screen in ("tie", "winner"):
            self.wait(1500)
        return position
