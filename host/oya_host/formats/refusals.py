"""Why the engine refused a line of a record, in the catalogue's full words."""

from math import inf
from typing import Any

from oya_engine.cards import JOKER, UNKNOWN
from oya_engine.data import Entry
from oya_engine.games import plain_name
from oya_engine.night import Night
from oya_engine.refusal import Refused
from oya_host.formats.spelling import cards_text, cited, listed, ranks_text
from oya_host.words import TERMINAL


def explain(refused: Refused, night: Night, entry: Entry) -> str:
    """`night` is the one that refused `entry`."""
    reason, *details = refused.args
    if reason == "amount":
        return _amount(night, entry, *details)
    if reason in ("illegal", "not-turn"):
        return _out_of_place(night, reason, *details)
    if reason == "setting":
        return _setting(*details)
    if reason in ("card-count", "total"):
        return _say(reason, span=_span(*details))
    if reason == "players" and TERMINAL.find(f"refused.players_{entry[0]}+"):
        reason = f"players_{entry[0]}"
    elif reason == "not-in-stock":
        reason += {JOKER: "_joker", UNKNOWN: "_unknown"}.get(details[0], "")
    if reason.startswith(("twice", "not-held", "just-taken", "no-fit", "not-in-stock")):
        details[0] = cards_text(details[:1])
    elif reason in ("not-contesting", "not-present"):
        details[0] = night.names[details[0]]
    elif reason == "fifth-of-rank":
        details[0] = ranks_text(details[:1])
    elif reason.startswith("step-"):
        details[1] = cited(details[1])
    elif reason == "name-taken":
        details[0] = cited(details[0])
    return _say(reason, *details, game=plain_name(night.game))


def _say(reason: str, *details: object, **named: object) -> str:
    return TERMINAL.line(f"refused.{reason}").format(*details, **named)


def _span(least: int, most: float, ends_only: bool = False) -> str:
    if most == inf:
        return _say("or_more", least)
    if least == most:
        return str(least)
    return listed([str(least), str(most)]) if ends_only else _say("between", least, most)


def _amount(night: Night, entry: Entry, *details: Any) -> str:
    player, least, most, ends_only, price = details
    if most < least:
        return _say("amount_none", name=night.names[player], doing=entry[0])
    doing = "raise to" if price else "have put in" if entry[0] == "finish" else entry[0]
    return _say("amount", name=night.names[player], doing=doing, span=_span(least, most, ends_only))


def _out_of_place(night: Night, reason: str, *details: Any) -> str:
    verb, player, turn, verbs = details
    assert night.round
    if reason == "not-turn" and player is None:
        return _say("not-turn_table", night.names[turn], verb=verb)
    if reason == "not-turn":
        return _say(reason, night.names[turn], night.names[player])
    spelt = {"bet": "raise"} if "call" in verbs else {}
    options, verb = [spelt.get(v, v) for v in verbs if v != "drop"], spelt.get(verb, verb)
    refusal = _say("illegal", verb=verb)
    if player is not None:
        refusal = _say("illegal_player", name=night.names[player], verb=verb)
        if options and (turn is not None or night.round.phase not in ("first", "showdown")):
            return _say("illegal_only", refusal, listed(options))
    awaited = TERMINAL.find(f"refused.awaited_{night.round.phase}+")
    return f"{refusal}; {awaited}" if awaited else refusal


def _setting(name: str, default: Any, allowed: tuple[Any, ...]) -> str:
    if isinstance(default, bool | str):
        choices = ("yes", "no") if isinstance(default, bool) else allowed
        return _say("setting", name, listed(choices))
    wanted = _span(*allowed)
    if isinstance(default, list):
        wanted = _say("setting_figures", len(default), "-".join(map(str, default)), span=wanted)
    return _say("setting", name, wanted)
