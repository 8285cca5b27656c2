"""Starting a night, and choosing games, stakes and names."""

from typing import TYPE_CHECKING

from oya_device.screens.loader import lazy

if TYPE_CHECKING:
    from . import alone, bank, computers, names, new_night, plans, stakes  # noqa: F401
else:
    __getattr__ = lazy(__name__)
