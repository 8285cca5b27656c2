"""The all-time table. An earlier night is added to it once, so that it can then be deleted."""

from typing import Any, TypeAlias

from oya_engine.night import Night

from .books import Books
from .earlier import night_numbered
from .sitting import Sitting
from .storage.documents import Documents
from .storage.shelf import delete, night_numbers

_NAME = "all-time"
_MOST_PEOPLE = 40  # Those with the fewest nights make room, and of them the longest away.


class Person:
    """A line of the table. It is stored as a list of these fields, in this order."""

    def __init__(
        self, name: str, nights: int, wins: int, nets: dict[str, int], latest: int
    ) -> None:
        self.name, self.nights, self.wins = name, nights, wins
        self.nets = nets  # by currency
        self.latest = latest  # It is higher for whoever played more lately.


People: TypeAlias = dict[str, Person]  # by the first name that each had, in lower case


def _load(sitting: Sitting) -> tuple[list[int], People]:
    """The nights that have been added and are still stored, and the table."""
    added, rows = sitting.documents.load(_NAME, ([], {}))
    stored = night_numbers(sitting.files)
    return [night for night in added if night in stored], {key: Person(*rows[key]) for key in rows}


def _save(sitting: Sitting, added: list[int], people: People) -> None:
    latest = max([0] + [person.latest for person in people.values()])
    ranks = sorted([(p.latest == latest, p.nights, p.latest, key) for key, p in people.items()])
    rows: dict[str, list[Any]] = {}
    for _, _, _, key in ranks[-_MOST_PEOPLE:]:
        person = people[key]
        rows[key] = [person.name, person.nights, person.wins, person.nets, person.latest]
    sitting.documents.save(_NAME, [added, rows])


def _add(people: People, night: Night | None, times: int) -> None:
    """A night counts if people played each other in it, for what they then paid each other."""
    if night is None:
        return
    books = Books(night)
    now, owed = books.now, books.now["owed"]
    # A seat that a computer has now was a person's too, if it changed hands or owes anything.
    levels = enumerate(night.computers)
    players = [p for p, level in levels if not level or night.handed_over[p] or owed[p]]
    if now["miscount"] or now["uncounted"] or len(players) < 2:
        return
    if not (night.rounds_played or any(owed) or night.finished):
        return
    winners, currency = books.winners(), now["currency"]
    latest = 1 + max([0] + [person.latest for person in people.values()])
    for player in players:
        name = night.names[player]
        key = _key_of(people, name)
        person = people.pop(key, None) or Person(name, 0, 0, {}, 0)
        person.nights, person.latest = person.nights + times, latest
        played_to_the_end = not night.computers[player] or night.handed_over[player] == night.rounds
        if player in winners and (played_to_the_end or owed[player] > 0):
            person.wins += times
        if owed[player]:
            person.nets[currency] = person.nets.get(currency, 0) + times * owed[player]
        if person.nights > 0 or key != person.name.lower():
            people[key] = person


def _key_of(people: People, name: str) -> str:
    """A line that was respelt goes by both its names."""
    for key, person in people.items():
        if person.name.lower() == name.lower():
            return key
    return name.lower()


def respell(documents: Documents, old: str, new: str) -> None:
    """Count the nights under both names as one person's, unless the new one has a line already."""
    added, rows = documents.load(_NAME, ([], {}))
    if new.lower() not in rows:
        rows.setdefault(old.lower(), [old, 0, 0, {}, 0])[0] = new
        documents.save(_NAME, [added, rows])


def nights_to_add(sitting: Sitting) -> list[int]:
    live, added = sitting.journal.head.night if sitting.live else 0, _load(sitting)[0]
    return [night for night in night_numbers(sitting.files) if night != live and night not in added]


def put_in(sitting: Sitting, number: int) -> None:
    added, people = _load(sitting)
    if number not in added:
        _add(people, night_numbered(sitting.files, number), 1)
        _save(sitting, added + [number], people)


def take_out(sitting: Sitting, number: int) -> None:
    """Before a night is resumed."""
    added, people = _load(sitting)
    if number in added:
        _add(people, night_numbered(sitting.files, number), -1)
        _save(sitting, [night for night in added if night != number], people)


def delete_night(sitting: Sitting, number: int) -> None:
    added, people = _load(sitting)
    if number not in added:
        _add(people, night_numbered(sitting.files, number), 1)
    others = [night for night in added if night != number]
    try:
        _save(sitting, others + [number], people)
    except OSError:  # A full flash has room only afterwards.
        pass
    delete(sitting.files, number)
    _save(sitting, others, people)  # A new night may be given its number.


def everyone(sitting: Sitting) -> list[Person]:
    """With the night that has just ended. Those with the most wins come first."""
    people = _load(sitting)[1]
    if sitting.live and sitting.night.ended:
        _add(people, sitting.night, 1)
    counted = [person for person in people.values() if person.nights]
    return sorted(counted, key=lambda person: (-person.wins, -person.nights, person.name))


def forget_deleted_nights(sitting: Sitting) -> None:
    """The stored ones are added again when the table is next shown."""
    sitting.documents.remove(_NAME)
