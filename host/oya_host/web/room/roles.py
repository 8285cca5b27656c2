"""Which browser is what: a player's phone, a second host, or the screen that is passed round."""

from contextlib import suppress

from oya_host.web.room.news import LAPTOP
from oya_host.web.room.seats import Seats
from oya_table.names import is_numbered
from oya_table.table import Table

_DOCUMENT = "screens"


class Roles:
    """They are saved with the night, so that they outlast a restart but not the evening."""

    def __init__(self, table: Table, has_phones: bool) -> None:
        """Without phones, those that once had a seat are not looked for."""
        self._table, self._has_phones = table, has_phones
        self._seats = Seats(table)
        self.phones: dict[int, str] = {}  # each tag, by player
        self._names: dict[str, str] = {}  # by tag
        self._night = self._tonight()
        night, host, shared = table.documents.load(_DOCUMENT, [None, "", LAPTOP])
        if night != self._night or not has_phones:
            host, shared = "", LAPTOP
        self.host: str = host  # The laptop is a host as well.
        self.shared: str = shared

    def is_host(self, tag: str) -> bool:
        return tag == LAPTOP or tag == self.host != ""

    def player_of(self, tag: str) -> int | None:
        return next((player for player, other in self.phones.items() if other == tag), None)

    def give_seat(self, player: int, tag: str, earlier_name: str) -> None:
        self._seats.give(player, tag, earlier_name)
        if tag == self.shared:
            self.appoint(self.host, LAPTOP)
        self._count()

    def free_seat(self, player: int) -> None:
        if self.phones.get(player) == self.host:
            self.appoint("", self.shared)
        self._seats.free(player)
        self._count()

    def appoint(self, host: str, shared: str) -> None:
        self._table.documents.save(_DOCUMENT, [self._tonight(), host, shared])
        self.host, self.shared = host, shared

    def follow(self) -> None:
        """After every step of the table."""
        if not self._has_phones:
            return
        with suppress(OSError):  # With a full flash, a phone only has to ask again.
            if self._night != self._tonight():
                self._night = self._tonight()
                self._carry_over()
            else:
                self._seats.follow(self.phones)
        self._count()
        if self.host and self.host not in self.phones.values():
            self.host = ""  # The laptop lists only seated phones, so it could not take this back.
            with suppress(OSError):
                self.appoint("", self.shared)

    def _carry_over(self) -> None:
        """Into another night, where a phone keeps any seat that has its player's name."""
        if not self._table.has_night:
            return
        view = self._table.glance()
        for tag, name in self._names.items():
            if name in view["names"] and not is_numbered(name):
                player = view["names"].index(name)
                if not view["computers"][player] and player not in self._seats.tags():
                    self._seats.give(player, tag, name)
        if self.host or self.shared != LAPTOP:
            # Someone who starts a game alone is at the laptop, and not at a tablet put aside.
            is_alone = view["computers"].count(0) == 1
            self.appoint(self.host, LAPTOP if is_alone and any(view["computers"]) else self.shared)

    def _count(self) -> None:
        self.phones = self._seats.tags()
        names = self._table.glance()["names"] if self.phones else []
        self._names = {tag: names[player] for player, tag in self.phones.items()}
        self._table.set_remote(sorted(self.phones))

    def _tonight(self) -> list[object] | None:
        return list(self._table.night_key) if self._table.has_night else None
