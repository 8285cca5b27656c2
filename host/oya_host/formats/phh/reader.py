"""From the text of a PHH hand to its table and entries."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from math import inf, isclose
from typing import Any

from oya_engine.data import Entry
from oya_engine.games import EXCHANGE, spec_of
from oya_engine.night import Night
from oya_host.errors import OyaError
from oya_host.formats.phh.actions import Playback
from oya_host.formats.phh.fields import FieldError, Fields
from oya_host.formats.phh.steps import Pack, parse_step
from oya_host.formats.phh.table import ENDLESS, Table, names_of, table_of, variant_of
from oya_host.formats.spelling import cited
from oya_host.formats.textfile import LineError, check_text


@dataclass(frozen=True)
class Section:
    """One hand's text. Each is parsed by itself, so that a fault costs only that hand."""

    text: str
    first_line: int = 1
    number: int | str | None = None  # as its heading has it


@dataclass(frozen=True)
class Hand:
    table: Table
    entries: list[Entry]  # from the deal on, for `night_at` that table
    night: Night  # as those entries leave it
    warnings: list[str]


def parse_hand(section: Section, ignoring: str = "") -> Hand:
    """A fault raises `LineError`, with the line of the whole file."""
    try:
        values = {name: value for name, value in _values(section).items() if name != ignoring}
        return _play(Fields(values), section.text)
    except FieldError as error:
        reason, line = str(error), _line_of(section.text, error.name)
    except LineError as error:
        reason, line = error.reason, error.line
    except OyaError as error:
        reason, line = str(error), None
    if line or section.number is not None:
        line = section.first_line + (line or 1) - 1
    raise LineError(reason, line)


def _values(section: Section) -> dict[str, Any]:
    check_text(section.text)
    try:
        values = tomllib.loads(section.text)
    except (ValueError, RecursionError) as error:
        fault, _, place = str(error).partition(" (at line ")
        line = int(place.partition(",")[0]) if place else None
        raise LineError(f"this is not valid TOML: {fault}", line) from error
    if not values:
        raise LineError("the file holds no hand")
    hands = [value for value in values.values() if isinstance(value, dict) and "variant" in value]
    if section.number is None:
        if hands:
            raise LineError("hands under headings need a .phhs file, and headings such as [1]")
        return values
    if len(values) > 1:
        raise LineError(f"the heading {cited([*values][1])} is not a number such as [1]")
    hand: dict[str, Any] = next(iter(values.values()))
    return hand


def _play(fields: Fields, text: str) -> Hand:
    spec = spec_of(variant_of(fields).game)
    names, has_draws = names_of(fields, spec), EXCHANGE in spec.script
    actions = fields.get("actions", list)
    if not all(isinstance(action, str) for action in actions):
        raise FieldError("actions", "must each be text in quotes")
    steps, pack = {}, Pack(has_draws)
    for at, action in enumerate(actions):
        try:
            if step := parse_step(action, len(names), has_draws):
                pack.note(step)
                steps[at] = step
        except OyaError as error:
            raise _blamed(error, actions, at, text) from error
    unit = fields.unit(step.amount for step in steps.values())
    opener = next((step.player for step in steps.values() if step.verb != "deal"), None)
    table = table_of(fields, names, unit, opener)
    playback = Playback(table)
    playback.start(list(steps.values()))
    for at, step in steps.items():
        try:
            playback.take(step)
        except OyaError as error:
            raise _blamed(error, actions, at, text) from error
    playback.show_down()
    night, checkable = playback.night, "finishing_stacks" in fields.values
    warnings = _disagreements(fields, table, night) if checkable else _doubts(table, night)
    return Hand(table, playback.entries, night, list(warnings))


def _blamed(error: OyaError, actions: list[str], at: int, text: str) -> LineError:
    reason = f"action {at + 1}, {cited(actions[at])}: {error}"
    return LineError(reason, _line_of(text, "actions", actions[: at + 1]))


def _line_of(text: str, name: str, items: list[str] | None = None) -> int | None:
    """Where a field starts, or where the last of its first `items` stands."""
    found = re.search(rf"^[ \t]*{re.escape(name)}[ \t]*=", text, re.MULTILINE)
    if not found:
        return None
    at = found.end()
    for item in items or ():
        at = max(at, text.find(item, at) + len(item))
    return text.count("\n", 0, at) + 1


def _disagreements(fields: Fields, table: Table, night: Night) -> Iterator[str]:
    stated = fields.each("finishing_stacks")
    known = [stack for stack in stated if stack != inf]
    if not all(type(stack) in (int, float) and abs(stack) < 1e99 for stack in known):
        raise FieldError("finishing_stacks", "must be numbers")
    differing = []
    for player, chips in enumerate(night.totals()):
        theirs, ours = stated[player], table.unit.amount(chips)
        comparable = theirs != inf and table.stacks[player] != ENDLESS
        if comparable and not isclose(theirs, ours, rel_tol=0, abs_tol=0.001):
            differing.append(f"{table.names[player]} {theirs} (the rules give {ours})")
    if night.in_round:
        yield "the actions do not decide the hand, so finishing_stacks cannot be checked"
    elif differing:
        yield f"finishing_stacks has {', '.join(differing)}"


def _doubts(table: Table, night: Night) -> Iterator[str]:
    """Where rooms differ, and the file does not say which way this one went."""
    big = table.small_bet
    rows = zip(table.names, table.stacks, table.antes, table.blinds, strict=True)
    for name, stack, ante, blind in rows:
        if blind < 0 and blind != -big:
            yield f"{name}'s post is played as live, but the room may have kept some of it dead"
        if blind >= big and stack < ante + blind:
            yield f"{name}'s blind is short and the others owe all of it, but PokerKit asks less"
    if night.round and night.in_round and night.round.turn in table.unknown_stacks:
        yield "the actions stop early, perhaps at an all-in that the unknown stacks hide"
