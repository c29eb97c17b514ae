"""What settings.toml can set."""


class Notice:
    """Something that is wrong: its cause for the console, the key of its advice, and its values."""

    def __init__(self, cause: str, advice: str, *values: object) -> None:
        self.cause, self.advice, self.values = cause, advice, values


class Settings:
    """A setting that is wrong keeps its default, and adds to `notices`."""

    def __init__(self) -> None:
        self.board = ""
        self.language = "en"
        self.seconds = [30, 40, 50]
        self.rounds = 0  # as many as the mode has
        self.names: list[str] = []
        self.brightness = 60
        self.hold_seconds = 0.6
        self.ring_pixels = 0  # the board's own number
        self.ring_order = "GRB"
        self.pressed_high = False  # as a touch pad is
        self.rotation = 0
        self.invert = False
        self.bgr = self.mirror = False
        self.test = False
        self.panel = "st7789", 320, 240
        self.offset: tuple[int, int] | None = None  # the usual one for that panel
        self.spi_mhz = 0  # the controller's own
        self.pins: dict[str, str] = {}  # by part; "" leaves it out
        self.notices: list[Notice] = []
        self.is_unreadable = False

    def refuse(self, key: str, advice: str, *values: object) -> None:
        self.notices.append(Notice("setting name=" + key, advice, key, *values))
