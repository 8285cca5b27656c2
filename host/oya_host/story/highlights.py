"""What people will remember of a night. It uses only what the table saw."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import zip_longest

from oya_engine.data import Value
from oya_engine.games import spec_of
from oya_engine.ranking.high import KIND_NAMES
from oya_host.story.model import Aside, Story


@dataclass(frozen=True)
class Highlight:
    kind: str  # the name of a line in `page.txt`
    players: list[int]
    figure: int = 0
    round: int = 0
    hand: Value | None = None


@dataclass
class Highlights:
    """Give it each story and aside in turn."""

    _gains: dict[int, list[int]] = field(default_factory=dict)  # by round, as corrected
    _in_chips: set[int] = field(default_factory=set)
    _lowest_wins: dict[int, list[int]] = field(default_factory=dict)  # by round: who played it
    _hands: list[Highlight] = field(default_factory=list)
    _rebuys: Counter[int] = field(default_factory=Counter)

    def note(self, item: Story | Aside) -> None:
        events = [part.event for part in (item.actions if isinstance(item, Story) else [item])]
        self._rebuys.update(event["player"] or 0 for event in events if event["kind"] == "rebuy")
        if isinstance(item, Story):
            self._note_round(item)
        elif "changes" in item.event and (gains := self._gains.get(item.event["number"])):
            gains[:] = map(sum, zip_longest(gains, item.event["changes"], fillvalue=0))

    def _note_round(self, story: Story) -> None:
        if story.lost or not story.changes:
            return
        self._gains[story.number] = story.changes + [0] * (len(story.names) - len(story.changes))
        if story.in_chips:
            self._in_chips.add(story.number)
        elif story.settings.get("wins") == "low":
            self._lowest_wins[story.number] = story.players
        if spec_of(story.game).family == "poker":
            self._hands += [
                Highlight("best_hand", [player], round=story.number, hand=value)
                for player, hand in story.hands.items()
                for value in hand.values
                if not value.get("is_low") and value["kind"] != "spade"
            ]

    def __iter__(self) -> Iterator[Highlight]:
        for kind, in_chips in (("biggest_win", True), ("best_round", False)):
            best = [
                Highlight(kind, self._winners(number), max(gains), number)
                for number, gains in self._gains.items()
                if (number in self._in_chips) == in_chips
                and number not in self._lowest_wins
                and max(gains) > 0
            ]
            if best:
                yield max(best, key=lambda highlight: highlight.figure)
        if self._hands:
            yield max(self._hands, key=_worth)
        wins = Counter(player for number in self._gains for player in self._winners(number))
        yield from _most("most_rounds", wins, 2)
        yield from _most("most_rebuys", self._rebuys, 1)

    def _winners(self, number: int) -> list[int]:
        gains = self._gains[number]
        if players := self._lowest_wins.get(number):
            return [p for p in players if gains[p] == min(gains[other] for other in players)]
        return [player for player, gain in enumerate(gains) if gain > 0 and gain == max(gains)]


def _worth(highlight: Highlight) -> tuple[int, list[int]]:
    assert highlight.hand
    kind = highlight.hand["kind"].replace("royal", "straight")
    return KIND_NAMES.index(kind), highlight.hand["ranks"]


def _most(kind: str, counts: Counter[int], least: int) -> Iterator[Highlight]:
    most = max(counts.values(), default=0)
    if most >= least:
        yield Highlight(kind, sorted(player for player in counts if counts[player] == most), most)
