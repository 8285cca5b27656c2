"""Keeping the books: money, real chips, a tournament's entries and prizes, the all-time table."""

from typing import TYPE_CHECKING

from oya_device.screens.loader import lazy

if TYPE_CHECKING:
    from . import (  # noqa: F401
        all_time,
        buy_ins,
        counting,
        ledger,
        money,
        prize_shares,
        prizes,
        terms,
        tournament,
    )
else:
    __getattr__ = lazy(__name__)
