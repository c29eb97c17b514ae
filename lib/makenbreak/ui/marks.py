"""The marks that tell blocks of equal shape apart, for those who cannot go by colour."""

from makenbreak.ui.colours import INK, WHITE

# Three rows of three dots each, as octal digits. The first ten differ however a block is turned.
MARKS = (
    0o020, 0o757, 0o272, 0o525, 0o070, 0o505, 0o447, 0o722,
    0o777, 0o421, 0o707, 0o252, 0o557, 0o401, 0o626, 0o467,
)  # fmt: skip


def dots(mark: int) -> list[tuple[int, int]]:
    """Column and row, from the top left. Marks count from 1."""
    return [(at % 3, at // 3) for at in range(9) if MARKS[mark - 1] & (0o400 >> at)]


def mark_colour(colour: int) -> int:
    light = 3 * (colour >> 16) + 6 * (colour >> 8 & 255) + (colour & 255)
    return INK if light > 1300 else WHITE
