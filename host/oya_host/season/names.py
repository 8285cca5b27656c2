"""The names that each player of a night went by, leaving out those that were never their own."""

import re

from oya_engine.data import Entry
from oya_host.formats.spelling import plain


def is_default_name(name: str) -> bool:
    return bool(re.fullmatch(r"p[0-9]+", plain(name)))


class Names:
    """A default name such as P1 is nobody's, and neither is the name that a computer came with."""

    def __init__(self) -> None:
        self.by_player: list[list[str]] = []  # The last is the name that the seat has now.
        self._named_for_computers: set[int] = set()

    def note(self, entry: Entry, played: set[int]) -> None:
        """`played` are the seats in which a person has taken part so far."""
        if entry[0] == "join":
            self.by_player.append([entry[1]])
        elif entry[0] == "computer" and entry[2] and entry[1] not in played:
            self._named_for_computers.add(entry[1])
        elif entry[0] == "rename":
            self._rename(entry[1], entry[2])

    def _rename(self, player: int, name: str) -> None:
        earlier = [old for old in self.by_player[player] if not is_default_name(old)]
        if player in self._named_for_computers or is_default_name(name):
            earlier = []
        self._named_for_computers.discard(player)
        self.by_player[player] = [*earlier, name]
