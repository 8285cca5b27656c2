"""A night's standings in the order that they matter, and who won it."""

from typing import Any, Literal, TypeAlias

from oya_engine.accounts.results import Contest
from oya_engine.accounts.standings import standings
from oya_engine.data import Field
from oya_engine.night import Night

from .hosting.offers import may_rebuy
from .sitting import Sitting
from .text.words import marked_names

Part: TypeAlias = Contest | Literal["nets", "in-and-out", "payments"]


class Books:
    def __init__(self, night: Night) -> None:
        self.now = now = standings(night)
        self.game, self.names = night.game, night.names
        self.labels = marked_names(night.names, night.computers)
        self.rounds, self.rounds_played = night.rounds, night.rounds_played
        self.shows_stacks = night.chips_are_owed
        # In money, if the night has any. Each row says what was paid in, taken out and won.
        rows: list[Any] = now["accounts"] or now["cash"]
        self.results = rows if now["cash"] or any(row.net for row in rows) else []
        self.parts = self._parts(bool(night.spec.chips))

    def _parts(self, in_chips: bool) -> list[Part]:
        """What is being played for comes first, and then the rest from the latest back."""
        now = self.now
        contests = now["running"] + list(reversed(now["finished"]))
        tournaments = [contest for contest in contests if not contest.game]
        matches = [] if in_chips else [contest for contest in now["running"] if contest.game]
        first = matches + tournaments
        parts: list[Part] = list(first)
        if self.results:
            parts += ["nets", "in-and-out"]
        if any(now["owed"]) or now["miscount"] or now["uncounted"] or now["rounded_to"]:
            parts.append("payments")
        return parts + [contest for contest in contests if contest not in first]

    def winners(self) -> list[int]:
        """Of the first standings in which not everyone is level."""
        for part in self.parts:
            rows = self.results if isinstance(part, str) else part.places
            first = [row.player for row in rows if row.place == 1]
            if len(first) < len(rows):
                return first
        return []


def tonights(sitting: Sitting) -> Books:
    return Books(sitting.night)


def earlier_nights(sitting: Sitting) -> list[int]:
    """Their numbers, with the latest first."""
    from .earlier import numbers

    return numbers(sitting.files)


def of_earlier_night(sitting: Sitting, number: int) -> Books | None:
    """None if it is too damaged to be read."""
    from .earlier import night_numbered

    night = night_numbered(sitting.files, number)
    return Books(night) if night else None


def prizes_may_change(sitting: Sitting) -> bool:
    """Whether a tournament that has been won can still be taken up again by a rebuy."""
    return bool(may_rebuy(sitting))


def running_tournament(sitting: Sitting) -> tuple[Contest, Field, list[int]]:
    """Its places as they stand, its field, and its prizes by place."""
    night, tournament = sitting.night, sitting.night.tournament
    assert tournament
    prizes = [prize for prize in tournament.prizes(night) if prize]
    return tournament.contest(night), tournament.field(night), prizes
