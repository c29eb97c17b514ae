"""The `mnb deck` commands. Each imports the heavy libraries that it alone needs."""

import re
import sys
from argparse import Namespace
from pathlib import Path

from mnb.deck.format.source import standard_blocks
from mnb.deck.format.writing import pack, source_text
from mnb.deck.loading import is_packed, open_blocks, open_deck, unpack
from mnb.files import SHIPPED, Problem, read_file, write_whole

DEFAULT_SOURCE = Path("deck/cards.toml")


def run_check(options: Namespace) -> None:
    deck = open_deck(options.file, sys.stdout)
    print(f"{options.file}: {len(deck.cards)} cards, all sound.")


def run_pack(options: Namespace) -> None:
    source = options.source or DEFAULT_SOURCE
    beside = source.parent / ("deck.bin" if source.name == "cards.toml" else f"{source.stem}.bin")
    output = options.output or beside
    if not options.source and not source.exists():
        source = SHIPPED / DEFAULT_SOURCE
    _keep_apart(source, output)
    deck = open_deck(source, sys.stdout)
    packed = pack(deck)
    write_whole(output, packed)
    print(f"{output}: {len(deck.cards)} cards in {len(packed)} bytes.")


def run_unpack(options: Namespace) -> None:
    _keep_apart(options.file, options.output)
    _put_source(options.output, source_text(unpack(options.file, read_file(options.file))))


def run_generate(options: Namespace) -> None:
    from mnb.deck.generate.maker import generate

    outputs = options.output or [None]
    for output in outputs:
        _keep_apart(options.blocks, output)
    blocks = open_blocks(options.blocks) if options.blocks else standard_blocks()
    deck, notes = generate(blocks, options.cards, options.seed)
    for note in notes:
        print(f"note: {note}", file=sys.stderr)
    heading = f"# Made by mnb deck generate --cards {options.cards} --seed {options.seed}\n\n"
    for output in outputs:
        if output and is_packed(output, b""):
            write_whole(output, pack(deck))
            print(f"Wrote {output}.")
        else:
            _put_source(output, heading + source_text(deck, bool(options.blocks)))


def run_print(options: Namespace) -> None:
    from mnb.deck.export.sheets import contact_sheet, pdf

    suffix = options.output.suffix.lower()
    if suffix not in (".pdf", ".png"):
        raise Problem(f"{options.output}: error: the name must end in .pdf or .png.")
    deck = open_deck(options.file)
    sheets = pdf(deck, options.paper) if suffix == ".pdf" else contact_sheet(deck)
    write_whole(options.output, sheets)
    print(f"{options.output}: {len(deck.cards)} cards.")


def run_stl(options: Namespace) -> None:
    from mnb.deck.export.stl import stl

    blocks = open_blocks(options.file) if options.file else standard_blocks()
    for block in blocks:
        name = "-".join([block.letter, *re.findall(r"\w+", block.name)])
        write_whole(options.output / f"{name}.stl", stl(block.cells, options.cube))
    print(f"{options.output}: {len(blocks)} blocks, with cubes of {options.cube:g} mm.")


def _keep_apart(source: Path | None, output: Path | None) -> None:
    if source and output and source.exists() and output.exists() and source.samefile(output):
        raise Problem(f"{output}: error: this would overwrite the input. Give -o another name.")


def _put_source(output: Path | None, text: str) -> None:
    if output:
        write_whole(output, text.encode())
        print(f"Wrote {output}.")
    else:
        sys.stdout.buffer.write(text.encode())
