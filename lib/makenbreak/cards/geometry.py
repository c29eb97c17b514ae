"""Where a picture's cubes are, with x to the right and y up."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.cards.deck import Block, Piece

ROW = 16
CORNER = ROW + 1  # where the cube at 0, 0 is kept: there is air all round the picture


class Grid:
    """`cells` holds 0 for air, and otherwise the block's number plus 1."""

    def __init__(self, pieces: "list[Piece]", blocks: "list[Block]") -> None:
        self.cells = cells = bytearray(13 * ROW)
        self.width = self.height = 0
        self.blocks = [piece[0] + 1 for piece in pieces]
        for block, turn, left, bottom in pieces:
            shape = blocks[block].shape
            right, top = max(shape) >> 4, max([cube & 15 for cube in shape])
            if turn & 4:
                right, top = top, right
            for cube in shape:
                x, y = (cube & 15, cube >> 4) if turn & 4 else (cube >> 4, cube & 15)
                x, y = right - x if turn & 1 else x, top - y if turn & 2 else y
                cells[CORNER + (bottom + y) * ROW + left + x] = block + 1
            self.width = max(self.width, left + right + 1)
            self.height = max(self.height, bottom + top + 1)

    def feet(self) -> int:
        """How many blocks touch the table."""
        return len({block for block in self.cells[CORNER : CORNER + ROW] if block})
