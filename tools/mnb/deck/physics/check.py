"""Fills outlines, checks that pictures stand and differ, and rates cards that have no points."""

from tqdm import tqdm

from makenbreak.cards.deck import TILTED, Block, Card
from makenbreak.cards.true_lengths import true_places
from mnb.deck.format.model import PICTURES, Finding, Mistake, mirrored, rows, stretch_of
from mnb.deck.format.shapes import Cubes, cubes_of, turned
from mnb.deck.format.source import UNRATED, Entry, Source
from mnb.deck.physics.fill import fill
from mnb.deck.physics.rating import rate
from mnb.deck.physics.statics import MARGIN, MOST_STAGES, TABLE_FRICTION, Structure
from mnb.install.fonts import known_letters

ORDER_NOTES = {
    False: "it stands, but needs a steadying hand: no order of building stands at every stage.",
    None: f"it stands, but may need a steadying hand: {MOST_STAGES:,} stages gave no order.",
}


def check(source: Source) -> None:
    """Adds to the source's findings."""
    first_seen: dict[object, int] = {}
    entries = list(source.entries)
    _check_letters(source)
    for entry in tqdm(entries, "Checking", unit="card", disable=None, delay=1, leave=False):
        card, verdict = entry.card, None
        if entry.outline:
            try:
                card.pieces = fill(entry.outline, source.blocks)
            except Mistake as mistake:
                source.findings.append(Finding(entry.number, str(mistake)))
                source.entries.remove(entry)
                continue
        if card.kind in PICTURES:
            if verdict := _judge(entry, source.blocks):
                source.findings.append(Finding(entry.number, *verdict))
            twin = first_seen.setdefault(_likeness(card, source.blocks), entry.number)
            if twin != entry.number:
                text = f"it repeats card {twin}, or mirrors it. If you mean to, use count = 2."
                source.findings.append(Finding(entry.number, text, "note"))
        if card.points == UNRATED:
            card.points = rate(card, source.blocks, needs_hand=verdict is not None)
    source.findings.sort(key=lambda finding: finding.card)


def _check_letters(source: Source) -> None:
    names = [(0, source.title)] + [(entry.number, entry.card.name) for entry in source.entries]
    for number, name in names:
        if lacking := [c for c in name if not c.isascii() and c not in known_letters()]:
            text = f"the box's font lacks U+{ord(lacking[0]):04X}. Use Latin or Cyrillic letters."
            source.findings.append(Finding(number, text, "note"))


def _judge(entry: Entry, blocks: list[Block]) -> tuple[str, str] | None:
    """What there is to say about a picture's balance, and whether it is an error or a note."""
    cubes, tilted, stretch = (
        cubes_of(entry.card, blocks),
        entry.card.kind == TILTED,
        stretch_of(blocks),
    )
    if stretch > 1 and tilted:
        return "bars with a length of their own can't be tilted. Remove 'tilted'.", "error"
    if stretch > 1 and (uneven := true_places(entry.card.pieces, blocks)[1]) is not None:
        why = "it rests on two bars whose true heights differ"
        return _falls(entry, blocks, uneven, why, "Give it supports that are built alike.")
    structure = Structure(cubes, tilted, stretch=stretch)
    if structure.holds():
        order = structure.has_order()
        return None if order else (ORDER_NOTES[order], "note")
    falling = Structure(cubes, tilted, friction=TABLE_FRICTION, stretch=stretch).falling()
    if falling is None:
        return "it needs the table's friction to stand, and may slide on a smooth one.", "note"
    fix = "Support it under its middle, or hold it down with another block."
    heights = [x + y for x, y in cubes]
    if tilted and heights.count(min(heights)) == 1:
        why, fix = "the structure stands on one corner", "Put two corners or more on the table."
    elif Structure(cubes, tilted, 0).holds():
        why = f"it balances on a knife edge, within {MARGIN} of a cube of tipping"
    else:
        why = "nothing holds it up where its weight is"
    return _falls(entry, blocks, falling, why, fix)


def _falls(entry: Entry, blocks: list[Block], falling: int, why: str, fix: str) -> tuple[str, str]:
    entry.falling, block = falling, blocks[falling]
    cubes = cubes_of(entry.card, blocks)
    marks = {cell: block.letter if at == falling else "#" for cell, at in cubes.items()}
    sketch = "".join("\n    " + row for row in rows(marks))
    return f"{block.name} ({block.letter}) falls: {why}. {fix}{sketch}", "error"


def _likeness(card: Card, blocks: list[Block]) -> object:
    def normal(cubes: Cubes) -> frozenset[object]:
        return frozenset(zip(turned(cubes, 0), cubes.values(), strict=True))

    cubes = cubes_of(card, blocks)
    mirror = {mirrored(cell, card.kind == TILTED): block for cell, block in cubes.items()}
    return card.kind, frozenset((normal(cubes), normal(mirror)))
