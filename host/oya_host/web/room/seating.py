"""Which seat a newcomer's phone gets."""

from oya_engine.refusal import require
from oya_engine.seating import SEATS
from oya_table.data import Move
from oya_table.names import is_numbered
from oya_table.roles import HOST
from oya_table.table import Table


def check_free(table: Table, name: str, player: int | None, held: list[int]) -> None:
    """Refuses a seat that a phone could not have. Other phones have those that are `held`.

    A name that is typed never claims the seat of someone present, who may be another person.
    """
    if not table.is_open:
        require(name and player is None, "seat-taken")
        return
    view = table.glance()
    if player is None:
        namesake = _namesake(table, name)
        if namesake is None:
            return
        known = view["names"][namesake]
        require(namesake not in held and not view["computers"][namesake], "namesake", known)
        require(view["status"][namesake] == "gone", "namesake-unseated", known)
    else:
        is_a_persons = 0 <= player < len(view["names"]) and not view["computers"][player]
        require(is_a_persons and player not in held, "seat-taken")


def _namesake(table: Table, name: str) -> int | None:
    names = [known.lower() for known in table.glance()["names"]]
    return names.index(name.lower()) if name.lower() in names else None


def place_for(table: Table, name: str, player: int | None) -> tuple[int | None, str, bool]:
    """The player, or None for a new one; the name they will have; and whether it was theirs.

    Before the first round, a newcomer takes a seat that nobody has named.
    """
    if not table.is_open:
        return None, name, False
    view = table.glance()
    if player is None:
        player = _namesake(table, name)
    if player is None and not view["round"]:
        unnamed = [
            (seat, other)
            for other, seat in enumerate(view["seats"])
            if is_numbered(view["names"][other]) and view["status"][other] != "gone"
            if not (other in table.remote or view["computers"][other])
        ]
        player = min(unnamed)[1] if unnamed else None
    if player is None:
        return None, name, False
    is_named = not is_numbered(view["names"][player])
    return player, view["names"][player] if is_named or not name else name, is_named


def seat(table: Table, name: str, player: int | None) -> tuple[int, str]:
    """Returns the player, and the name that an undo would give them back."""
    if not table.is_open:
        submit_as_usual(table, ("gather", name))
        return 0, name
    if player is None:
        _join(table, name)
        return len(table.labels) - 1, name
    earlier_name = table.glance()["names"][player]
    if table.glance()["status"][player] == "gone":
        _join(table, earlier_name)
    if name != earlier_name:
        submit_as_usual(table, ("rename", player, name))
    return player, earlier_name


def _join(table: Table, name: str) -> None:
    """A full table does not offer the choice at all, and a newcomer should hear why."""
    require("join" in table.menu(), "table-full", SEATS)
    submit_as_usual(table, ("join", name))


def submit_as_usual(table: Table, choice: Move) -> None:
    """A choice of the host's, with the usual answer to whatever else it asks."""
    talk = table.converse(choice)
    while talk.question:
        talk.answer(talk.question["usual"])
    table.submit(HOST, talk.choice, table.version)
