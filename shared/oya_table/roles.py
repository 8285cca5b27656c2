"""The two roles that are not a seat."""

from typing import Final

HOST: Final = "host"  # runs the evening, and sees no hidden card
PUBLIC: Final = "public"  # watches, and can do nothing
