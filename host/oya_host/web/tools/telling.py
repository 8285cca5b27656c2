"""An earlier round in parts: its result, each betting round, and the cards that were shown."""

from dataclasses import dataclass, field
from itertools import groupby

from oya_engine.data import Event, Value
from oya_engine.night import Night
from oya_host.web.pages.results import lines_of
from oya_table.past import Past, told

Title = tuple[str | int, ...]  # a key and its details, or nothing for a part with no heading
_SHOWN = ("board", "board2", "shows")


@dataclass
class Part:
    title: Title
    events: list[Event]
    best_hands: list[tuple[int, Value]] = field(default_factory=list)  # each with its winner


class PastInParts(Past):
    def parts(self, which: int) -> tuple[str, list[Part]]:
        """Events do not say which betting round they are of, so the round is played once more."""
        game, events = self.round(which)
        night, entries = self._rounds.read(which)
        moves: list[tuple[Title, Event]] = []
        best_hands: list[tuple[int, Value]] = []
        for entry in entries:
            title, was_in_round = _betting_round(night), night.in_round
            for event in told(night, entry):
                moves.append((("host.part_shown",) if event["kind"] in _SHOWN else title, event))
            if was_in_round and night.played_out:
                best_hands = _best_hands(night)
        result = Part(("host.part_result",), events[: len(events) - len(moves)], best_hands)
        parts = [result] if result.events or best_hands else []
        for title, run in groupby(moves, key=lambda move: move[0]):
            parts.append(Part(title, [event for _, event in run]))
        return game, parts


def _betting_round(night: Night) -> Title:
    view = night.view() if night.in_round else {}
    is_betting = view.get("phase") == "bet" and "street" in view
    return ("host.part_betting", view["street"] + 1) if is_betting else ()


def _best_hands(night: Night) -> list[tuple[int, Value]]:
    """Only a hand that was shown has a value."""
    lines = lines_of(night.outcome() or {}, None)
    return [(line.player, value) for line in lines for value in line.values]
