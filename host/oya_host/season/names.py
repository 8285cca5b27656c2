"""The names that each player of a night went by, leaving out those that were never their own."""

from oya_engine.data import Entry
from oya_host.formats.spelling import plain
from oya_table.names import is_numbered


def is_default_name(name: str) -> bool:
    """A record that was typed may have `p1` or a full-width `Ｐ１` for the device's `P1`."""
    return is_numbered(plain(name).upper())


class Names:
    """A default name such as P1 is nobody's, and neither is the name that a bot came with."""

    def __init__(self) -> None:
        self.by_player: list[list[str]] = []  # The last is the name that the seat has now.
        self._named_for_bots: set[int] = set()

    def note(self, entry: Entry, played: set[int]) -> None:
        """`played` are the seats in which a person has taken part so far."""
        match entry:
            case ("join", name, *_):
                self.by_player.append([name])
            case ("computer", player, level) if level and player not in played:
                self._named_for_bots.add(player)
            case ("rename", player, name):
                self._rename(player, name)

    def _rename(self, player: int, name: str) -> None:
        earlier = [old for old in self.by_player[player] if not is_default_name(old)]
        if player in self._named_for_bots or is_default_name(name):
            earlier = []
        self._named_for_bots.discard(player)
        self.by_player[player] = [*earlier, name]
