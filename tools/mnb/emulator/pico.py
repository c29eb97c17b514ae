"""Drives the emulated Pico of pico.cjs. All times are emulated milliseconds since power-on."""

import base64
import json
import os
import struct
import subprocess
from collections.abc import Callable
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from makenbreak.storage.settings_file import parse_settings
from mnb.files import Files, Problem, state_folder
from mnb.install.contents import SETTINGS
from mnb.install.fat import drive_image
from mnb.install.uf2 import RP2040, SECTOR, CircuitPython
from mnb.npm import installed, require_node
from mnb.panel import PIXELS, Panel, png
from mnb.sim.boards import PICO_PINS, pico_as_described

RP2040JS = "rp2040js@~1.4.1"
BOOT_LIMIT_MS = 15_000


class Event(NamedTuple):
    ms: float
    kind: str  # serial, pixels, ring, tone, button, erase or program
    value: Any


@cache
def node_modules() -> Path:
    require_node("the emulator")
    return installed(RP2040JS, state_folder() / "emulator", "the emulator")


def bootrom() -> bytes:
    try:
        from rp2040py.device.bootrom import BOOTROM_B1
    except ImportError:
        fix = 'In the project\'s folder, run: pip install ".[emulate]"'
        raise Problem(f"error: the emulator is an optional extra. {fix}") from None
    return struct.pack(f"<{len(BOOTROM_B1)}I", *BOOTROM_B1)


def flash_image(python: CircuitPython, files: Files, nvm: bytes = b"") -> bytes:
    program = python.flash.ljust(python.layout.drive_at - SECTOR, b"\xff")
    return program + nvm.ljust(SECTOR, b"\xff") + drive_image(files, python.layout.drive_size)


class Pico:
    def __init__(
        self,
        python: CircuitPython,
        files: Files,
        seed: int = 1,
        on_line: Callable[[str], None] = lambda _: None,
        flash: bytes = b"",
        model_cache: bool = False,
    ) -> None:
        """It holds `python` and a drive with the `files`, unless all of its `flash` is given."""
        if python.layout.family != RP2040:
            fix = "Use --uf2 pico or --uf2 pico_w."
            raise Problem(f"{python.path}: error: the emulator has no {python.layout.name}. {fix}")
        self.events: list[Event] = []
        self.lines: list[str] = []
        self.now = self.asleep = 0.0
        settings = parse_settings(files.get(SETTINGS, b""))
        self._glass, self._on_line = pico_as_described(settings).panel, on_line
        self._uf2, self._panel = python.path, Panel(**self._glass)
        # A part that is left out is watched for on a pin that leads nowhere.
        pins = {
            part.lower(): int(pin[2:] or 24) for part, pin in (PICO_PINS | settings.pins).items()
        }
        images = {"flashFile": flash or flash_image(python, files), "bootromFile": bootrom()}
        environment = os.environ | {"NODE_PATH": str(node_modules())}
        self._folder = TemporaryDirectory(prefix="mnb-")
        for name, data in images.items():
            Path(self._folder.name, name).write_bytes(data)
        options = {name: os.path.join(self._folder.name, name) for name in images} | {
            "seed": seed % 1_000_000,
            "pins": pins,
            "driveAt": python.layout.drive_at,
            "hasRadio": python.layout.name.endswith("W"),
            "modelCache": model_cache,
        }
        command = ["node", str(Path(__file__).with_suffix(".cjs")), json.dumps(options)]
        self._node = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment
        )

    def __enter__(self) -> "Pico":
        return self

    def __exit__(self, *_: object) -> None:
        self._node.kill()
        self._node.communicate()
        self._folder.cleanup()

    def power_on(self) -> None:
        self.events, self._panel = [], Panel(**self._glass)
        self._ask("powerOn", None)
        self.wait_for("screen=", BOOT_LIMIT_MS)

    def wait(self, ms: float) -> None:
        until = self.now + ms
        while self.now < until - 0.01:
            self._ask("wait", min(500, until - self.now))

    def wait_for(self, start: str, limit_ms: float = 10_000) -> str:
        """Runs until a console line that starts like this."""
        seen, until = len(self.lines), self.now + limit_ms
        while self.now < until:
            self.wait(10)
            if found := [line for line in self.lines[seen:] if line.startswith(start)]:
                return found[0]
        said = "\n".join(self.lines[-12:])
        raise Problem(f"{self._uf2}: error: no line {start}... came. The console said:\n{said}")

    def button(self, down: bool) -> None:
        self._ask("button", down)
        self.events.append(Event(self.now, "button", down))

    def cut_after(self, writes: int) -> None:
        """Only so many more erases and pages reach the flash, until the next `power_on`."""
        self._ask("cutAfter", writes)

    def flash(self) -> bytes:
        self._ask("dump", str(path := Path(self._folder.name, "dump")))
        return path.read_bytes()

    def png(self) -> bytes:
        return png(self._panel.image())

    def _ask(self, command: str, argument: object) -> None:
        assert self._node.stdin and self._node.stdout
        self._node.stdin.write(json.dumps([command, argument]).encode() + b"\n")
        self._node.stdin.flush()
        if not (answer := self._node.stdout.readline()):
            raise Problem(f"{self._uf2}: error: the emulator stopped. Is this CircuitPython?")
        self.now, self.asleep, events = json.loads(answer)
        for ms, kind, value in events:
            if kind == "panel":
                sent = base64.b64decode(value)
                self._panel.receive(sent[0], sent[1:])
                if sent[0] == PIXELS:
                    self.events.append(Event(ms, "pixels", len(sent) // 2))
                continue
            self.events.append(Event(ms, kind, value))
            if kind == "serial" and value:
                self.lines.append(value)
                self._on_line(value)
