"""What settings.toml can set."""

from makenbreak.fault import Fault


class Settings:
    """A setting that is wrong keeps its default, and adds to `faults`."""

    def __init__(self) -> None:
        self.board = ""
        self.seconds = [30, 40, 50]
        self.names: list[str] = []
        self.brightness = 60
        self.ring_pixels = 0  # the board's own number
        self.rotation = 0
        self.invert = False
        self.bgr = False
        self.faults: list[Fault] = []

    def name(self, player: int) -> str:
        given = self.names[player] if player < len(self.names) else ""
        return given or f"Player {player + 1}"

    def refuse(self, key: str, problem: str) -> None:
        advice = f"{key} {problem}. Mend settings.toml; the default applies."
        self.faults.append(Fault("setting name=" + key, advice))
