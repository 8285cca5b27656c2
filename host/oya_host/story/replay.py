"""Replaying a file, for a program or for a person."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from oya_engine.accounts.standings import standings
from oya_engine.accounts.transfers import transfers
from oya_engine.data import Entry
from oya_engine.night import Night
from oya_engine.seating import GONE
from oya_host.formats.phh import Section, is_phh, parse_hand, sections_of
from oya_host.formats.phh.fields import Unit
from oya_host.formats.phh.stated import night_at
from oya_host.formats.record import read_file
from oya_host.story import Aside, Story, prose, tell
from oya_host.story.review import accounts
from oya_host.words import TERMINAL as words
from oya_table.text.money import money_text


def parts_of(path: Path) -> Iterable[Path | Section]:
    """What is replayed by itself: a whole record, or each hand of a PHH file."""
    return sections_of(path) if is_phh(path) else [path]


class Replay:
    """A record or a hand, told as it is played. It can be iterated over only once."""

    def __init__(self, part: Path | Section) -> None:
        self._entries: Iterable[Entry]
        if isinstance(part, Section):
            hand = parse_hand(part)
            self._entries, self.night = hand.entries, night_at(hand.table)
            self.warnings, self.unit = hand.warnings, hand.table.unit
        else:
            self._entries, self.night = read_file(part), Night()
            self.warnings, self.unit = [], Unit(cents=False)

    def __iter__(self) -> Iterator[Story | Aside]:
        for item in tell(self._entries, secrets=True, night=self.night):
            if isinstance(item, Story) and item.computed is not None:
                self.warnings.append(prose.disagreement(item))
            yield item

    def totals(self) -> dict[str, Any]:
        """Each player's chips or points by name, in seat order. Those who have left come last."""
        night, totals = self.night, self.night.totals()
        gone = [player for player, status in enumerate(night.seating.status) if status == GONE]
        return {night.names[p]: self.unit.amount(totals[p]) for p in night.seating.present() + gone}

    @property
    def turn(self) -> str | None:
        """The name of whoever is to act."""
        night = self.night
        player = night.round.turn if night.round and night.in_round else None
        return None if player is None else night.names[player]


def summary(part: Path | Section) -> dict[str, Any]:
    replay = Replay(part)
    for _ in replay:
        pass
    night = replay.night
    return {
        "totals": replay.totals(),
        "pot": replay.unit.amount(night.pot),
        "dealer": None if night.dealer is None else night.names[night.dealer],
        "turn": replay.turn,
    } | ({"warnings": replay.warnings} if replay.warnings else {})


def telling(part: Path | Section) -> Iterator[str]:
    replay = Replay(part)
    night, after_story = replay.night, False
    if isinstance(part, Section):
        yield words("terminal.stacks", prose.by_name(replay.totals()))
    for item in replay:
        if after_story or isinstance(item, Story):
            yield ""
        after_story = isinstance(item, Story)
        if isinstance(item, Story):
            yield from prose.story_lines(_in_amounts(item, replay.unit))
        else:
            yield item.line
    yield ""
    totals = prose.by_name(replay.totals()) or words("terminal.nobody")
    yield words("terminal.chips" if night.spec.chips else "terminal.points", totals)
    yield from _money_lines(night)
    if night.pot:
        yield words("terminal.pot", replay.unit.amount(night.pot))
    if replay.turn:
        yield words("terminal.turn", replay.turn)
    for warning in replay.warnings:
        yield words("terminal.warning", warning)


def _money_lines(night: Night) -> Iterator[str]:
    now, names = standings(night), night.names
    currency = now["currency"]
    if now["miscount"]:
        yield words("terminal.miscount", words.figure(now["miscount"], "+"))
    elif now["uncounted"]:
        yield words("terminal.uncounted", ", ".join(names[player] for player in now["uncounted"]))
    elif rows := accounts(now):
        nets = (f"{names[row.player]} {money_text(row.net, currency, '+')}" for row in rows)
        yield words("terminal.nets", ", ".join(nets))
        for payer, payee, amount in transfers(now["owed"]):
            yield words("terminal.pays", names[payer], names[payee], money_text(amount, currency))
        if now["rounded_to"]:
            yield words("terminal.rounded", money_text(now["rounded_to"], currency))


def _in_amounts(story: Story, unit: Unit) -> Story:
    """Rewrites the chips that a poker hand's prose shows."""
    for action in story.actions:
        if "chips" in action.event:
            action.event["chips"] = unit.amount(action.event["chips"])
    for award in story.outcome.get("awards", []):
        award["amount"] = unit.amount(award["amount"])
        award["shares"] = [(player, unit.amount(chips)) for player, chips in award["shares"]]
    story.changes = [*map(unit.amount, story.changes)]
    return story
