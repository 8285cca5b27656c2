"""Someone's night against computers, which is still open when phones are invited."""

from oya_host.web.room.door import Door
from oya_host.web.room.seating import submit_as_usual
from oya_table.table import Table


class Practice:
    def __init__(self, table: Table, door: Door, has_phones: bool) -> None:
        self._table, self._door, self._has_phones = table, door, has_phones
        self._left_open = table.night_key if table.is_open else None  # when the command started
        self._kept: tuple[int, str] | None = None
        self._ended_at: int | None = None  # the table's version

    def is_in_the_way(self) -> bool:
        """Someone who has only just chosen to practise is not asked until a phone wants a seat."""
        table = self._table
        if not (self._has_phones and table.is_open) or table.alone is None:
            return False
        is_seat_wanted = any(request.kind == "seat" for request in self._door.requests)
        night = table.night_key
        return night != self._kept and (night == self._left_open or is_seat_wanted)

    def keep(self) -> None:
        self._kept = self._table.night_key

    def make_way(self) -> None:
        """With no night open, the first phone that is let in begins a new one."""
        submit_as_usual(self._table, ("end",))
        self._ended_at = self._table.version

    def has_made_way(self) -> bool:
        """This lasts until the table next changes."""
        return self._ended_at == self._table.version
