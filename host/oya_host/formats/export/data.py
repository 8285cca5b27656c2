"""A night as JSON: players by name, and cards as a record spells them."""

import json
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from oya_engine.data import Award, Value
from oya_engine.games import plain_name
from oya_engine.night import LEVELS
from oya_host.device.saved.source import Source
from oya_host.formats.export.cells import in_units
from oya_host.formats.record.fields import house_settings
from oya_host.formats.spelling import cards_text, ranks_text
from oya_host.story import Story
from oya_host.story.model import Action, Hand
from oya_host.story.review import Review, settles_in_money
from oya_host.words import TERMINAL

FORMAT = 1


def json_of(source: Source, secrets: bool) -> bytes:
    review, rounds, events = Review(source.entries, secrets), list[Any](), []
    for item in review:
        if isinstance(item, Story):
            rounds.append(_round(item))
            continue
        events.append({"after_round": len(rounds), "line": item.line})
        if "changes" in item.event:
            named = zip(item.names, item.event["changes"], strict=False)
            changes = {name: change for name, change in named if change}
            rounds[item.event["number"] - 1].setdefault("corrections", []).append(changes)
    night = review.night
    names = night.names
    bots = {names[p]: LEVELS[level] for p, level in enumerate(night.computers) if level}
    warnings = [dispute.told(TERMINAL) for dispute in review.disputes.found]
    step = review.rounded_to
    data = {
        "format": FORMAT,
        **({"secrets": True} if secrets else {}),
        "players": names,
        **({"computers": bots} if bots else {}),
        "totals": dict(zip(names, night.totals(), strict=True)),
        "pot": night.pot,
        "standings": list(_standings(review)),
        **({"miscount": review.miscount} if review.miscount else {}),
        **({"uncounted": [names[p] for p in review.uncounted]} if review.uncounted else {}),
        **({"rounded_to": in_units(step, review.currency)} if step else {}),
        "transfers": list(_transfers(review)),
        **({"warnings": warnings} if warnings else {}),
        "rounds": rounds,
        "events": events,
    }
    return (json.dumps(data, ensure_ascii=False, indent=1) + "\n").encode()


def _cards(cards: list[int]) -> list[str]:
    return cards_text(cards).split()


def _transfers(review: Review) -> Iterator[dict[str, Any]]:
    names, currency = review.night.names, review.currency
    for payer, payee, amount in review.transfers:
        money = {"money": in_units(amount, currency), "currency": currency}
        paid = money if settles_in_money(review.night) else {"chips": amount}
        yield {"from": names[payer], "to": names[payee]} | paid


def _standings(review: Review) -> Iterator[dict[str, Any]]:
    names, currency = review.night.names, review.currency

    def money(**amounts: int) -> dict[str, float]:
        return {key: in_units(amount, currency) for key, amount in amounts.items()}

    if cash := review.cash:
        places = [
            {"place": place, "name": names[player], "bought": bought, "chips": out, "net": net}
            for place, player, _, bought, out, net in cash
        ]
        yield {"unit": "chips", "game": None, "places": places}
    for game, start, end, rows, payouts in review.contests:
        places = [
            {"place": place, "name": names[player], "points" if game else "chips": score}
            | ({"missed": missed} if missed else {})
            for place, player, score, missed in rows
        ]
        for row, (paid, prize) in zip(places, payouts, strict=False):
            row |= money(paid_in=paid, prize=prize)
        yield {
            "unit": "points" if game else "tournament",
            "game": game or None,
            "rounds": [start + 1, end] if end > start else None,
            **({"currency": currency} if payouts else {}),
            "places": places,
        }
    if accounts := review.accounts:
        places = [
            {"place": place, "name": names[player]} | money(paid_in=paid, taken=taken, net=net)
            for place, player, paid, taken, net in accounts
        ]
        yield {"unit": "money", "game": None, "currency": currency, "places": places}


def _round(story: Story) -> dict[str, Any]:
    names = story.names
    return {
        "number": story.number,
        "game": plain_name(story.game),
        "settings": house_settings(story.game) | story.settings,
        "unit": "chips" if story.in_chips else "points",
        "dealer": names[story.dealer],
        "end": "lost" if story.lost else story.end,
        "actions": [_action(action, names) for action in story.actions],
        "board": _cards(story.board),
        **({"board2": _cards(story.second_board)} if story.second_board else {}),
        "hands": {names[player]: _hand(hand) for player, hand in story.hands.items()},
        "pots": _pots(story),
        "changes": _changes(story, story.changes),
        **({} if story.computed is None else {"rules_pay": _changes(story, story.computed)}),
        "totals": dict(zip(names, story.totals, strict=True)),
    }


def _changes(story: Story, changes: list[int]) -> dict[str, int]:
    return {story.names[p]: n for p, n in enumerate(changes) if n or p in story.players}


def _action(action: Action, names: list[str]) -> dict[str, Any]:
    cards = _cards(action.event["cards"]) if action.verb == "deal" else []
    extra: dict[str, Any] = {"amount": action.amount, "all_in": action.event.get("all_in")}
    extra |= {"cards": cards, "details": action.details, "board": action.event.get("board")}
    player = None if action.player is None else names[action.player]
    given = {key: detail for key, detail in extra.items() if detail}
    return {"player": player, "verb": action.verb} | given


def _hand(hand: Hand) -> dict[str, Any]:
    return {"cards": _cards(hand.cards), "shown": hand.shown, "values": [*map(_value, hand.values)]}


def _value(value: Value) -> dict[str, Any]:
    told = {"name": TERMINAL.hand(value)[0], "cards": _cards(value["cards"])} | _board_of(value)
    if "wilds" in value:
        told["wilds"] = {cards_text([card]): ranks_text([rank]) for card, rank in value["wilds"]}
    return told


def _board_of(about: Award | Value) -> dict[str, Any]:
    return {"board": about["board"]} if "board" in about else {}


def _half_of(award: Award) -> str | None:
    return award["half"] if award["half"] in ("high", "low", "spade") else None


def _pots(story: Story) -> list[dict[str, Any]]:
    names, pots = story.names, []
    for _, halves in groupby(story.outcome.get("awards", []), lambda award: award["pot"]):
        awards = list(halves)
        winners = [
            {"name": names[player], "chips": chips, "half": _half_of(award)} | _board_of(award)
            for award in awards
            for player, chips in award["shares"]
        ]
        players = [names[player] for player in awards[0]["players"]]
        pots.append({"amount": awards[0]["amount"], "players": players, "winners": winners})
    return pots
