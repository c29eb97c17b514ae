"""Checks that pictures stand and differ, and rates the cards that have no points."""

from tqdm import tqdm

from makenbreak.cards.deck import TILTED, Block, Card
from mnb.deck.format.model import PICTURES, Finding, mirrored, rows
from mnb.deck.format.shapes import Cubes, cubes_of, turned
from mnb.deck.format.source import UNRATED, Source
from mnb.deck.physics.rating import rate
from mnb.deck.physics.statics import MARGIN, TABLE_FRICTION, Table


def check(source: Source) -> None:
    """Adds to the source's findings."""
    first_seen: dict[object, int] = {}
    for entry in tqdm(source.entries, "Checking", unit="card", disable=None, delay=1, leave=False):
        card = entry.card
        if card.kind in PICTURES:
            if verdict := judge(card, source.blocks):
                source.findings.append(Finding(entry.number, *verdict))
            twin = first_seen.setdefault(_likeness(card, source.blocks), entry.number)
            if twin != entry.number:
                text = f"it repeats card {twin}, or mirrors it. If you mean to, use count = 2."
                source.findings.append(Finding(entry.number, text, "note"))
        if card.points == UNRATED:
            card.points = rate(card, source.blocks)
    source.findings.sort(key=lambda finding: finding.card)


def judge(card: Card, blocks: list[Block]) -> tuple[str, str] | None:
    """What there is to say about a picture's balance, and whether it is an error or a note."""
    cubes, tilted = cubes_of(card, blocks), card.kind == TILTED
    table = Table(cubes, tilted)
    if table.holds(cubes):
        hand = "it stands, but needs a steadying hand: no order of building stands at every stage."
        return None if table.has_order(cubes) else (hand, "note")
    falling = Table(cubes, tilted, friction=TABLE_FRICTION).falling(cubes)
    if falling is None:
        return "it needs the table's friction to stand, and may slide on a smooth one.", "note"
    block = blocks[falling]
    cure = "Support it under its middle, or hold it down with another block."
    if tilted and sum(x + y == table.level for x, y in cubes) == 1:
        why, cure = "the structure stands on one corner", "Put two corners or more on the table."
    elif Table(cubes, tilted, 0).holds(cubes):
        why = f"it balances on a knife edge, within {MARGIN} of a cube of tipping"
    else:
        why = "nothing holds it up where its weight is"
    marks = {cell: block.letter if at == falling else "#" for cell, at in cubes.items()}
    sketch = "".join("\n    " + row for row in rows(marks))
    return f"{block.name} ({block.letter}) falls: {why}. {cure}{sketch}", "error"


def _likeness(card: Card, blocks: list[Block]) -> object:
    def normal(cubes: Cubes) -> frozenset[object]:
        return frozenset(zip(turned(cubes, 0), cubes.values(), strict=True))

    cubes = cubes_of(card, blocks)
    mirror = {mirrored(cell, card.kind == TILTED): block for cell, block in cubes.items()}
    return card.kind, frozenset((normal(cubes), normal(mirror)))
