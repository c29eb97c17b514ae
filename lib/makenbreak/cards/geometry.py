"""Where a picture's cubes are, with x to the right and y up."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.cards.deck import Block, Piece

ROW = 16
CORNER = ROW + 1  # where the cube at 0, 0 is kept: there is air all round the picture


def placed(shape: bytes, turn: int, left: int, bottom: int) -> list[int]:
    """A block's cubes, as 16 * x + y, once it has been turned and moved."""
    cubes = [cube >> 4 | (cube & 15) << 4 for cube in shape] if turn & 4 else list(shape)
    if turn & 1:
        right = max(cubes) & 0xF0
        cubes = [right - (cube & 0xF0) | cube & 15 for cube in cubes]
    if turn & 2:
        top = max([cube & 15 for cube in cubes])
        cubes = [cube & 0xF0 | top - (cube & 15) for cube in cubes]
    return [cube + (left << 4 | bottom) for cube in cubes]


class Grid:
    """`cells` holds 0 for air, and otherwise the block's number plus 1."""

    def __init__(self, pieces: "list[Piece]", blocks: "list[Block]") -> None:
        self.cells = cells = bytearray(13 * ROW)
        self.pieces, self.width = pieces, 0
        for block, turn, left, bottom in pieces:
            cubes = placed(blocks[block].shape, turn, left, bottom)
            self.width = max(self.width, (max(cubes) >> 4) + 1)
            for cube in cubes:
                cells[CORNER + (cube & 15) * ROW + (cube >> 4)] = block + 1
        self.height = len(bytes(cells).rstrip(b"\0")) // ROW

    def feet(self) -> int:
        """How many blocks touch the table."""
        return len({block for block in self.cells[CORNER : CORNER + ROW] if block})
