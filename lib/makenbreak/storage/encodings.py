"""Turns text that an editor saved in its own way into plain UTF-8."""

# Windows-1252 differs from Unicode only in these, from 0x80 on.
WINDOWS = "€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ"


def to_utf8(data: bytes) -> bytes:
    """Letter by letter into one buffer: a list of the letters would not fit a short heap."""
    text = bytearray()
    if data[:2] in (b"\xff\xfe", b"\xfe\xff") or b"\0" in data[:2]:
        low = data[0] in (0, 0xFE)
        for at in range(0, len(data) - 1, 2):
            code = data[at + low] | data[at + 1 - low] << 8
            text.extend(chr(0xFFFD if 0xD800 <= code < 0xE000 else code).encode())
    else:
        try:
            data.decode()
            return data
        except UnicodeError:
            for byte in data:
                text.extend((WINDOWS[byte - 128] if 128 <= byte < 160 else chr(byte)).encode())
    return bytes(text)


def narrow(text: str) -> str:
    """With ordinary letters for the wide ones of East Asian keyboards, and ordinary spaces."""
    for letter in set(text):
        if "\uff00" < letter < "\uff5f":
            text = text.replace(letter, chr(ord(letter) - 0xFEE0))
        elif letter in "\u00a0\u3000":
            text = text.replace(letter, " ")
    return text
