"""The night as a whole: its people, its past and its standings."""

from typing import TYPE_CHECKING

from oya_device.screens.loader import lazy

if TYPE_CHECKING:
    from . import (  # noqa: F401
        change,
        computers,
        correction,
        history,
        menus,
        mixing,
        nights,
        people,
        phones,
        score_sheet,
        slips,
        standings,
    )
else:
    __getattr__ = lazy(__name__)
