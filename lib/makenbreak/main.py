"""Where code.py starts the game. `main` keeps working in every release."""

from __future__ import annotations

import time

from makenbreak.app.memory import forget, load_later_names, open_heap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.app.loop import Loop

LIBRARIES = ("neopixel", "adafruit_display_text")


def main() -> None:
    try:
        _anchor = open_heap()
        loop = switch_on()
        while loop:
            time.sleep(loop.step())
    except MemoryError:
        print("screen=error cause=memory")
        print("This board has too little memory for the game. Put CircuitPython 10 on it, and run")
        print("mnb install without --source. If it has a boot.py, remove that.")


def switch_on() -> Loop | None:
    """If the box cannot start, the console says why."""
    load_later_names()
    try:
        from makenbreak.app.start import start

        loop = start()
        forget("makenbreak.app.start")
        return loop
    except ImportError as error:
        for library in LIBRARIES:
            if "'" + library in str(error):
                print("screen=error cause=library name=" + library)
                print(f"The library {library} is missing. On a computer, run: mnb install")
                print("Or, for a drive that was copied by hand: circup install " + library)
                return None
        raise
