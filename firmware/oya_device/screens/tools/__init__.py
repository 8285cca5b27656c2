"""What helps a table without changing its round."""

from typing import TYPE_CHECKING

from oya_device.screens.loader import lazy

if TYPE_CHECKING:
    from . import clock as clock
    from . import clock_editing as clock_editing
    from . import clock_levels as clock_levels
    from . import deal as deal
    from . import dealer_draw as dealer_draw
    from . import help as help
    from . import help_ranks as help_ranks
    from . import judge as judge
    from . import lesson as lesson
    from . import menu as menu
    from . import pots as pots
else:
    __getattr__ = lazy(__name__)
