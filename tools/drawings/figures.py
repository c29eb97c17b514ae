"""Draws the manual's pictures of the figures. Run it with .venv's Python and -P."""

import io
from pathlib import Path

from PIL import Image

from mnb.deck.export.artwork import card_shapes
from mnb.deck.export.sheets import contact_sheet
from mnb.deck.loading import open_deck

ROOT = Path(__file__).resolve().parents[2]
BEST = "Castle Dog Church Heart Rocket Giraffe Train Car Key Teapot Duck Trophy"

if __name__ == "__main__":
    deck = open_deck(ROOT / "deck/figures.bin")
    faces = {
        card.name.split()[0]: list(card_shapes(card, deck.blocks, number))
        for number, card in enumerate(deck.cards, 1)
    }
    (ROOT / "docs/images/deck.png").write_bytes(contact_sheet(list(faces.values())))
    best = [Image.open(io.BytesIO(contact_sheet([faces[name]]))) for name in BEST.split()]
    width, height = best[0].size
    sheet = Image.new("RGB", (6 * width, 2 * height))
    for at, card in enumerate(best):
        sheet.paste(card, (at % 6 * width, at // 6 * height))
    sheet.save(ROOT / "docs/images/figures.png", optimize=True)
