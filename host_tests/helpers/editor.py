"""The editor's server in this process, and somebody who uses its page in a real browser."""

import os
import shutil
import time
from contextlib import contextmanager
from threading import Thread

from werkzeug.serving import make_server

from mnb.editor.desk import Desk
from mnb.editor.server import make_app

BROWSER = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
QUIETLY = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
LETTERS = "ROYGPNSWKB"


@contextmanager
def serving(path, folder):
    """Gives the page's address."""
    with Desk(path, folder) as desk:
        server = make_server("127.0.0.1", 0, None, threaded=True)
        server.app = make_app(desk, "secret", server.port)
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.port}/secret/"
        finally:
            server.shutdown()
            server.server_close()


class Maker:
    def __init__(self, page):
        self.page, self.verdict = page, page.locator("#verdict")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).last

    def click(self, *names):
        for name in names:
            self.button(name).click()
            self.saved()

    def saved(self):
        self.page.locator("#saved", has_text="…").wait_for(state="detached")

    def place(self, x, y):
        """On the screen, of a point on the grid."""
        self.page.locator(".board").last.wait_for()
        return self.page.evaluate(
            "([x, y]) => { const grid = [...document.querySelectorAll('.board > g')].at(-1);"
            " const p = new DOMPoint(x, y).matrixTransform(grid.getScreenCTM());"
            " return [p.x, p.y]; }",
            [x, y],
        )

    def in_tray(self, letter):
        self.page.locator(".tray").wait_for()
        return self.page.evaluate(
            "(name) => { const r = document.querySelector(name).getBoundingClientRect();"
            " return [r.x + r.width / 2, r.y + r.height / 2]; }",
            f"[data-name=tray-{LETTERS.index(letter)}]",
        )

    def drag(self, start, end):
        mouse = self.page.mouse
        mouse.move(*start)
        mouse.down()
        mouse.move(*end, steps=4)
        mouse.up()
        self.saved()

    def swipe(self, *points):
        """With a finger, a point each frame, however busy this computer is."""
        finger, began = self.page.context.new_cdp_session(self.page), time.time()
        kinds = ["touchStart"] + ["touchMove"] * (len(points) - 1) + ["touchEnd"]
        for at, kind in enumerate(kinds):
            touches = [{"x": x, "y": y} for x, y in points[at : at + 1]]
            finger.send(
                "Input.dispatchTouchEvent",
                {"type": kind, "touchPoints": touches, "timestamp": began + at / 60},
            )
        self.saved()

    def drop(self, letter, x, y):
        """From the tray, with its middle at this point."""
        self.drag(self.in_tray(letter), self.place(x, y))

    def paint(self, rows, left=3):
        for y, row in enumerate(reversed(rows.split())):
            for x, mark in enumerate(row):
                if mark == "#":
                    self.page.mouse.click(*self.place(left + x + 0.5, y + 0.5))
        self.saved()

    def name(self, name, label="Name"):
        self.page.get_by_label(label, exact=True).fill(name)
        self.page.keyboard.press("Enter")
        self.saved()

    def download(self, name):
        with self.page.expect_download() as download:
            self.button(name).click()
        return download.value.path()
