"""Decides when the box saves. docs/saved-game.md gives the reasons."""

from __future__ import annotations

from makenbreak.screens.routes import MILESTONE, OUTSIDE_MENUS, UNSAVED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from makenbreak.app.memory import Memory
    from makenbreak.screens import Parts


class Saver:
    """Where each save costs an erase, it saves only at a milestone and after the menus."""

    def __init__(self, parts: Parts, memory: Memory) -> None:
        self._parts, self._memory = parts, memory
        self._destination = ""
        self.found_wear = False  # until that has been said
        self.forget()

    def forget(self) -> None:
        """The box has just read its saved game, and switching on writes nothing."""
        self._is_due = self._is_new_game = self._in_menus = False

    def arrive(self, destination: str) -> None:
        self._destination = destination
        if MILESTONE in destination or not self._parts.journal.always_erases:
            self._is_due = True
        elif OUTSIDE_MENUS in destination:
            self.leave_menus()
        else:
            self._in_menus = True

    def leave_menus(self) -> None:
        self._is_due, self._in_menus = self._is_due or self._in_menus, False

    def begin_game(self) -> None:
        self._is_due = self._is_new_game = True

    def save_if_due(self) -> None:
        """Nothing may be moving."""
        if not self._is_due or UNSAVED in self._destination:
            return
        parts, journal = self._parts, self._parts.journal
        # The signal draws the most current, and an erase with weak batteries could fail.
        may_erase, had_banks = not parts.countdown.is_signalling, journal.banks
        if may_erase or not journal.always_erases:
            saving = self._memory.load("makenbreak.storage.saving")
            self._is_due = not saving.save(parts.state, journal, self._is_new_game, may_erase)
            self._is_new_game = self._in_menus = False
            self.found_wear = self.found_wear or journal.banks < had_banks
