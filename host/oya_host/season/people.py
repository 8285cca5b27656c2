"""Which names, over many nights, are one person."""

from collections import defaultdict
from itertools import pairwise

from oya_host.errors import OyaError
from oya_host.formats.spelling import cited, misspelt, plain
from oya_host.season.records import Record


class People:
    """Names that sat at one table are never one person."""

    def __init__(self, records: list[Record], same: list[str]) -> None:
        """`records` are in the order of play, and each of `same` is `NAME=NAME`."""
        self._records = records
        self._joined: dict[str, str] = {}  # Each name leads to another name of the same person.
        self._nights = defaultdict[str, set[int]](set)  # by the last name of such a chain
        seats = [(at, r.names[p]) for at, r in enumerate(records) for p in sorted(r.players)]
        for at, names in seats:
            self._nights[names[-1]].add(at)
        self._spelt: dict[str, str] = {}  # by how it reads, whatever its case and width
        for name in (name for _, names in seats for name in names):
            self._join(self._spelt.setdefault(_reading(name), name), name)
        chosen = [self._join_as_told(text) for text in same]
        self._join_renamed([pair for _, names in seats for pair in pairwise(names)])
        shown = [names[-1] for _, names in seats] + chosen
        self._shown = {self._root(name): name for name in shown}
        self._spellings = defaultdict[str, set[str]](set)
        for name in (name for _, names in seats for name in names):
            self._spellings[self.called(name)].add(name)

    def called(self, name: str) -> str:
        """What the season calls this person: their latest name, unless `same` gives another."""
        return self._shown.get(self._root(name), name)

    def other_names(self, person: str) -> list[str]:
        return sorted(self._spellings[person] - {person})

    def _root(self, name: str) -> str:
        while name in self._joined:
            name = self._joined[name]
        return name

    def _join(self, one: str, other: str) -> set[int]:
        """Make two names one person, unless they sat at one table. Returns any such nights."""
        one, other = self._root(one), self._root(other)
        together = self._nights[one] & self._nights[other] if one != other else set()
        if one != other and not together:
            self._joined[other] = one
            self._nights[one] |= self._nights.pop(other)
        return together

    def _join_renamed(self, renames: list[tuple[str, str]]) -> None:
        """A name that went to several people, as `Guest` may, was nobody's own."""
        heirs = defaultdict[str, set[str]](set)
        for old, new in renames:
            heirs[self._root(old)] |= {self._root(new)} - {self._root(old)}
        for old, names in heirs.items():
            if len(names) == 1:
                self._join(old, *names)

    def _join_as_told(self, text: str) -> str:
        first, *others = map(self._known, text.replace("＝", "=").split("="))
        if not others:
            raise OyaError(f"--same takes two names, as in --same {first}=OTHER")
        for other in others:
            if together := self._join(first, other):
                both, path = f"{cited(first)} and {cited(other)}", self._records[min(together)].path
                raise OyaError(f"{both} are two players in {path}, so they cannot be joined")
        return first

    def _known(self, typed: str) -> str:
        if typed in self._nights or typed in self._joined:
            return typed
        if _reading(typed) not in self._spelt:
            raise misspelt(typed.strip(), self._spelt.values(), "a player of this season")
        return self._spelt[_reading(typed)]


def _reading(name: str) -> str:
    return " ".join(plain(name).split())
