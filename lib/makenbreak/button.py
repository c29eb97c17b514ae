"""For the files in boards/. These names keep working in every release."""

from makenbreak.drivers.button import SCAN_SECONDS, Button

__all__ = ["SCAN_SECONDS", "Button"]
