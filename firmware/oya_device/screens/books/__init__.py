"""Keeping the books: money, real chips, a tournament's entries and prizes, the all-time table."""

from typing import TYPE_CHECKING

from oya_device.screens.loader import lazy

if TYPE_CHECKING:
    from . import all_time as all_time
    from . import counting as counting
    from . import ledger as ledger
    from . import money as money
    from . import prize_shares as prize_shares
    from . import prizes as prizes
    from . import terms as terms
    from . import tournament as tournament
else:
    __getattr__ = lazy(__name__)
