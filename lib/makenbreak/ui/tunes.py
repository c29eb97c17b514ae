"""The box's tunes, as `Sound` plays them."""

# High notes, because a piezo is nearly silent on low ones.
C, E, G, TOP_C, TOP_E = 1047, 1319, 1568, 2093, 2637

RATTLE = (700, 15)
LANDED = (G, 50, TOP_C, 110)
START = (C, 70, TOP_C, 160)
CHIME = (G, 70, TOP_C, 70, TOP_E, 70, TOP_C, 70, TOP_E, 200)
TIE = (G, 140, 0, 60, G, 140, 0, 60, TOP_C, 350)
FANFARE = (
    C, 130, E, 130, G, 130, TOP_C, 260, G, 130, TOP_C, 260, 0, 80,
    1760, 130, 1976, 130, TOP_C, 130, 2349, 130, TOP_E, 520,
)  # fmt: skip
TROUBLE = (880, 150, 660, 300)
NEXT_TIME = (E, 120, C, 120, G, 260)
LAST_ROUND = (C, 90, 0, 50, C, 90, 0, 50, G, 240, 0, 120)
HIGHEST_STEP = 12


def rising(step: int) -> tuple[int, ...]:
    """Two notes that are higher with each step."""
    hertz = 880 + 110 * min(step, HIGHEST_STEP)
    return hertz, 45, hertz * 3 // 2, 90
