"""Where code.py starts the game. This name keeps working in every release."""

from makenbreak.heap import load_later_names, open_heap

LIBRARIES = ("neopixel", "adafruit_ticks", "adafruit_display_text")


def main() -> None:
    _anchor = open_heap()
    load_later_names()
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
