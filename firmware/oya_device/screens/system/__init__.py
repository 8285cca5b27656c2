"""The device itself."""

from typing import TYPE_CHECKING

from oya_device.screens.loader import lazy

if TYPE_CHECKING:
    from . import faults, preferences, self_test  # noqa: F401
else:
    __getattr__ = lazy(__name__)
