"""What the extreme cards show, on the box and on paper."""

from makenbreak.cards.deck import FIVE, FOUR, ONE_HAND, PASS_LEFT, TEN

NUMERALS = {FOUR: "4", FIVE: "5", PASS_LEFT: "4", TEN: "10"}
COLOURLESS = 0xE8ECF0

# A sign is its colour, and bars on a grid of 20 by 20: x, y down, width, height, corner radius.
GRID = 20
WEDGE = -1  # in place of a radius: a triangle that points left
HAND = 0xE02828, (
    (5, 2, 3, 12, 2), (9, 0, 3, 14, 2), (13, 1, 3, 13, 2), (17, 4, 3, 11, 2),
    (5, 10, 15, 10, 4), (0, 8, 3, 8, 2), (0, 13, 10, 4, 3),
)  # fmt: skip
ARROW = 0x1858C8, ((0, 1, 9, 18, WEDGE), (8, 7, 12, 6, 1))
TWO_FEET = 0x506080, (
    (3, 11, 4, 7, 1), (13, 11, 4, 7, 1), (1, 6, 18, 4, 1), (7, 0, 6, 5, 1), (0, 19, 20, 1, 0),
)  # fmt: skip
SIGNS = {FOUR: TWO_FEET, FIVE: TWO_FEET, TEN: TWO_FEET, PASS_LEFT: ARROW, ONE_HAND: HAND}


def best_grid(count: int, width: int, height: int) -> tuple[int, int]:
    """The cell size and number of columns that fit `count` squares largest into a space."""
    return max(
        (min(width // columns, height // -(-count // columns)), columns)
        for columns in range(1, count + 1)
    )
