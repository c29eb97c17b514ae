"""What is wired to the pins: panel, pixels, buttons and speaker. It lasts while the power does."""

from collections.abc import Callable

from mnb.panel import WITHOUT_DATA, Panel
from mnb.sim.boards import Board

Colour = tuple[int, int, int]


class Circuit:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.panel = Panel(**board.panel)
        self.backlight = 0.0 if board.panel_pins[2] else 1.0
        self.ring: list[Colour] = []
        self.hertz = 0
        self.down: set[str] = set()  # the buttons that are pressed
        self.claimed: set[str] = set()
        self.scan_keys: Callable[[], None] = lambda: None
        self.record_key: Callable[[int, bool], None] = lambda number, pressed: None
        self._levels: dict[str, bool] = {}
        self._pulls: dict[str, bool] = {}
        self._shifted = 0
        self._command = 0

    def pull(self, pin: str, level: bool) -> None:
        self._pulls[pin] = level

    def write(self, pin: str, level: bool) -> None:
        if pin == "BUTTON_LATCH":
            self._shifted = 0
        elif pin == "BUTTON_CLOCK" and level:
            self._shifted += 1
        self._levels[pin] = level

    def read(self, pin: str) -> bool:
        if pin == "BUTTON_OUT":
            return str(self._shifted) in self.down
        if pin in self.down:
            return self.board.pressed_level
        if pin in self.board.buttons and self.board.drives_buttons:
            return not self.board.pressed_level
        return self._levels.get(pin, self._pulls.get(pin, False))

    def spi(self, data: bytes) -> None:
        data_or_command, select, _ = self.board.panel_pins
        if select and self._levels.get(select, True):
            return
        if not self._levels.get(data_or_command):
            self._command, data = data[0], b""
            if self._command not in WITHOUT_DATA:
                return
        self.panel.receive(self._command, bytes(data))

    def pwm(self, pin: str, hertz: int, duty: float) -> None:
        if pin == self.board.panel_pins[2]:
            self.backlight = duty
        elif pin == self.board.speaker:
            amplified = not self.board.amplifier or self._levels.get(self.board.amplifier)
            self.hertz = hertz if duty and amplified else 0

    def pixels(self, pin: str, data: bytes) -> None:
        if pin in self.board.pixel_pins:
            order = self.board.pixel_order
            red, green, blue = (data[order.index(colour) :: len(order)] for colour in "RGB")
            white = data[order.index("W") :: 4] if "W" in order else bytes(len(red))
            colours = zip(red, green, blue, white, strict=False)
            self.ring = [(r + w, g + w, b + w) for r, g, b, w in colours]
