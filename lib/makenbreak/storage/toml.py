"""Reads the keys and values of a TOML file, and guesses at the lines that are not quite TOML."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    Value = str | list["Value"]  # numbers, dates and booleans stay as they were typed

QUOTES = b"\"'"
ESCAPES = dict(zip(b'btnfre"\\', b'\b\t\n\f\r\x1b"\\'))


class Toml:
    def __init__(self, text: bytes) -> None:
        """`text` is UTF-8 with plain line ends. Indexing bytes is quick, which text is not."""
        self._text = text + b"\n"
        self.at = 0

    def entries(self) -> "Iterator[tuple[str, Value | None, bool]]":
        """Each key, its value or None if it has no =, and whether it is under a [table]."""
        text, in_table = self._text, False
        while self._skip(True):
            if text[self.at] == ord("["):
                in_table = True
            else:
                key = self._key()
                if self._skip() == ord("="):
                    self.at += 1
                    yield key, self._line_value(), in_table
                else:
                    yield key, None, in_table
            self.at = text.index(b"\n", min(self.at, len(text) - 1))

    def _skip(self, lines: bool = False) -> int:
        """Passes spaces and comments. Returns the next byte, or 0 at the end."""
        text = self._text
        while self.at < len(text):
            byte = text[self.at]
            if byte == ord("#"):
                self.at = text.index(b"\n", self.at)
            elif byte <= 32 and (lines or byte != 10):
                self.at += 1
            else:
                return byte
        return 0

    def _until(self, stops: bytes) -> str:
        start = self.at
        while self._text[self.at] not in stops:
            self.at += 1
        return self._text[start : self.at].decode().strip()

    def _key(self) -> str:
        start = self.at
        if self._text[start] in QUOTES:
            try:
                return self._string() + self._until(b"=#\n")
            except (ValueError, IndexError):
                self.at = start + 1
        return self._until(b"=#\n")

    def _line_value(self) -> "Value":
        start = self.at
        try:
            value = self._value(0)
            if self._skip() == 10:
                return value
        except (ValueError, IndexError):
            pass
        # Not TOML. Take the rest of the line, or of the list, without quotes and comments.
        self.at, loose = start, ""
        while True:
            self._skip(bool(loose))
            loose += self._until(b"#\n").rstrip(",") + ","
            line = self._text[self.at :].split(b"\n", 2)
            if loose[0] != "[" or "]" in loose or len(line) < 3 or b"=" in line[1]:
                break
        return ",".join([part.strip(" \t[]\"'") for part in loose[:-1].split(",")])

    def _value(self, depth: int) -> "Value":
        byte = self._skip()
        if byte in QUOTES:
            return self._string()
        if byte not in b"[{":
            return self._until(b",]}=#\n")
        if depth > 3:
            raise ValueError
        items: "list[Value]" = []
        self.at += 1
        while self._skip(True) != byte + 2:  # its closing bracket
            items.append(self._value(depth + 1))
            if self._skip(True) in (b",=" if byte == ord("{") else b","):
                self.at += 1
            elif self._text[self.at] != byte + 2:
                raise ValueError
        self.at += 1
        return items if byte == ord("[") else [items]  # none of our settings takes a table

    def _string(self) -> str:
        text, at = self._text, self.at
        quote = text[at : at + 1]
        closing = quote * 3 if text[at : at + 3] == quote * 3 else quote
        at += len(closing)
        if closing != quote and text[at] == 10:
            at += 1
        string = bytearray()
        # A long string may end in a quote or two of its own.
        while (
            not text.startswith(closing, at) or text.startswith(quote * 4, at) and closing != quote
        ):
            byte = text[at]
            at += 1
            if byte == 10 and closing == quote:
                raise ValueError
            if byte != ord("\\") or quote == b"'":
                string.append(byte)
            elif text[at] in ESCAPES:
                string.append(ESCAPES[text[at]])
                at += 1
            elif text[at] in b"xuU":
                digits = 2 << b"xuU".index(text[at : at + 1])
                code = int(text[at + 1 : at + 1 + digits].decode(), 16)
                if not 0 <= code < 0x110000:
                    raise ValueError
                string.extend(chr(code).encode())
                at += 1 + digits
            elif text[at] <= 32 and closing != quote:
                while text[at] <= 32:
                    at += 1
            else:
                raise ValueError
        self.at = at + len(closing)
        return bytes(string).decode()
