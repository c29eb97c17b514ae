"""Somebody who plays the site by touch, and a host that serves a folder."""

import base64
import io
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from PIL import Image

from mnb.emulator.driver import PATIENCE_MS

PHONE = {"viewport": {"width": 390, "height": 750}, "has_touch": True, "is_mobile": True}
NOTE_TONES = """
window.tones = [];
const set = AudioParam.prototype.setValueAtTime;
AudioParam.prototype.setValueAtTime = function (hertz, at) {
  tones.push(hertz);
  return set.call(this, hertz, at);
};"""
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def hosting(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=folder)) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        server.address = f"http://127.0.0.1:{server.server_port}/"
        yield server
        server.shutdown()


class Phone:
    def __init__(self, context, address, faults):
        self.page, self.lines = context.new_page(), []
        self.glass = context.new_cdp_session(self.page)
        self.page.add_init_script(NOTE_TONES)
        self.page.on("pageerror", lambda error: faults.append(error.stack))
        self.page.on("console", partial(self._hear, faults))
        self.page.on(
            "request", lambda asked: "//127.0.0.1:" in asked.url or faults.append(asked.url)
        )
        self.page.goto(address)

    def _hear(self, faults, said):
        if said.type == "error" or "Traceback" in said.text:
            faults.append(said.text)
        elif said.text.startswith("screen="):
            self.lines.append(said.text)

    @property
    def line(self):
        return self.lines[-1] if self.lines else ""

    @property
    def screen(self):
        return self.line.split()[0].removeprefix("screen=")

    def until(self, *screens, after=0):
        for _ in range(1500):
            if len(self.lines) > after and (not screens or self.screen in screens):
                return self.line
            self.page.wait_for_timeout(20)
        raise AssertionError(f"waited for {screens} at {self.line}")

    def press(self, is_hold=False):
        self.page.wait_for_timeout(PATIENCE_MS.get(self.screen, 0) * 1.2 + 20)
        seen, point = len(self.lines), {"x": 195, "y": 100}
        self.glass.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
        if is_hold:
            self.until(after=seen)
        self.glass.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        return self.until(after=seen)

    def hold(self):
        return self.press(is_hold=True)

    def key(self, label):
        seen = len(self.lines)
        self.page.get_by_role("button", name=label, exact=True).tap()
        return self.until(after=seen)

    def choose(self, *items):
        for item in items:
            for _ in range(20):
                if f"item={item}" not in self.line:
                    self.key("Down")
            assert f"item={item}" in self.line
            self.key("choose")

    def reload(self):
        self.lines.clear()
        self.page.reload()
        return self.until()

    def hide(self, hidden):
        self.page.evaluate(HIDE, hidden)

    def give_file(self, button, path):
        if not self.page.locator("#menu[open]").count():
            self.page.locator("#more").tap()
        with self.page.expect_file_chooser() as chooser:
            self.page.locator(button).tap()
        chooser.value.set_files(path)

    def stored(self):
        return self.page.evaluate("({ ...localStorage })")

    def image(self):
        url = self.page.evaluate("document.querySelector('canvas').toDataURL()")
        return Image.open(io.BytesIO(base64.b64decode(url.split(",")[1]))).convert("RGB")
