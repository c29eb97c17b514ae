"""The box's colours, as 0xRRGGBB."""

NIGHT, DUSK, MIST, WHITE, INK = 0x101C40, 0x283C70, 0xA8BCE0, 0xFFFFFF, 0x000000
GOLD, RED, GREEN, PAPER, TABLE = 0xFFC820, 0xE02828, 0x20A040, 0xB8DCF0, 0x584030
SHADOW, GHOST = 0x1C2848, 0x88ACCC  # of blocks that are hidden, and of those still to come
PLAYER_COLOURS = (
    0xFF9020, 0x38C8FF, 0x58E060, 0xFF70B8, 0xFFE040, 0xB890FF, 0x30E0C0, 0xFF6858,
    0xC8F040, 0x80A0FF, 0xFFC0A0, 0xE8E8F0, 0xF080FF, 0xD0A860, 0xA0F0E8, 0xA8C890,
)  # fmt: skip

# Red and brown, and blue and purple, of the standard blocks look alike to many colour-blind people.
# Decks keep their bytes, and these are shown in their place.
CLEARER = {
    0xE02828: 0xE81800, 0x8C5428: 0x683C20, 0x9040C8: 0x7020A0, 0x2070E0: 0x48A0FF,
    0x20A840: 0x30B860, 0xFF8810: 0xFF9400, 0xFFE020: 0xFFF468,
}  # fmt: skip


def shown(colour: int) -> int:
    return CLEARER.get(colour, colour)


def seam(colour: int) -> int:
    """For the faint lines between the cubes of a block."""
    if colour in (SHADOW, GHOST):
        return colour
    is_light, an_eighth = colour & 0x808080, (colour >> 3) & 0x1F1F1F
    return colour - an_eighth if is_light else colour + 0x202020


def pixel(colour: int) -> bytes:
    """As the panel's two bytes: five bits of red, six of green and five of blue."""
    red, green, blue = colour >> 19, (colour >> 10) & 63, (colour >> 3) & 31
    return bytes(((red << 3) | (green >> 3), ((green & 7) << 5) | blue))
