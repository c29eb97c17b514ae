"""The box's words. Each language is a file here, with a line `key = text` for each.

They stay on the drive, because in the heap a language would take as much room as the rules.
"""

import os

FOLDER = "lib/makenbreak/lang/"
LONGEST_LINE = 400  # bytes


def languages() -> list[str]:
    names = [
        name[:-4] for name in os.listdir(FOLDER[:-1]) if name[-4:] == ".txt" and name[0] != "."
    ]
    return sorted(names, key=lambda name: (name != "en", name))


class Words:
    def __init__(self, scratch: bytearray, language: str = "en") -> None:
        self.scratch = scratch
        self.language = ""
        self.use(language)

    def use(self, language: str) -> None:
        if language != self.language:
            self.language = language if language in languages() else "en"
            self.file = open(FOLDER + self.language + ".txt", "rb")

    def __call__(self, key: str, *values: object) -> str:
        """The text, with the values in its {} places. A text that is missing is in English."""
        scratch, wanted, start = self.scratch, ("\n" + key + " = ").encode(), 0
        while True:
            self.file.seek(start)
            size = self.file.readinto(scratch)
            at = scratch.find(wanted, 0, size)
            end = scratch.find(b"\n", at + 1, size)
            if at >= 0 and (end > 0 or size < len(scratch)):
                line = bytes(scratch[at + len(wanted) : end if end > 0 else size]).decode()
                return line.strip().replace("|", "\n").format(*values)
            if size < len(scratch):
                return key if self.language == "en" else Words(scratch)(key, *values)
            start += size - LONGEST_LINE
