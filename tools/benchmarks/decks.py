"""Times the deck tools beside those of an earlier commit. Run it with .venv's Python and -P."""

import io
import os
import subprocess
import sys
import tarfile
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[2]
EARLIER = "b43f497"
RUNS = 3
# The slowest kind of card that we know: many loose blocks, and two that stand only together.
SHAPES = {"A": "###\n#\n#", "B": "###\n.#"} | dict.fromkeys("CDEFGHIJKLMNOP", "#\n#\n#\n#\n#")
ROWS = (
    [".....JKLMNOP"] * 5 + ["BBB..CDEFGHI", ".B...CDEFGHI", ".AAA.CDEFGHI"] + [".A...CDEFGHI"] * 2
)
TEN_BLOCKS = ".######...\n" + "##########\n" * 4
COMMANDS = (
    "deck generate -o a.bin",
    "deck generate --cards 400 -o a.bin",
    "deck generate --blocks classic.toml -o a.bin",
    "deck check worst.toml",
    "deck check outline.toml",
    "--help",
)


def seconds(project: Path, command: str, folder: Path) -> str:
    paths = os.pathsep.join(str(project / part) for part in ("lib", "tools"))
    times = []
    for _ in range(RUNS):
        began = time.perf_counter()
        run = [sys.executable, "-P", "-m", "mnb", *command.split()]
        environment = os.environ | {"PYTHONPATH": paths}
        if subprocess.run(run, cwd=folder, env=environment, capture_output=True).returncode:
            return "-"
        times.append(time.perf_counter() - began)
    return f"{median(times):.1f} s"


def main(folder: Path) -> None:
    archive = subprocess.check_output(["git", "archive", EARLIER], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder / EARLIER, filter="data")
    blocks = [f'[blocks.{k}]\ncolour = "fff"\nshape = """{v}"""\n' for k, v in SHAPES.items()]
    picture = "\n".join(ROWS)
    (folder / "worst.toml").write_text("".join(blocks) + f'[[card]]\npicture = """{picture}"""')
    (folder / "outline.toml").write_text(f'[[card]]\noutline = """{TEN_BLOCKS}"""')
    bars = (ROOT / "deck/blocks-classic.toml").read_text()
    (folder / "classic.toml").write_text(bars.replace("length = 3.2\n", ""))
    print(f"{'':50}{EARLIER:>10}{'now':>10}")
    for command in COMMANDS:
        then, now = (seconds(project, command, folder) for project in (folder / EARLIER, ROOT))
        print(f"{'mnb ' + command:50}{then:>10}{now:>10}", flush=True)


if __name__ == "__main__":
    with TemporaryDirectory() as name:
        main(Path(name))
