"""Reads settings.toml as people type it, which `os.getenv` does not."""

from makenbreak.game.modes import MAX_PLAYERS
from makenbreak.storage.settings import Settings

NAME_LENGTH = 10
MAX_FILE_SIZE = 8192
QUOTES = "\"'"

# The font is ASCII only. These stand in for U+00C0 to U+017F.
LATIN = (
    "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYTsaaaaaaaceeeeiiiidnooooo-ouuuuyty"
    "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIiIiJjKkkLlLlLlL"
    "lLlNnNnNnnNnOoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs"
)
OTHERS = {
    0xA0: " ", 0xC6: "Ae", 0xDF: "ss", 0xE6: "ae", 0x218: "S", 0x219: "s", 0x21A: "T", 0x21B: "t",
    0x91: "'", 0x92: "'", 0x93: '"', 0x94: '"',  # Windows-1252
    0x2018: "'", 0x2019: "'", 0x201C: '"', 0x201D: '"', 0x201E: '"', 0xFEFF: "", 9: " ",
}  # fmt: skip


def fold(character: str) -> str:
    code = ord(character)
    if 32 <= code < 127:
        return character
    if code in OTHERS:
        return OTHERS[code]
    if 0xFF00 < code < 0xFF5F:  # full width, from an East Asian keyboard
        return chr(code - 0xFEE0)
    if 0xC0 <= code < 0x180:
        return LATIN[code - 0xC0]
    return "" if 0x300 <= code < 0x370 else "?"  # an accent typed apart from its letter


def _decode(data: bytes) -> str:
    if data[:2] in (b"\xff\xfe", b"\xfe\xff"):
        low = data[0] == 0xFE
        pairs = range(2, len(data) - 1, 2)
        return "".join(chr(data[at + low] | data[at + 1 - low] << 8) for at in pairs)
    try:
        return data.decode()
    except UnicodeError:
        return "".join(chr(byte) for byte in data)


def _items(value: str) -> list[str]:
    """The parts of a value, without its comment, quotes or brackets."""
    value = value.strip()
    closing = value.find(value[0], 1) if value and value[0] in QUOTES else 0
    comment = value.find("#", max(0, closing))
    value = value if comment < 0 else value[:comment]
    items = [item.strip(" []" + QUOTES) for item in value.replace(";", ",").split(",")]
    return [item for item in items if item]


def _number(text: str, least: int, most: int) -> int:
    number = float(text.rstrip("%s "))
    if not least <= number <= most or number != int(number):
        raise ValueError
    return int(number)


def _take(settings: Settings, key: str, items: list[str]) -> str:
    """Returns what is wrong with the setting, if anything is."""
    word = ",".join(items).lower()
    wanted = "is unknown or has no ="
    try:
        if key == "MNB_BOARD":
            settings.board = word
        elif key == "MNB_PLAYERS":
            return _take_names(settings, items)
        elif key == "MNB_SECONDS":
            wanted = 'must be like "30,40,50", each 1 to 600'
            first, second, third = " ".join(items).split()
            settings.seconds = [_number(item, 1, 600) for item in (first, second, third)]
        elif key == "MNB_BRIGHTNESS":
            wanted = "must be a whole 0 to 100"
            settings.brightness = _number(word, 0, 100)
        elif key == "MNB_RING_PIXELS":
            wanted = "must be 1 to 64"
            settings.ring_pixels = _number(word, 1, 64)
        elif key == "MNB_ROTATION":
            wanted = "must be 0, 90, 180 or 270"
            settings.rotation = 90 * (0, 90, 180, 270).index(_number(word, 0, 270))
        elif key == "MNB_INVERT":
            wanted = 'must be "yes" or "no"'
            settings.invert = ("no", "false", "off", "0", "yes", "true", "on", "1").index(word) > 3
        elif key == "MNB_COLOUR_ORDER":
            wanted = 'must be "RGB" or "BGR"'
            settings.bgr = ("rgb", "bgr").index(word) == 1
        else:
            return wanted
    except ValueError:
        return wanted
    return ""


def _take_names(settings: Settings, names: list[str]) -> str:
    if len(names) > MAX_PLAYERS:
        return f"has more than {MAX_PLAYERS} names"
    readable = [name.replace("?", "").strip() for name in names]
    settings.names = [name[:NAME_LENGTH].strip() for name in readable]
    return "" if all(readable) else "needs names in Latin letters"


def parse_settings(data: bytes) -> Settings:
    settings = Settings()
    if len(data) > MAX_FILE_SIZE:
        settings.refuse("settings.toml", f"must be under {MAX_FILE_SIZE} bytes")
        return settings
    for line in _decode(data).replace("\r", "\n").split("\n"):
        if "MNB" in line.upper():
            key, _, value = "".join(fold(c) for c in line).partition("=")
            key = key.strip(" " + QUOTES).upper().replace("COLOR", "COLOUR")
            if key.startswith("MNB") and (problem := _take(settings, key, _items(value))):
                settings.refuse(key.split()[0][:20], problem)
    return settings


def read_settings() -> Settings:
    try:
        with open("settings.toml", "rb") as file:
            return parse_settings(file.read(MAX_FILE_SIZE + 1))
    except OSError:
        return Settings()
