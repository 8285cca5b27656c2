"""Starting a night, and choosing games, stakes and names."""

from typing import TYPE_CHECKING

from oya_device.screens.loader import lazy

if TYPE_CHECKING:
    from . import alone as alone
    from . import computers as computers
    from . import names as names
    from . import new_night as new_night
    from . import plans as plans
    from . import stakes as stakes
else:
    __getattr__ = lazy(__name__)
