"""Where code.py starts the game. This name keeps working in every release."""

import gc

LIBRARIES = ("neopixel", "adafruit_ticks", "adafruit_display_text")
LEFT_TO_THE_SYSTEM = 12_000  # bytes


def _open_heap() -> list[None]:
    """CircuitPython enlarges its heap only when that is full, so it collects garbage very often.

    A huge list makes it grow at once, and the emptied list keeps it from shrinking again.
    """
    size = gc.mem_free() - LEFT_TO_THE_SYSTEM  # type: ignore[attr-defined]
    while True:
        try:
            anchor: list[None] = [None] * (size // 4)
            anchor.clear()
            anchor.extend([None] * 8)  # a single block would not count
            return anchor
        except MemoryError:
            size -= 1000


def main() -> None:
    _anchor = _open_heap()
    try:
        from makenbreak.app.start import start
    except ImportError as error:
        for library in LIBRARIES:
            if "'" + library in str(error):
                print("screen=error cause=library name=" + library)
                print(f"The library {library} is missing. On a computer, run: mnb install")
                print("Or, for a drive that was copied by hand: circup install " + library)
                return
        raise
    start()
