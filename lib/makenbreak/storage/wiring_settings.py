"""The settings for a Pico with another panel or other pins. Few boxes need this code."""

from makenbreak.storage.settings import Settings

# Each controller's largest panel.
CONTROLLERS = {"st7789": (320, 240), "st7735": (160, 128), "ili9341": (320, 240)}
NEEDED = ("SCK", "MOSI", "DC", "BUTTON")
OPTIONAL = ("CS", "RESET", "BACKLIGHT", "RING", "BUZZER", "HOLD")


def take_wiring(settings: Settings, key: str, word: str) -> None:
    if key == "MNB_PANEL":
        _take_panel(settings, word)
    elif key == "MNB_OFFSET":
        numbers = word.replace(",", " ").split()
        if len(numbers) == 2 and all(n.isdigit() and len(n) < 4 and int(n) <= 160 for n in numbers):
            settings.offset = int(numbers[0]), int(numbers[1])
        else:
            settings.refuse(key, "must_be_like", '"2,1"')
    elif key[8:] in NEEDED + OPTIONAL:
        _take_pin(settings, key, word)
    else:
        settings.refuse(key[:24], "unknown_setting")


def _take_panel(settings: Settings, word: str) -> None:
    for sign in "x×*,":
        word = word.replace(sign, " ")
    name, *sides = word.split() or [""]
    largest = CONTROLLERS.get(name.rstrip("rsvw"))  # an ST7735R is an ST7735
    if largest and all(side.isdigit() and len(side) == 3 for side in sides):
        size = sorted([int(side) for side in sides], reverse=True) or largest
        if len(size) == 2 and 160 <= size[0] <= largest[0] and 128 <= size[1] <= largest[1]:
            settings.panel = name.rstrip("rsvw"), size[0], size[1]
            return
    settings.refuse(
        "MNB_PANEL", "must_be_like", '"st7789 240x135", "st7735 160x128", "ili9341 320x240"'
    )


def _take_pin(settings: Settings, key: str, word: str) -> None:
    number = word.replace("board.", "").replace("gpio", "").replace("gp", "").strip()
    if word in ("none", "no", "off", "false", "") and key[8:] in OPTIONAL:
        settings.pins[key[8:]] = ""
    elif not (number.isdigit() and len(number) < 3 and int(number) < 29) or 22 < int(number) < 26:
        settings.refuse(
            key, "must_be_one_of", "GP0…GP22, GP26…GP28" + ", none" * (key[8:] in OPTIONAL)
        )
    elif (name := f"GP{int(number)}") in settings.pins.values():
        settings.refuse(key, "pin_taken", name)
    else:
        settings.pins[key[8:]] = name
