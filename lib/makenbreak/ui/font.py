"""The board's built-in font, as bits that can be enlarged."""

from terminalio import FONT

GLYPH_WIDTH, GLYPH_HEIGHT = 6, 12
UNREAD = 0xFF

_glyphs = bytearray((UNREAD,)) * (95 * GLYPH_HEIGHT)


def rows_of(character: str) -> bytearray:
    """A byte for each row, with the leftmost pixel in the lowest bit."""
    code = ord(character) if " " <= character <= "~" else ord("?")
    at = (code - 32) * GLYPH_HEIGHT
    if _glyphs[at] == UNREAD:
        glyph = FONT.get_glyph(ord("O") if character == "0" else code)  # a slashed 0 looks like 8
        bitmap, left = glyph.bitmap, glyph.tile_index * GLYPH_WIDTH
        for row in range(GLYPH_HEIGHT):
            bits = 0
            for column in range(GLYPH_WIDTH):
                bits |= bitmap[left + column, row] << column
            _glyphs[at + row] = bits
    return _glyphs[at : at + GLYPH_HEIGHT]


def rehearse(text: str) -> None:
    """Reads these glyphs from the font now, so that they are quick when they are needed."""
    for character in text:
        rows_of(character)


def enlarged_dots(scale: int, on: bytes, off: bytes) -> tuple[bytes, ...]:
    """By a dot's bit and that of the one before: strokes grow by half a dot, to read from afar."""
    bold = scale // 2
    return off * scale, on * bold + off * (scale - bold), on * scale, on * scale


def stripe(bits: int, dots: tuple[bytes, ...]) -> bytes:
    return b"".join([dots[bits << 1 >> column & 3] for column in range(GLYPH_WIDTH)])
