"""One finished round as a PHH file."""

import json
from contextlib import suppress
from typing import Any

from oya_engine.games import plain_name
from oya_host.formats.phh.reader import Section, parse_hand
from oya_host.formats.phh.table import VARIANTS, as_listed
from oya_host.formats.phh.via_pokerkit import Inexpressible, actions_of
from oya_host.formats.textfile import LineError
from oya_host.story import Story

_WHOLE_BRING_IN = "its bring-in is a whole small bet, which PHH's rules do not allow"


def write_hand(story: Story) -> str:
    """It holds the cards that the story does, and `??` for the rest."""
    fields = _table(story)
    stacks = [story.opening[player] + story.changes[player] for player in story.players]
    actions = actions_of(story, fields, stacks)
    names = [story.names[player] for player in story.players]
    fields |= {"actions": actions, "hand": story.number, "players": names}
    fields["finishing_stacks"] = stacks
    text = "".join(f"{name} = {_toml(value)}\n" for name, value in fields.items())
    # Where PokerKit's rules differ, it can still reach these stacks by chance.
    with suppress(LineError):
        if not parse_hand(Section(text)).warnings:
            return text
    raise Inexpressible("its file would not be read back as it was played")


def _toml(value: Any) -> str:
    """For these values JSON is TOML. A long list gets a line for each item."""
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) < 80 else json.dumps(value, ensure_ascii=False, indent=2)


def _table(story: Story) -> dict[str, Any]:
    settings = story.settings
    limit = settings.get("limit")
    codes = [code for code, variant in VARIANTS.items() if variant == (story.game, limit)]
    for fault, reason in (
        (
            not codes,
            f"it has no code for {plain_name(story.game)}"
            + (f" with {limit} limit" if limit else ""),
        ),
        (story.end != "played", "only a round that was played to its end can be"),
        (not settings.get("bets"), "no bets were keyed in"),
        ("bomb_boards" in settings, "it was a bomb pot"),
        (story.second_board, "its board was run twice"),
        (story.computed is not None, "its result is not what its actions pay"),
        (any(a.verb == "finish" for a in story.actions), "it was finished from totals, not bets"),
        (not limit and settings.get("bring_in") == settings.get("small_bet"), _WHOLE_BRING_IN),
        (sum(story.changes), "chips were carried into its pot"),
    ):
        if fault:
            raise Inexpressible(reason)
    fields: dict[str, Any] = {"variant": codes[0]}
    fields["ante_trimming_status"] = not settings.get("bb_ante")
    fields["antes"] = [settings["ante"]] * len(story.players)
    if limit:
        fields |= _blinds(story)
    else:
        fields |= {name: settings[name] for name in ("bring_in", "small_bet", "big_bet")}
    return fields | {"starting_stacks": [story.opening[player] for player in story.players]}


def _blinds(story: Story) -> dict[str, Any]:
    """A newcomer's post is negative, which tells PokerKit that it does not move the turn."""
    settings, blind = story.settings, story.settings["big_blind"]
    small, big = story.blinds
    due = {small: settings["small_blind"]} | dict.fromkeys(story.posters, -blind) | {big: blind}
    due |= {action.player: action.amount for action in story.actions if action.verb == "straddle"}
    ante = settings["ante"]
    antes = [ante + settings["bb_ante"] if player == big else ante for player in story.players]
    blinds = [due.get(player, 0) for player in story.players]
    fixed = settings["limit"] == "fixed"
    units = {"small_bet": blind, "big_bet": 2 * blind} if fixed else {"min_bet": blind}
    return {"antes": as_listed(antes), "blinds_or_straddles": as_listed(blinds), **units}
