"""Trouble that the owner can mend."""


class Fault(Exception):
    """`cause` goes into the console line; `advice` says what is wrong and what to do."""

    def __init__(self, cause: str, advice: str) -> None:
        super().__init__(advice)
        self.cause = cause
        self.advice = advice
