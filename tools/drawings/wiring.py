"""Draws docs/images/wiring.svg from the pins in boards/pico.py."""

import ast
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
# The Pico's pins 1 to 40: down the left side, then up the right.
PINS = """
    GP0 GP1 GND GP2 GP3 GP4 GP5 GND GP6 GP7 GP8 GP9 GND GP10 GP11 GP12 GP13 GND GP14 GP15
    GP16 GP17 GND GP18 GP19 GP20 GP21 GND GP22 RUN GP26 GP27 GND GP28 VREF 3V3 EN GND VSYS VBUS
""".split()  # noqa: SIM905
LEFT, RIGHT, TOP, PITCH = 330, 530, 110, 26
POWER, GROUND, SIGNAL = "#d02020", "#202020", "#1860c8"
PANEL_LABELS = {
    "DC": "DC", "CS": "CS", "SCK": "SCK, SCL or CLK", "MOSI": "MOSI, SDA or DIN",
    "BACKLIGHT": "BL or LITE", "RESET": "RST",
}  # fmt: skip


def board_pins() -> dict[str, int]:
    """The pin number of each constant in the board's file."""
    pins: dict[str, int] = {}
    for node in ast.parse((ROOT / "boards" / "pico.py").read_text()).body:
        if isinstance(node, ast.Assign) and "board.GP" in ast.unparse(node.value):
            names = [n.id for n in ast.walk(node.targets[0]) if isinstance(n, ast.Name)]
            values = [n.attr for n in ast.walk(node.value) if isinstance(n, ast.Attribute)]
            pins |= {n: PINS.index(v) + 1 for n, v in zip(names, values, strict=True)}
    return pins


def level(pin: int) -> int:
    return TOP + PITCH * (pin - 1 if pin <= 20 else 40 - pin)


def text(words: str, x: int, y: int, anchor: str = "middle", style: str = "") -> str:
    return f'<text x="{x}" y="{y + 5}" text-anchor="{anchor}" {style}>{words}</text>'


def box(x: int, top: int, width: int, bottom: int, colour: str) -> str:
    size = f'width="{width}" height="{bottom - top}"'
    return f'<rect x="{x}" y="{top}" {size} rx="8" fill="{colour}" stroke="#445"/>'


def wire(path: str, colour: str) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="3"/>'


def part(name: str, leads: dict[int, str], rise: int = 0) -> list[str]:
    """A part beside the pins that it is wired to, each lead level with its pin."""
    left = min(leads) <= 20
    edge, pad, x = (210, LEFT, 20) if left else (690, RIGHT, 690)
    top, bottom = min(map(level, leads)) - 18 - rise, max(map(level, leads)) + 18
    shapes = [box(x, top, 190, bottom, "#fff4d0")]
    anchor, title_x = ("start", x + 10) if left else ("end", x + 180)
    shapes.append(text(name, title_x, top + 18, anchor, 'font-weight="bold"'))
    for pin, label in leads.items():
        colour = {"GND": GROUND, "3V3": POWER, "VSYS": POWER}.get(PINS[pin - 1], SIGNAL)
        shapes.append(wire(f"M{pad} {level(pin)}H{edge}", colour))
        shapes.append(
            text(label, edge + (-8 if left else 8), level(pin), "end" if left else "start")
        )
    return shapes


def in_line(label: str, x: int, pin: int, width: int) -> list[str]:
    y = level(pin)
    return [box(x - width // 2, y - 10, width, y + 10, "white"), text(label, x, y)]


def pico(used: set[int]) -> list[str]:
    middle = (LEFT + RIGHT) // 2
    shapes = [box(LEFT, TOP - 24, RIGHT - LEFT, level(20) + 24, "#1c6840")]
    shapes += [box(middle - 30, TOP - 40, 60, TOP - 12, "#ccd"), text("USB", middle, TOP - 26)]
    for pin, name in enumerate(PINS, 1):
        x, inwards, anchor = (LEFT, 12, "start") if pin <= 20 else (RIGHT, -12, "end")
        label = f"{pin} {name}" if pin <= 20 else f"{name} {pin}"
        style = 'fill="white" font-weight="bold"' if pin in used else 'fill="#78b090"'
        shapes.append(f'<circle cx="{x}" cy="{level(pin)}" r="6" fill="#e0b040"/>')
        shapes.append(text(label, x + inwards, level(pin), anchor, style))
    return shapes


def diagram() -> str:
    pins = board_pins()
    panel = {36: "VCC", 23: "GND"} | {pins[name]: PANEL_LABELS[name] for name in PANEL_LABELS}
    parts = {
        "Ring": {3: "GND", pins["RING"]: "DIN"},
        "Piezo": {13: "-", pins["BUZZER"]: "+"},
        "Button": {18: "one leg", pins["BUTTON"]: "the other"},
        "ST7789": panel,
        "3 x AA, switch,": {39: "OUT", 38: "GND"},
    }
    shapes = [
        s for name, leads in parts.items() for s in part(name, leads, PITCH * (name == "Ring"))
    ]
    shapes.append(wire(f"M{RIGHT} {level(39)}h18V50H260V{level(2)}H210", POWER))
    shapes += [f'<circle cx="{RIGHT + 18}" cy="{level(39)}" r="5" fill="{POWER}"/>']
    shapes += [text("5V", 202, level(2), "end"), text("Pico, seen from above", 430, 26)]
    shapes += in_line("330 Ω", 268, pins["RING"], 60) + in_line("100 Ω", 268, pins["BUZZER"], 60)
    shapes += in_line("|◀", 582, 39, 36)
    shapes.append(text("5 V booster", 870, level(38), "end", 'font-weight="bold"'))
    shapes += [box(282, 40, 36, 60, "white"), text("|◀", 300, 50)]
    shapes.append(text("1N4001, band to the ring", 250, 50, "end"))
    shapes.append(text("1N5817, band to the Pico", 566, level(40) - 6, "start"))
    shapes += pico({pin for leads in parts.values() for pin in leads})
    head = 'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 900 650" font-family="sans-serif"'
    paper = '<rect width="900" height="650" fill="white"/>'
    return "\n".join([f'<svg {head} font-size="14">', paper, *shapes, "</svg>\n"])


if __name__ == "__main__":
    (ROOT / "docs" / "images" / "wiring.svg").write_text(diagram(), "utf-8")
