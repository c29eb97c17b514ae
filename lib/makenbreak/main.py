"""Starts the box, and keeps it going whatever happens."""

from __future__ import annotations

import gc
import os
import traceback

import microcontroller
import supervisor

from makenbreak.app.box import Box
from makenbreak.app.loading import forget
from makenbreak.cards.deck import Deck
from makenbreak.drivers.hardware import find_board
from makenbreak.fault import Fault
from makenbreak.game.pile import Chance
from makenbreak.screens.base import Screen, game_screen
from makenbreak.screens.error import Error, report
from makenbreak.screens.home import Home
from makenbreak.storage.journal import Journal
from makenbreak.storage.memory import Memory
from makenbreak.storage.settings import Settings

DECK_PATH = "deck/deck.bin"


def main() -> None:
    settings = open_settings()
    try:
        box = open_box(settings)
    except Fault as fault:
        report(fault)
        return
    try:
        box.use_panel(box.board.open_panel(settings))
    except Exception as error:
        traceback.print_exception(error)
        run(box, no_display(box))
    else:
        run(box, None)


def run(box: Box, screen: Screen | None) -> None:
    """An exception waits for a press, so nothing here can go round and round by itself."""
    failures, handled = 0, 0
    while True:
        try:
            box.show(screen or start(box))
            while True:
                box.step()
        except Exception as error:
            failures = failures + 1 if handled == box.gestures_handled else 1
            handled = box.gestures_handled
            if failures > 2:
                raise
            box.countdown = None
            gc.collect()
            traceback.print_exception(error)
            screen = crashed(box) if failures == 1 else no_display(box)


def crashed(box: Box) -> Screen:
    fault = Fault("crash", "Sorry! The game is saved. The console has the details.")
    return Error(box, fault, "resume", lambda: start(box, resume=True), lambda: start(box))


def no_display(box: Box) -> Screen:
    box.use_panel(None)
    advice = "The display failed. Check its pins in boards/, and run mnb install again."
    return Error(box, Fault("display", advice), "retry", supervisor.reload)


def start(box: Box, resume: bool = False) -> Screen:
    """Reads the deck and the saved game afresh, then shows what is amiss, if anything."""
    try:
        box.deck = open_deck()
    except Fault as fault:
        return Error(box, fault, "retry", lambda: start(box))
    # A new seed at every start deals fresh cards to a countdown that was cut off.
    chance = Chance(int.from_bytes(os.urandom(4), "little"))
    journal = Journal(microcontroller.nvm or bytearray(), box.page.canvas.lend_buffer)
    box.memory = Memory(journal, box.deck, chance, max(2, len(box.settings.names)))
    box.sound.on = box.memory.sound
    if resume and box.memory.game:
        return game_screen(box)
    if box.memory.game_dropped:
        advice = "The saved game needs another deck. Put that back, or start a new game."
        box.settings.faults.append(Fault("save", advice))
    return notices(box)


def notices(box: Box) -> Screen:
    if box.settings.faults:
        return Error(box, box.settings.faults.pop(0), "go on", lambda: notices(box))
    return Home(box)


def open_settings() -> Settings:
    from makenbreak.storage.settings_file import read_settings

    forget("storage.settings_file")
    return read_settings()


def open_box(settings: Settings) -> Box:
    named = settings.board
    try:
        return Box(find_board(settings), settings)
    except Fault:
        raise
    except Exception as error:
        traceback.print_exception(error)
    if named != settings.board:
        raise Fault("board", f"boards/{settings.board}.py failed, as shown above. Check its pins.")
    settings.refuse("MNB_BOARD", "does not work on this board")
    settings.board = ""
    return open_box(settings)


def open_deck() -> Deck:
    cure = ". Plug the box into a computer and run mnb install."
    try:
        return Deck(open(DECK_PATH, "rb"))  # stays open: cards are read as they come up
    except OSError:
        raise Fault("deck_missing", DECK_PATH + " is missing" + cure) from None
    except Fault as fault:
        raise Fault(fault.cause, DECK_PATH + " " + fault.advice + cure) from None
