"""Has the box's own firmware draw a card. Its simulator needs a process of its own."""

import subprocess
import sys
from base64 import b64decode, b64encode
from tempfile import gettempdir
from threading import Lock

from mnb.files import Problem, Said

PRESSES = 4  # from the home screen to a card, or to the attempt that a 10 card earns
PATIENCE_MS = 1600


class Previewer:
    def __init__(self) -> None:
        self._lock = Lock()
        self._box: subprocess.Popen[bytes] | None = None

    def png(self, packed: bytes, language: str) -> bytes:
        """Of the only card in this deck."""
        with self._lock:
            if not self._box or self._box.poll() is not None:
                command = [sys.executable, "-P", "-m", __name__]
                self._box = subprocess.Popen(
                    command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=gettempdir()
                )
            assert self._box.stdin and self._box.stdout
            self._box.stdin.write(language.encode() + b" " + b64encode(packed) + b"\n")
            self._box.stdin.flush()
            if answer := self._box.stdout.readline():
                return b64decode(answer)
        raise Problem(Said("no_preview", "the simulated box could not draw this card."))

    def close(self) -> None:
        if self._box:
            self._box.communicate()


def _serve() -> None:
    """It ends with the editor, even if that is killed, because its input does."""
    from mnb.script import press
    from mnb.sim.simulator import Simulator

    with Simulator(seed=1) as box:
        box.shortest_sleep_ms = 20
        for line in sys.stdin.buffer:
            language, packed = line.split()
            box.power_off()
            box.nvm[:] = b"\xff" * len(box.nvm)
            (box.drive / "deck/deck.bin").write_bytes(b64decode(packed))
            settings = b'MNB_PLAYERS = "A,B,C"\nMNB_LANGUAGE = "%s"' % language
            (box.drive / "settings.toml").write_bytes(settings)
            box.power_on()
            for _ in range(PRESSES):
                if not box.line.startswith(("screen=build", "screen=bonus ")):
                    box.wait(PATIENCE_MS if "bonus" in box.line else 0)
                    press(box)
                    box.wait(300)
            print(b64encode(box.png()).decode(), flush=True)


if __name__ == "__main__":
    try:
        _serve()
    except (KeyboardInterrupt, BrokenPipeError):
        sys.exit(130)
