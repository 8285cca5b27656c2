"""The screens. Naming a module here, as in `screens.night.people`, is what imports it."""

from typing import TYPE_CHECKING

from .loader import lazy

if TYPE_CHECKING:
    from . import books as books
    from . import menu as menu
    from . import night as night
    from . import play as play
    from . import setup as setup
    from . import system as system
    from . import tools as tools
else:
    __getattr__ = lazy(__name__)
