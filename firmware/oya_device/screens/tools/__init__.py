"""What helps a table without changing its round."""

from typing import TYPE_CHECKING

from oya_device.screens.loader import lazy

if TYPE_CHECKING:
    from . import (  # noqa: F401
        clock,
        clock_editing,
        clock_levels,
        deal,
        dealer_draw,
        help,
        help_ranks,
        judge,
        lesson,
        menu,
        pots,
    )
else:
    __getattr__ = lazy(__name__)
