"""Programs that the benchmark puts on the emulated drive in place of code.py."""

BALLAST_KB = 60

# The game with part of the heap taken. It prints what is left at each winner and menu.
BALLASTED = f"""
import gc
ballast = [bytearray(1024) for _ in range({BALLAST_KB})]
from makenbreak.main import main
from makenbreak.screens.base import Screen
shown = Screen.shown
def shown_with_heap(screen):
    if screen.name in ("winner", "menu", "setup", "pause", "correct", "help", "test"):
        gc.collect()
        print("free", gc.mem_free())
    shown(screen)
Screen.shown = shown_with_heap
main()
"""

# The usual way to show a card: fill a bitmap, and have displayio refresh it.
BASELINE = """
import board, busio, displayio, fourwire, supervisor
from adafruit_st7789 import ST7789
displayio.release_displays()
spi = busio.SPI(board.GP18, board.GP19)
bus = fourwire.FourWire(spi, command=board.GP16, chip_select=board.GP17, baudrate=62_500_000)
display = ST7789(bus, width=320, height=240, rotation=90, auto_refresh=False)
bitmap, palette = displayio.Bitmap(220, 220, 16), displayio.Palette(16)
display.root_group = displayio.Group()
display.root_group.append(displayio.TileGrid(bitmap, pixel_shader=palette))
display.refresh()
bitmap.fill(1)
began = supervisor.ticks_ms()
display.refresh()
print("screen=baseline", supervisor.ticks_ms() - began)
"""
