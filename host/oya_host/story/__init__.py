"""A night told round by round: as data in `model`, and for the terminal in `prose`."""

from oya_host.story.model import Aside, Story
from oya_host.story.teller import tell

__all__ = ["Aside", "Story", "tell"]
