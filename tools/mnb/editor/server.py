"""Lets only this user's page reach the desk."""

import secrets
from functools import partial
from pathlib import Path

from flask import Flask, Response, abort, jsonify, request, send_file
from werkzeug.exceptions import HTTPException

import makenbreak
from makenbreak.ui import colours
from mnb.deck.format.model import Mistake
from mnb.editor.asked import Asked, Refusal
from mnb.editor.desk import REQUESTS, Desk
from mnb.editor.file import Conflict
from mnb.files import Problem
from mnb.install.fonts import font_path

PAGE = Path(__file__).with_name("page")
MAX_REQUEST = 64 * 1024
FONTS = {"text": "fontpkg-nunito", "icons": "fontawesomefree"}
COLOURS = "NIGHT", "DUSK", "MIST", "GOLD", "RED", "GREEN", "PAPER", "TABLE"
# Windows' own table of types can be wrong, and a browser then refuses a module.
TYPES = {".js": "text/javascript", ".css": "text/css"}
STATUSES: dict[type[Exception], int] = {Refusal: 400, RecursionError: 400, Conflict: 409}
STATUSES |= dict.fromkeys((Problem, Mistake, OSError), 422)
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' blob: data:; "
    "frame-ancestors 'none'; form-action 'none'; base-uri 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def make_app(desk: Desk, token: str, port: int) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = MAX_REQUEST
    hosts = [name + f":{port}" * (port != 80) for name in ("127.0.0.1", "localhost")]
    files = {path.relative_to(PAGE).as_posix(): path for path in PAGE.rglob("*.*")}
    files |= {f"{name}.ttf": Path(font_path(package)) for name, package in FONTS.items()}
    for words in Path(makenbreak.__file__).parent.glob("lang/*.txt"):
        files["words/" + words.name] = words

    @app.before_request
    def admit() -> None:
        host, origin = request.headers.get("Host"), request.headers.get("Origin")
        is_ours = origin == f"http://{host}" or not origin and request.method in ("GET", "HEAD")
        given = request.path.split("/")[1].encode()
        if host not in hosts or not is_ours or not secrets.compare_digest(given, token.encode()):
            abort(403, "Open the address that `mnb deck edit` printed.")

    @app.get(f"/{token}/", defaults={"name": "index.html"})
    @app.get(f"/{token}/<path:name>")
    def page(name: str) -> Response:
        if name == "colours.css":
            named = [f"--{name.lower()}: #{getattr(colours, name):06x};" for name in COLOURS]
            return Response(":root { " + " ".join(named) + " }", mimetype="text/css")
        path = files.get(name) or abort(404)
        return send_file(path, TYPES.get(path.suffix))

    @app.post(f"/{token}/ask/<name>")
    def ask(name: str) -> Response:
        answer = (REQUESTS.get(name) or abort(404))(desk, Asked(request.get_json()))
        if isinstance(answer, bytes):
            return Response(answer, mimetype="application/octet-stream")
        return jsonify(answer)

    @app.errorhandler(HTTPException)
    def refuse(error: HTTPException) -> tuple[Response, int]:
        return jsonify(error=error.description), error.code or 500

    for kind, status in STATUSES.items():
        app.register_error_handler(kind, partial(_said, status))

    @app.after_request
    def protect(response: Response) -> Response:
        response.headers.update(HEADERS)
        return response

    return app


def _said(status: int, error: Exception) -> tuple[Response, int]:
    return jsonify(error=str(error) or error.__doc__), status
