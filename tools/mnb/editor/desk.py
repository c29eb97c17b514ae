"""All that the page can ask for, each as a method that takes the request and gives the answer."""

import re
from collections.abc import Callable
from copy import copy
from pathlib import Path
from threading import RLock
from time import monotonic

from makenbreak.cards.deck import MAX_BLOCKS, MAX_CARDS
from mnb.deck.format.fields import MAX_NAME
from mnb.deck.format.model import MAX_HEIGHT, MAX_WIDTH, Cards, Mistake
from mnb.deck.format.writing import pack, source_text
from mnb.editor import cards, outputs
from mnb.editor.asked import Asked, Refusal
from mnb.editor.cards import Json, head_of, key_of
from mnb.editor.edits import edited, room_in, with_added, within_limits
from mnb.editor.file import Conflict, DeckFile, free_name, source_for
from mnb.editor.generating import Generation
from mnb.editor.preview import Previewer
from mnb.editor.shelf import pictures_view, shelf_deck, shelf_view
from mnb.editor.text import DeckText, cut_up
from mnb.files import Problem

LIMITS = {
    "width": MAX_WIDTH,
    "height": MAX_HEIGHT,
    "name": MAX_NAME,
    "cards": MAX_CARDS,
    "blocks": MAX_BLOCKS,
}
JUDGING_SECONDS = 0.25  # for one answer; the page asks again for the rest
Answer = Json | bytes
REQUESTS: dict[str, Callable[["Desk", Asked], Answer]] = {}


def request(method: Callable[["Desk", Asked], Answer]) -> Callable[["Desk", Asked], Answer]:
    REQUESTS[method.__name__] = method
    return method


class Desk:
    """With no path, the deck's file will be made in the `folder`."""

    def __init__(self, path: Path | None, folder: Path) -> None:
        self._chosen, self._folder = DeckFile(source_for(path)) if path else None, folder
        self._lock, self._previewer, self._window = RLock(), Previewer(), outputs.Window()
        self._generation: Generation | None = None
        self._latest_outline = object()

    def __enter__(self) -> "Desk":
        return self

    def __exit__(self, *_: object) -> None:
        self._previewer.close()
        self._window.close()

    @property
    def _file(self) -> DeckFile:
        if not self._chosen:
            raise Refusal("No deck has been chosen.")
        return self._chosen

    @request
    def open(self, asked: Asked) -> Answer:
        with self._lock:
            if not self._chosen:
                return {"shelf": shelf_view(None)}
            self._file.read()
            return self._view(asked)

    @request
    def start(self, asked: Asked) -> Answer:
        """A new deck, or a copy of one of ours."""
        with self._lock:
            if not self._chosen:
                text = cut_up(source_text(shelf_deck(asked))) if "deck" in asked else DeckText()
                text = edited(text, Asked({"do": "title", "names": asked.names("names")}))
                stem = "-".join(re.findall(r"\w+", head_of(text)[0].split("\n")[0].lower()))
                file = DeckFile(free_name(self._folder / f"{stem or 'my-deck'}.toml"))
                file.change(text)
                file.earlier, self._chosen = [], file
            return self.open(asked)

    @request
    def edit(self, asked: Asked) -> Answer:
        """If the page will `insist`, its version wins, and the other is kept."""
        with self._lock:
            file, revision, action = self._file, asked.text("revision"), asked.text("do")
            is_current = file.is_current(revision)
            if not is_current and ("insist" not in asked or revision not in file.seen):
                raise Conflict
            text = file.seen[revision]
            if action in ("undo", "redo"):
                file.step(back=action == "undo") if is_current else file.change(text)
            else:
                file.change(self._with_generated(text) if action == "keep" else edited(text, asked))
            return self._view(asked)

    @request
    def judge(self, asked: Asked) -> Answer:
        text, verdicts, until = self._seen(asked), {}, monotonic() + JUDGING_SECONDS
        blocks = head_of(text)[1]
        for card in (text.cards[at] for at in asked.numbers("cards", len(text.cards))):
            verdicts[key_of(card, blocks)] = cards.verdict_of(card, blocks)
            if monotonic() > until:
                break
        return verdicts

    @request
    def fill(self, asked: Asked) -> Answer:
        """A newer outline calls the search off."""
        outline, blocks = asked.marks("outline", ["#", "?"]), head_of(self._file.text)[1].blocks
        if "#" not in outline.values():
            raise Refusal("The outline has no cube.")
        self._latest_outline = outline
        return cards.fills_of(outline, blocks, lambda: self._latest_outline is outline)

    @request
    def preview(self, asked: Asked) -> Answer:
        text = self._seen(asked)
        blocks, at = head_of(text)[1], asked.number("at", 0, len(text.cards) - 1)
        if not (card := copy(cards.drawable(text.cards[at], blocks))):
            raise Mistake("this card has nothing to show yet.")
        card.points = cards.verdict_of(text.cards[at], blocks).get("points", 1)
        return self._previewer.png(pack(Cards(blocks.blocks, [card])), _language(asked))

    @request
    def deals(self, asked: Asked) -> Answer:
        return outputs.deals_view(cards.playable(self._seen(asked)))

    @request
    def shelf(self, asked: Asked) -> Answer:
        if "deck" in asked:
            return {"cards": pictures_view(shelf_deck(asked))}
        return {"shelf": shelf_view(head_of(self._file.text)[1].blocks)}

    @request
    def generate(self, asked: Asked) -> Answer:
        """With a `count` it begins, and with `stop` it ends. It always says how far it is."""
        if self._generation and ("stop" in asked or "count" in asked):
            self._generation.stopped = True
        if "count" in asked:
            text, count = self._file.text, asked.number("count", 1, MAX_CARDS)
            if count > room_in(text):
                raise Mistake(f"a deck can have {MAX_CARDS:,} cards at most. Make fewer.")
            easy = asked.get("easy", bool)
            self._generation = Generation(head_of(text)[1], cards.playable(text), count, easy)
        if not (job := self._generation):
            raise Refusal("No cards are being made.")
        if job.trouble:
            raise Problem(job.trouble)
        return {"made": job.made, "count": job.count, "done": job.done}

    @request
    def pdf(self, asked: Asked) -> Answer:
        return outputs.printed(self._playable(asked), asked)

    @request
    def packed(self, asked: Asked) -> Answer:
        return pack(self._playable(asked))

    @request
    def play(self, asked: Asked) -> Answer:
        deck = self._playable(asked)
        self._window.play(deck, _language(asked))
        return {}

    @request
    def boxes(self, asked: Asked) -> Answer:
        return {"boxes": outputs.boxes()}

    @request
    def install(self, asked: Asked) -> Answer:
        if (box := asked.text("box")) not in outputs.boxes():
            raise Problem("error: that box is not plugged in. Plug it in, and try again.")
        deck = self._playable(asked)
        deck.title = deck.title or self._file.path.stem[:MAX_NAME].capitalize()
        return {"warnings": outputs.install(deck, Path(box))}

    def _seen(self, asked: Asked) -> DeckText:
        if (text := self._file.seen.get(asked.text("revision"))) is None:
            raise Conflict
        return text

    def _playable(self, asked: Asked) -> Cards:
        if not (deck := cards.playable(self._seen(asked))).cards:
            raise Mistake("the deck has no card that can be played yet.")
        return deck

    def _with_generated(self, text: DeckText) -> DeckText:
        job = self._generation
        if not job or not job.done or job.blocks is not head_of(text)[1]:
            raise Mistake("the new cards are not ready, or the blocks have changed since.")
        return within_limits(with_added(text, job.cards))

    def _view(self, asked: Asked) -> Json:
        """It leaves out the cards that the page has."""
        file, (title, blocks) = self._file, head_of(self._file.text)
        old = file.seen.get(asked.text("revision") if "revision" in asked else "")
        known = set(old.cards) if old and head_of(old)[1] is blocks else set()
        try:
            file.refuse_read_only()
            warning = ""
        except Problem as problem:
            warning = str(problem)
        return {
            "file": str(file.path.absolute()),
            "revision": file.revision,
            "warning": warning,
            "title": cards.names_of(title),
            "limits": LIMITS,
            "blocks": [cards.block_view(block) for block in blocks.blocks],
            "order": [key_of(card, blocks) for card in file.text.cards],
            "cards": {
                key_of(card, blocks): cards.card_view(card, blocks)
                for card in set(file.text.cards) - known
            },
            "canUndo": bool(file.earlier),
            "canRedo": bool(file.undone),
        }


def _language(asked: Asked) -> str:
    return asked.text("language", "en|de|es|fr")
