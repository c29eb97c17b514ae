"""The `mnb deck edit` command."""

import secrets
import sys
from argparse import Namespace
from pathlib import Path

from mnb.editor.desk import Desk
from mnb.editor.server import make_app
from mnb.serving import LOOPBACK, listen, serve

SWITCH_SECONDS = 0.001  # between threads, so that a save reaches the desk during a search


def run_edit(options: Namespace) -> None:
    with listen(options.port) as listener, Desk(options.file, Path.cwd()) as desk:
        sys.setswitchinterval(SWITCH_SECONDS)
        token, port = secrets.token_urlsafe(24), listener.getsockname()[1]
        address = f"http://{LOOPBACK}:{port}/{token}/"
        serve(make_app(desk, token, port), [listener], address, not options.no_browser)
