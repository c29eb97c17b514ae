"""The box's colours, as 0xRRGGBB."""

NIGHT, DUSK, MIST, WHITE, INK = 0x101C40, 0x283C70, 0xA8BCE0, 0xFFFFFF, 0x000000
GOLD, RED, PAPER, TABLE = 0xFFC820, 0xE02828, 0xB8DCF0, 0x584030
PLAYER_COLOURS = (0xFF9020, 0x38C8FF, 0x58E060, 0xFF70B8, 0xFFE040, 0xB890FF, 0x30E0C0, 0xFF6858)


def dimmed(colour: int, level: int) -> int:
    """The colour at `level` 256ths, without leaving small integers."""
    red, green, blue = colour >> 16, colour >> 8 & 255, colour & 255
    return (red * level >> 8) << 16 | (green * level >> 8) << 8 | blue * level >> 8


def seam(colour: int) -> int:
    """For the faint lines between the cubes of a block."""
    return dimmed(colour, 200) if colour & 0x808080 else colour + 0x303030
