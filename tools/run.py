"""Runs `mnb ARGS`, `test` or `shelf`, in a virtual environment that it makes itself."""

import hashlib
import os
import re
import struct
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
EXTRAS = {"test": "[test,emulate]", "emulate": "[emulate]"}


def prepare(extras: str) -> None:
    """Installs again only when the project's needs or its folder have changed."""
    needs = (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT) + extras.encode()
    stamp = VENV / f"installed-{hashlib.sha256(needs).hexdigest()[:12]}"
    if stamp.exists() and PYTHON.exists():
        return
    print("Setting up .venv; this takes a minute, once.", file=sys.stderr)
    if not PYTHON.exists() or not any(VENV.glob("installed-*")):
        made = subprocess.call([sys.executable, "-m", "venv", "--clear", str(VENV)])
        if made != 0:
            sys.exit(f"Could not make {VENV}. On Debian or Ubuntu: sudo apt install python3-venv")
    pip = [str(PYTHON), "-P", "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    done = subprocess.run(
        [*pip, "--editable", "." + extras], cwd=ROOT, capture_output=True, errors="replace"
    )
    if done.returncode:
        said = done.stdout + done.stderr
        sys.exit(f"{said}\nCould not install the libraries. {advice_for(said)}")
    stamp.touch()


def advice_for(said: str) -> str:
    """From what pip said."""
    if re.search("ConnectionError|ConnectTimeout|ReadTimeout|ProxyError|SSLError", said):
        return "Check the connection, and run this again."
    if re.search("Long Path|too long", said):
        return "A path is too long for Windows. Move this folder nearer to the top of its drive."
    if re.search("No matching distribution|[Bb]uild|subprocess-exited", said):
        python = f"{struct.calcsize('P') * 8}-bit Python {sys.version.split()[0]}"
        return (
            f"One of them has no ready-made package for your {python}. "
            "Delete .venv, and run this again with a 64-bit Python from 3.11 to 3.14."
        )
    return "The reason is above."


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("makenbreak needs Python 3.11 or later.")
    command = arguments[0] if arguments else ""
    prepare(EXTRAS.get(command, ""))
    # -P keeps the firmware's code.py from standing in for Python's own `code` module.
    python = [str(PYTHON), "-P", "-m"]
    if command == "test":
        on_all_cores = ["-n", "auto", "--dist", "worksteal"]  # or one gets all the slow tours
        return subprocess.call([*python, "pytest", *on_all_cores, *arguments[1:]], cwd=ROOT)
    if command == "shelf":
        return subprocess.call([*python, "mnb.deck.shelf", *arguments[1:]])
    return subprocess.call([*python, "mnb", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
