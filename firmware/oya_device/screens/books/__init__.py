"""Keeping the books: money, real chips, a tournament's entries and prizes, the all-time table."""

from typing import TYPE_CHECKING

from oya_device.screens.loader import lazy

if TYPE_CHECKING:
    from . import all_time, counting, ledger, money, prize_shares, prizes, terms, tournament  # noqa: F401
else:
    __getattr__ = lazy(__name__)
