"""For the files in boards/. These names keep working in every release."""

from makenbreak.storage.settings import Settings

__all__ = ["Settings"]
