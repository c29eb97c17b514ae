"""Renders the box's fonts from Nunito and Font Awesome. makenbreak/ui/font.py reads them."""

import hashlib
import struct
import unicodedata
import zipfile
from contextlib import suppress
from functools import cache
from importlib.metadata import distribution, version
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from mnb.files import Files, Problem, state_folder, write_whole, zipped

FOLDER = "lib/makenbreak/fonts/"
ENTRY = struct.Struct("<IBBbbB")
PACKAGES = {"fontpkg-nunito": "Nunito[wght].ttf", "fontawesomefree": "fa-solid-900.ttf"}
SIZES = (10, 13, 17, 22, 32, 60)  # the last has only HUGE
HUGE = "0123456789+ ✊🔔⏸👇↑☀🔊🐈🐕🐸🐎🐟🦛🦦🐉🐄🕊🐦🕷"
ICON_SCALE = 0.85
RANGES = (
    (0x20, 0x7E), (0xA0, 0x17F),  # Latin
    (0x1A0, 0x1A1), (0x1AF, 0x1B0), (0x1EA0, 0x1EF9),  # Vietnamese
    (0x218, 0x21B), (0x1E80, 0x1E85),  # Romanian and Welsh
    (0x400, 0x45F),  # Cyrillic
)  # fmt: skip
OTHERS = "ƏəẞʼҐґҒғҚқҢңҮүҰұҺһӘәӨө–’“”…"
# What the firmware writes for each icon, and Font Awesome's code for it.
ICONS = {
    "←": 0xF060, "↑": 0xF062, "↶": 0xF2EA, "↻": 0xF2F9, "▶": 0xF04B, "⏸": 0xF04C, "⏭": 0xF051,
    "✓": 0xF00C, "✕": 0xF00D, "➕": 0x2B, "✎": 0xF304, "⌫": 0xF55A, "⌨": 0xF11C, "🗑": 0xF1F8,
    "★": 0xF005, "🏆": 0xF091, "⚡": 0xF0E7, "⚑": 0xF11E, "⏱": 0xF2F2, "🔔": 0xF0F3, "⚠": 0xF071,
    "👤": 0xF007, "👥": 0xF0C0, "👶": 0xF1AE, "🚪": 0xF52B, "📶": 0xF012, "🎨": 0xF53F,
    "🎲": 0xF522, "🃏": 0xF5FD, "⚖": 0xF24E, "💬": 0xF075, "⌂": 0xF015, "🔧": 0xF0AD, "🌐": 0xF0AC,
    "☀": 0xF185, "🔊": 0xF028, "🔉": 0xF027, "🔇": 0xF6A9, "👇": 0xF0A7, "✊": 0xF6DE, "🐾": 0xF1B0,
    "🐈": 0xF6BE, "🐕": 0xF6D3, "🐸": 0xF52E, "🐎": 0xF6F0, "🐟": 0xF578, "🦛": 0xF6ED,
    "🦦": 0xF700, "🐉": 0xF6D5, "🐄": 0xF6C8, "🕊": 0xF4BA, "🐦": 0xF520, "🕷": 0xF717,
}  # fmt: skip
SHADES = np.array([0, 2, 3, 1], np.uint8)  # full ink is 1, as in CircuitPython's own font


@cache
def font_files() -> Files:
    """Rendering takes some seconds, so the result is kept between runs."""
    versions = [version(package) for package in (*PACKAGES, "pillow")]
    key = hashlib.sha256(Path(__file__).read_bytes() + str(versions).encode()).hexdigest()[:12]
    kept = state_folder() / f"fonts-{key}.zip"
    try:
        with zipfile.ZipFile(kept) as archive:
            return {name: archive.read(name) for name in archive.namelist()}
    except (OSError, zipfile.BadZipFile):
        files = _render_all()
    with suppress(Problem):  # with nowhere to keep them, they are rendered each time
        write_whole(kept, zipped(files))
    return files


@cache
def font_path(package: str) -> str:
    files = distribution(package).files or []
    return str(next(file.locate() for file in files if file.name == PACKAGES[package]))


@cache
def nunito(size: float) -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(
        font_path("fontpkg-nunito"), size, layout_engine=ImageFont.Layout.BASIC
    )
    font.set_variation_by_name("ExtraBold" if size > 13 else "Bold")
    return font


@cache
def known_letters() -> str:
    font = nunito(22)
    missing = bytes(font.getmask("\uffff"))
    wanted = "".join(chr(code) for first, last in RANGES for code in range(first, last + 1))
    return "".join(letter for letter in wanted + OTHERS if bytes(font.getmask(letter)) != missing)


def _render_all() -> Files:
    letters = known_letters()
    files = {f"{FOLDER}{size}.bin": _render(size, letters + "".join(ICONS)) for size in SIZES}
    files[FOLDER + "letters.txt"] = (letters + "".join(ICONS)).encode()
    files[FOLDER + "accents.txt"] = _accents(letters).encode()
    return files


def _accents(letters: str) -> str:
    """Threes: a letter, an accent, and the two as one."""
    table = []
    for letter in letters:
        for mark in unicodedata.normalize("NFD", letter)[1:]:
            rest = unicodedata.normalize(
                "NFC", unicodedata.normalize("NFD", letter).replace(mark, "")
            )
            table.append(rest + mark + letter if len(rest) == 1 else "")
    return "".join(table)


def _render(size: int, letters: str) -> bytes:
    text = nunito(size)
    icons = ImageFont.truetype(font_path("fontawesomefree"), round(size * ICON_SCALE))
    entries, pixels = b"", b""
    places: dict[bytes, int] = {}  # many Cyrillic letters look like Latin ones
    for letter in letters:
        if size == SIZES[-1] and letter not in HUGE:
            entries += ENTRY.pack(0, 1, 1, 0, 0, 0)
            continue
        font, shown = (icons, chr(ICONS[letter])) if letter in ICONS else (text, letter)
        data, box = _glyph(font, shown)
        if data not in places:
            places[data] = ENTRY.size * len(letters) + len(pixels)
            pixels += data
        entries += ENTRY.pack(places[data], *box, max(1, round(font.getlength(shown))))
    return entries + pixels


def _glyph(font: ImageFont.FreeTypeFont, letter: str) -> tuple[bytes, tuple[int, int, int, int]]:
    """Its pixels, four to a byte with the first lowest; and its width, height, left and bottom."""
    side = 3 * int(font.size)
    image = Image.new("L", (side, side))
    ImageDraw.Draw(image).text((side // 4, side // 2), letter, 255, font, anchor="ls")
    image = image.point(lambda value: (value + 42) // 85)
    left, top, right, bottom = image.getbbox() or (
        side // 4,
        side // 2 - 1,
        side // 4 + 1,
        side // 2,
    )
    shades = SHADES[np.array(image.crop((left, top, right, bottom)))]
    fours = np.pad(shades, ((0, 0), (0, -shades.shape[1] % 4))).reshape(-1, 4)
    data = (fours @ np.array([1, 4, 16, 64])).astype(np.uint8).tobytes()
    return data, (right - left, bottom - top, left - side // 4, side // 2 - bottom)
