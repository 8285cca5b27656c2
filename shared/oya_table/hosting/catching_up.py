"""For a host who has fallen behind a table with real cards. Each way is one step to undo."""

from collections.abc import Callable, Generator
from typing import Any

from oya_engine.data import Entry, Verb
from oya_engine.night import Night
from oya_engine.refusal import require
from oya_table.data import HostVerb, Question, Script
from oya_table.sitting import Sitting
from oya_table.storage.replay import clone

from . import asks
from .asks import READY

_STAYING: tuple[Verb, ...] = ("call", "check", "bring-in")
_YIELDING: tuple[Verb, ...] = ("fold", "check", "bring-in")


def catch_up(sitting: Sitting) -> Script:
    view = sitting.night.view()
    choices = sitting.night.choices(view["turn"]) if view["phase"] == "bet" else {}
    ways: list[Any] = [None, None, ("finish", ("slips.finish",))]
    if any(verb in choices for verb in _STAYING):
        ways[0] = ("all-stay", ("slips.check_round" if "check" in choices else "slips.call_round",))
    if choices:
        ways[1] = ("round-to", ("slips.check_to" if "check" in choices else "slips.fold_to",))
    way = yield asks.option(("menu.catch_up",), ways)
    trial = clone(sitting.night, {})
    if way == "all-stay":
        entries: list[Any] = _rest_of_street(trial, _STAYING)
    elif way == "round-to":
        entries = yield from _round_to(trial)
    else:
        entries = yield from _finish(trial)
    del trial  # It is a second copy of the whole night.
    yield READY
    if entries:
        sitting.record(*entries)
    return None


def _rest_of_street(trial: Night, verbs: tuple[Verb, ...]) -> list[Entry]:
    """Play a copy of the night on, each player taking the first of these moves that they have."""
    entries: list[Entry] = []
    view = trial.view()
    street = view["street"]
    while view["phase"] == "bet" and view["street"] == street:
        choices = trial.choices(view["turn"])
        possible = [verb for verb in verbs if verb in choices]
        if not possible:  # as where the only way to stay in is to bet
            break
        entries.append((possible[0], view["turn"]))
        trial.apply(entries[-1])
        view = trial.view()
    return entries


def _round_to(trial: Night) -> Generator[Question, Any, list[Entry]]:
    entries = _rest_of_street(trial, _YIELDING)
    turns = [player for _, player in entries]
    players = turns[1:] + [player for player in trial.view()["live"] if player not in turns]
    if not players:
        return entries
    player = yield asks.player(("slips.round_to",), players)
    return entries[: turns.index(player)] if player in turns else entries


def _finish(trial: Night) -> Generator[Question, Any, list[Entry]]:
    view = trial.view()
    reach = trial.choices(None)["finish"]["asks"][0].pool
    totals, folded = [put for put, _ in reach], []
    for player in view["live"]:
        if view["totals"][player]:
            put, most = reach[player]
            called = min(most, max(totals[other] for other in view["live"]))
            title: Any = ("slips.total", view["names"][player])
            total = yield asks.number(title, 0, most, called, ("slips.so_far", put))
            require(not 0 < total < put, "at-least", put)
            totals[player] = total or put
            if not total:
                folded.append(player)
    stayed = [p for p in view["live"] if p not in folded and totals[p] == max(totals)]
    entries: list[Entry] = [("finish", None, totals)]
    if folded and stayed:  # If nobody is left to take a pot, the table is asked who did.
        entries = [("finish", None, totals, folded)]
    trial.apply(entries[0])
    while trial.in_round:
        offer = trial.choices(None)["win"]
        winners = yield {"kind": "winners", "pot": trial.view()["question"], "asks": offer["asks"]}
        entries.append(("win", None) + winners)
        trial.apply(entries[-1])
    return entries


SCRIPTS: dict[HostVerb, Callable[[Sitting], Script]] = {"catch-up": catch_up}
