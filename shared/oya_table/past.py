"""A night's earlier rounds, told by playing them again."""

from collections.abc import Iterator, Sequence

from oya_engine.data import Entry, Event
from oya_engine.night import Night

from .sitting import Sitting
from .storage.journal import entry_in
from .storage.rounds import Rounds

# These have lines of their own, or none.
_UNTOLD = ("round", "result", "void", "correct", "night-id", "level")


class Past:
    """Round 0 is the setting of the table."""

    def __init__(self, sitting: Sitting, number: int = 0) -> None:
        """Of tonight, unless the number of an earlier night that can be read is given."""
        if number:
            from .earlier import rounds_of

            rounds = rounds_of(sitting.files, number)
            assert rounds
            self._rounds, self.names = rounds, rounds.at_the_end().names
        else:
            self._rounds = Rounds(sitting.files, sitting.journal.head)
            self.names = sitting.night.names
        self.last = self._rounds.last

    def round(self, which: int) -> tuple[str, list[Event]]:
        """Its game; and what it came to, with its corrections, and then what was done."""
        night, entries = self._rounds.read(which)
        game, result = night.game, entry_in(entries, "result")
        lines: list[Event] = [{"kind": "void"}] if entry_in(entries, "void") else []
        lows = night.able() if night.settings.get("wins") == "low" else []
        lines += _changes(result[1] if result else [], lows)
        for correction in self._rounds.corrections(which):
            lines.append({"kind": "corrected"})
            lines += _changes(correction[3])
        for entry in entries:
            lines += told(night, entry)
        return game, lines


def told(night: Night, entry: Entry) -> list[Event]:
    """Its events, and at a round's end the cards that the table saw."""
    events: list[Event] = []
    was_in_round = night.in_round
    night.apply(entry, events)
    lines = [event for event in events if event["kind"] not in _UNTOLD]
    if entry[0] == "correct":
        lines = events + _changes(entry[3])
    elif entry[0] == "win" and events:
        lines = [{"kind": "win", "players": [player], "lows": []} for player in entry[2]]
        half = "win_other" if "term" in events[0] else "win_low"
        lines += [{"kind": half, "player": player} for player in entry[3]]
    elif entry[0] == "finish" and events:
        lines = [{"kind": "finish"}]
        lines += [{"kind": "fold", "player": player} for player in events[0].get("players", [])]
    if was_in_round and night.played_out and night.round and not night.round.deck.real:
        view = night.view()
        if view["board"] and "melds" not in view:
            lines.append({"kind": "board", "cards": view["board"]})
        for second in view.get("boards", [])[1:]:
            lines.append({"kind": "board2", "cards": second})
        for player in night.round.shown:
            if view["hands"][player]:
                lines.append({"kind": "shows", "player": player, "cards": view["hands"][player]})
    return lines


def _changes(changes: list[int], lows: Sequence[int] = ()) -> list[Event]:
    """The best comes first. Among `lows` the lowest wins, so a 0 of theirs is told too."""
    order = sorted((n if lows else -n, p) for p, n in enumerate(changes) if n or p in lows)
    return [{"kind": "change", "player": player, "number": changes[player]} for _, player in order]


def scores_back(sitting: Sitting) -> Iterator[tuple[int, bool, list[int | None]]]:
    """The match's rounds, newest first: each number, whether it was corrected, and its points.

    Whoever was not dealt in has None.
    """
    night, rounds = sitting.night, Rounds(sitting.files, sitting.journal.head)
    for number in range(rounds.last, night.match.start, -1):
        before, entries = rounds.read(number)
        corrected = bool(rounds.corrections(number))
        opening = entries[: [entry[0] for entry in entries].index("round")]
        change = entry_in(opening, "game")
        game = change[1] if change else before.game
        if game == night.match.game and (corrected or entry_in(entries, "result")):
            points, dealt = rounds.paid(number, entries, len(night.names)), before.able()
            yield number, corrected, [n if n or p in dealt else None for p, n in enumerate(points)]
