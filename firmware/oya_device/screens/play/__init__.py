"""A round, and the pause between two. Each family of games has a module or a folder."""

from typing import TYPE_CHECKING

from oya_device.screens.loader import lazy

if TYPE_CHECKING:
    from . import (  # noqa: F401
        between,
        blackjack,
        computers,
        hint,
        last_action,
        melding,
        missed_blinds,
        passed_over,
        plain,
        poker,
        shown_hands,
        table_view,
        three_card,
        turns,
        undo,
    )
else:
    __getattr__ = lazy(__name__)
