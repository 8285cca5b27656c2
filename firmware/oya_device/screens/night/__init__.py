"""The night as a whole: its people, its past and its standings."""

from typing import TYPE_CHECKING

from oya_device.screens.loader import lazy

if TYPE_CHECKING:
    from . import change as change
    from . import computers as computers
    from . import correction as correction
    from . import history as history
    from . import menus as menus
    from . import mixing as mixing
    from . import nights as nights
    from . import people as people
    from . import phones as phones
    from . import score_sheet as score_sheet
    from . import slips as slips
    from . import standings as standings
else:
    __getattr__ = lazy(__name__)
