"""Programs that the benchmark puts on the emulated drive in place of code.py."""

BALLAST_KB = 40

# The game with part of the heap taken. It prints what is left at each winner and menu.
BALLASTED = f"""
import gc
ballast = [bytearray(1024) for _ in range({BALLAST_KB})]
from makenbreak.main import main
from makenbreak.screens import Screen
shown = Screen.shown
def shown_with_heap(screen):
    if screen.name not in ("build", "bonus"):
        gc.collect()
        print("free", screen.name, gc.mem_free())
    shown(screen)
Screen.shown = shown_with_heap
main()
"""

# The quickest way that displayio has to show a card: a vectorio rectangle for each cube.
# It leaves out the numbers and the outlines, which ours include.
BASELINE = """
import board, busio, displayio, fourwire, supervisor, vectorio
from adafruit_st7789 import ST7789
from makenbreak.cards.deck import Deck
from makenbreak.cards.geometry import Grid
displayio.release_displays()
spi = busio.SPI(board.GP18, board.GP19)
bus = fourwire.FourWire(spi, command=board.GP16, chip_select=board.GP17, baudrate=62_500_000)
display = ST7789(bus, width=320, height=240, rotation=90, auto_refresh=False)
deck, times = Deck(open("deck/deck.bin", "rb")), []
deck.load_faces()
palette = displayio.Palette(len(deck.blocks))
for index, block in enumerate(deck.blocks):
    palette[index] = block.colour
upright = [index for index in range(deck.count) if deck.kind(index) == 0]
for index in upright[:: len(upright) // 15 + 1]:
    began = supervisor.ticks_ms()
    grid, group = Grid(deck.card(index).pieces, deck.blocks), displayio.Group()
    size = min(39, 241 // grid.width, 190 // grid.height)
    for at, block in enumerate(grid.cells):
        if block:
            y, x = divmod(at - 17, 16)
            group.append(vectorio.Rectangle(
                pixel_shader=palette, color_index=block - 1, width=size - 1, height=size - 1,
                x=8 + x * size, y=200 - (y + 1) * size))
    display.root_group = None
    display.root_group = group
    display.refresh()
    times.append(supervisor.ticks_ms() - began)
print("screen=baseline", sorted(times or [0])[len(times) // 2])
"""
