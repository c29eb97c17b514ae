"""The `mnb deck edit` command."""

import logging
import secrets
import socket
import webbrowser
from argparse import Namespace
from pathlib import Path
from threading import Thread

import waitress

from mnb.editor.desk import Desk
from mnb.editor.server import MAX_REQUEST, make_app
from mnb.files import Problem

HOST = "127.0.0.1"
THREADS = 8  # searches take a few, and edits must never wait for one


def run_edit(options: Namespace) -> None:
    try:
        listener = socket.create_server((HOST, options.port))
    except OSError as error:
        fix = "Choose another, or leave out --port."
        raise Problem(f"error: can't use port {options.port} ({error.strerror}). {fix}") from None
    with listener, Desk(options.file, Path.cwd()) as desk:
        token, port = secrets.token_urlsafe(24), listener.getsockname()[1]
        address = f"http://{HOST}:{port}/{token}/"
        logging.getLogger("waitress").setLevel(logging.ERROR)
        server = waitress.create_server(
            make_app(desk, token, port),
            sockets=[listener],
            threads=THREADS,
            max_request_body_size=4 * MAX_REQUEST,
        )
        print(address, flush=True)
        if not options.no_browser:
            Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.run()
