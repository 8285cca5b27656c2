"""The device itself."""

from typing import TYPE_CHECKING

from oya_device.screens.loader import lazy

if TYPE_CHECKING:
    from . import faults as faults
    from . import preferences as preferences
    from . import refusals as refusals
    from . import self_test as self_test
else:
    __getattr__ = lazy(__name__)
