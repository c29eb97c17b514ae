"""For the files in boards/. These names keep working in every release."""

from makenbreak.drivers.ring import Ring

__all__ = ["Ring"]
