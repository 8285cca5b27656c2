"""Which phone has which seat. It is saved with the night's files, so that it outlasts a restart."""

from typing import NamedTuple

from oya_table.table import Table

_DOCUMENT = "phones"


class _Seat(NamedTuple):
    night: int
    player: int
    tag: str
    names: list[str]  # that the player has gone by, since an undo can give their number to another
    identity: str = ""  # of the night, whose number a later one may get


class Seats:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._seats = [_Seat(*row) for row in table.documents.load(_DOCUMENT, [])]

    def tags(self) -> dict[int, str]:
        """By player."""
        view = self._table.glance() if self._table.has_night else {}
        # Someone who leaves in mid-round may still be playing their hand out.
        playing = view["order"] if view.get("in_round") else []
        return {
            seat.player: seat.tag
            for seat in self._tonights()
            if view["names"][seat.player] in seat.names and not view["computers"][seat.player]
            if view["status"][seat.player] != "gone" or seat.player in playing
        }

    def give(self, player: int, tag: str, earlier_name: str) -> None:
        others = [seat for seat in self._tonights() if seat.player != player and seat.tag != tag]
        number, identity = self._table.night_key
        names = [self._table.glance()["names"][player], earlier_name]
        self._save([*others, _Seat(number, player, tag, names, identity)])

    def free(self, player: int) -> None:
        self._save([seat for seat in self._tonights() if seat.player != player])

    def follow(self, held_before: dict[int, str]) -> None:
        """After a step. A phone keeps its seat through a new name, and loses it to a computer."""
        for seat in self._tonights():
            if self._table.glance()["computers"][seat.player]:
                self.free(seat.player)
            elif seat.player in held_before:
                self._follow_renaming(seat)

    def _follow_renaming(self, seat: _Seat) -> None:
        for event in self._table.events:
            if event["kind"] == "rename" and event["player"] == seat.player:
                seat.names.append(event["name"])
                self._save(self._tonights())

    def _tonights(self) -> list[_Seat]:
        if not self._table.has_night:
            return []
        (number, identity), people = self._table.night_key, len(self._table.labels)
        return [
            seat
            for seat in self._seats
            if seat.night == number and seat.identity in ("", identity) and seat.player < people
        ]

    def _save(self, seats: list[_Seat]) -> None:
        self._table.documents.save(_DOCUMENT, seats)
        self._seats = seats
