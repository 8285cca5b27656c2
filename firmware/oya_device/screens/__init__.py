"""The screens. Naming a module here, as in `screens.night.people`, is what imports it."""

from typing import TYPE_CHECKING

from .loader import lazy

if TYPE_CHECKING:
    from . import books, menu, night, play, setup, system, tools  # noqa: F401
else:
    __getattr__ = lazy(__name__)
