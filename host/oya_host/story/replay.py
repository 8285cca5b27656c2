"""Replaying a file, for a program or for a person."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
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
from oya_host.formats.phh.table import ENDLESS, Table
from oya_host.formats.record import read_file
from oya_host.story import Story, prose, tell
from oya_host.story.disputes import Disputes
from oya_host.story.review import accounts
from oya_host.words import TERMINAL as words
from oya_table.text.money import money_text


def parts_of(path: Path) -> Iterable[Path | Section]:
    """What is replayed by itself: a whole record, or each hand of a PHH file."""
    return sections_of(path) if is_phh(path) else [path]


@dataclass
class Replay:
    """A record or a hand. Reading plays each entry to check it, so a result needs no more play."""

    entries: Iterable[Entry]
    night: Night  # where it ends, once all the entries have been taken
    warnings: list[str]  # They too are complete only then.
    table: Table | None = None  # A record has none, because its entries set the table.

    @property
    def unit(self) -> Unit:
        return self.table.unit if self.table else Unit(cents=False)

    @property
    def unknown_stacks(self) -> list[str]:
        """The names of the players whose stacks a PHH file does not know."""
        return [self.table.names[p] for p in self.table.unknown_stacks] if self.table else []

    def totals(self, night: Night) -> dict[str, Any]:
        """Each player's chips or points by name, in seat order. Those who have left come last.

        An unknown stack counts from 0, so that its total is what the player has won or lost.
        """
        totals = night.totals()
        for player in self.table.unknown_stacks if self.table else ():
            totals[player] -= ENDLESS
        gone = [player for player, status in enumerate(night.seating.status) if status == GONE]
        return {night.names[p]: self.unit.amount(totals[p]) for p in night.seating.present() + gone}

    @property
    def turn(self) -> str | None:
        """The name of whoever is to act."""
        night = self.night
        player = night.round.turn if night.round and night.in_round else None
        return None if player is None else night.names[player]


def _replay_of(part: Path | Section) -> Replay:
    if isinstance(part, Section):
        hand = parse_hand(part)
        return Replay(hand.entries, hand.night, hand.warnings, hand.table)
    night, warnings = Night(), list[str]()
    return Replay(_record_entries(part, night, warnings), night, warnings)


def _record_entries(path: Path, night: Night, warnings: list[str]) -> Iterator[Entry]:
    disputes = Disputes()
    for entry in read_file(path, night):
        disputes.note(entry, night)
        yield entry
    warnings += map(prose.disagreement, disputes.found)


def summary(part: Path | Section) -> dict[str, Any]:
    replay = _replay_of(part)
    for _ in replay.entries:
        pass
    night, dealer = replay.night, replay.night.dealer
    result = {
        "totals": replay.totals(night),
        "pot": replay.unit.amount(night.pot),
        "dealer": None if dealer is None else night.names[dealer],
        "turn": replay.turn,
    }
    if replay.unknown_stacks:
        result["unknown_stacks"] = replay.unknown_stacks
    if replay.warnings:
        result["warnings"] = replay.warnings
    return result


def telling(part: Path | Section) -> Iterator[str]:
    replay = _replay_of(part)
    # The teller has to see the night before each entry too, so it plays one of its own.
    night, after_story = night_at(replay.table) if replay.table else Night(), False
    if replay.table:
        yield from _opening_lines(replay, night)
    for item in tell(replay.entries, secrets=True, night=night):
        if after_story or isinstance(item, Story):
            yield ""
        after_story = isinstance(item, Story)
        if isinstance(item, Story):
            yield from prose.story_lines(_in_amounts(item, replay.unit))
        else:
            yield item.line
    yield ""
    yield from _closing_lines(replay, night)
    yield from _money_lines(night)
    if night.pot:
        yield words("terminal.pot", replay.unit.amount(night.pot))
    if replay.turn:
        yield words("terminal.turn", replay.turn)
    for warning in replay.warnings:
        yield words("terminal.warning", warning)


def _opening_lines(replay: Replay, night: Night) -> Iterator[str]:
    known, unknown = _known_and_unknown(replay, night)
    if known:
        yield words("terminal.stacks", prose.by_name(known))
    if unknown:
        yield words("terminal.unknown_stacks", ", ".join(unknown))


def _closing_lines(replay: Replay, night: Night) -> Iterator[str]:
    known, unknown = _known_and_unknown(replay, night)
    if known or not unknown:
        totals = prose.by_name(known) or words("terminal.nobody")
        yield words("terminal.chips" if night.spec.chips else "terminal.points", totals)
    if unknown:
        yield words("terminal.nets", prose.by_name(unknown, "+"))


def _known_and_unknown(replay: Replay, night: Night) -> tuple[dict[str, Any], dict[str, Any]]:
    """The totals of the players whose stacks are known, and those of the others."""
    totals = replay.totals(night)
    unknown = {name: totals.pop(name) for name in replay.unknown_stacks}
    return totals, unknown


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
