"""What the pages are told: plain data, which the thread that runs the table never changes again."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from oya_table.data import Moves, TableView


class Hand(NamedTuple):
    """All that one phone may know and do."""

    player: int
    view: TableView
    choices: Moves


@dataclass
class News:
    view: TableView  # the public's
    language: str = ""  # the device's
    typing: bool = False  # whether its screen asks for a name
    hands: dict[str, Hand] = field(default_factory=dict)  # by each seated phone's tag
    asking: list[str] = field(default_factory=list)  # the tags of phones that wait to be let in
    refusals: dict[str, list[Any]] = field(default_factory=dict)  # by tag
    held: bool = False  # whether moves have to wait for the host, who is in a menu
