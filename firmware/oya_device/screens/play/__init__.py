"""A round, and the pause between two. Each family of games has a module or a folder."""

from typing import TYPE_CHECKING

from oya_device.screens.loader import lazy

if TYPE_CHECKING:
    from . import between as between
    from . import blackjack as blackjack
    from . import computers as computers
    from . import hint as hint
    from . import last_action as last_action
    from . import melding as melding
    from . import missed_blinds as missed_blinds
    from . import plain as plain
    from . import poker as poker
    from . import table_view as table_view
    from . import three_card as three_card
    from . import turns as turns
    from . import undo as undo
else:
    __getattr__ = lazy(__name__)
