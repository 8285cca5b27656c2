"""A round's PHH actions, found by playing it through PokerKit.

A PHH file means what PokerKit makes of it, and PokerKit's rules are not quite Oya's. So a round
is written only if it ends with the same stacks there.
"""

import warnings
from collections import deque
from typing import Any

from pokerkit import HandHistory, State, parse_action

from oya_engine.cards import UNKNOWN
from oya_host.errors import OyaError
from oya_host.formats.spelling import cards_text
from oya_host.story.model import Action, Story

_MOVES = {"bring-in": "pb", "check": "cc", "call": "cc", "fold": "f", "drop": "f"}
_MOVES |= {"bet": "cbr", "raise": "cbr"}


class Inexpressible(OyaError):
    """The message says why PHH cannot hold this round."""


def actions_of(story: Story, fields: dict[str, Any], stacks: list[int]) -> list[str]:
    moves = deque(action for action in story.actions if action.verb in _MOVES)
    actions: list[str] = []
    # PokerKit warns of moves that Oya allows, such as a fold with no bet to face.
    with warnings.catch_warnings(action="ignore"):
        try:
            state = HandHistory(**fields, actions=[]).create_state()
            while state.status:
                if state.can_burn_card("??"):
                    state.burn_card("??")
                    continue
                actions.append(_next_action(story, state, moves))
                betting = state.actor_index is not None
                parse_action(state, actions[-1])
                if betting and moves:
                    moves.popleft()
        # Unknown cards reach parts of PokerKit that fail in all these ways.
        except (ValueError, AssertionError, KeyError, ZeroDivisionError) as error:
            raise Inexpressible(_cause(story, moves)) from error
    winners = _winners(story)
    unseen = any(UNKNOWN in story.hands[player].cards for player in winners)
    if moves or state.stacks != stacks or (unseen and len(winners) > 1):
        raise Inexpressible(_cause(story, moves))
    return actions


def _next_action(story: Story, state: State, moves: deque[Action]) -> str:
    if (at := state.hole_dealee_index) is not None:
        due = story.hands[story.players[at]].cards[len(state.hole_cards[at]) :]
        return f"d dh p{at + 1} {_first(due, len(state.hole_dealing_statuses[at]))}"
    if count := state.board_dealing_count:
        return f"d db {_first(story.board[len(state.board_cards) :], count)}"
    if (at := state.actor_index) is not None:
        return f"p{at + 1} {_move(story.players[at], state, moves)}"
    if (at := state.showdown_index) is None:
        raise ValueError("PokerKit is waiting for something that the round does not have")
    player = story.players[at]
    cards = story.hands[player].cards[: len(state.hole_cards[at])]
    if _shows(story, player):
        return f"p{at + 1} sm {cards_text(cards, '')}"
    # A muck would cut the deal short, so a hand that Oya judged stays in, face down, until the end.
    judged = not any(action.verb in ("win", "muck") for action in story.actions)
    stays_in = judged and state.street is not state.streets[-1]
    return f"p{at + 1} sm {'??' * len(cards)}" if stays_in else f"p{at + 1} sm"


def _first(cards: list[int], count: int) -> str:
    if len(cards) < count:
        raise ValueError("these cards were never dealt")
    return cards_text(cards[:count], "")


def _move(player: int, state: State, moves: deque[Action]) -> str:
    seats = zip(state.stacks, state.statuses, strict=True)
    holding = [stack for stack, live in seats if live and stack]
    if not moves and state.checking_or_calling_amount == 0 and len(holding) == 1:
        return "cc"  # PokerKit gives the last player with chips a turn, though nobody can call.
    if not moves or moves[0].player != player:
        raise ValueError("it is another player's turn")
    code = _MOVES[moves[0].verb]
    return f"cbr {moves[0].amount}" if code == "cbr" else code


def _winners(story: Story) -> set[int]:
    return {winner for award in story.outcome["awards"] for winner, _ in award["shares"]}


def _shows(story: Story, player: int) -> bool:
    """PHH cannot name a winner, so where the table did, the losers muck."""
    named = any(action.verb == "win" for action in story.actions)
    contested = any(player in award["players"] for award in story.outcome["awards"])
    return player in _winners(story) or (contested and not named and story.hands[player].shown)


def _cause(story: Story, unplayed: deque[Action]) -> str:
    verbs, settings = {action.verb for action in story.actions}, story.settings
    if "first" in verbs:
        return "its up cards are not known, and they decide who acts first"
    if unplayed and unplayed[0].verb == "drop":
        return f"{story.names[unplayed[0].player or 0]} folded out of turn"
    if story.blinds and (big := story.blinds[-1]) is not None:
        due = settings["ante"] + settings["big_blind"] + settings["bb_ante"]
        if story.opening[big] < due:
            return "the big blind was short, which PHH's rules play otherwise"
    if unplayed:
        action = unplayed[0]
        who = "" if action.player is None else story.names[action.player]
        line = f"{who} {action.verb} {action.details}".strip()
        return f"PHH's rules do not allow '{line}' where it comes"
    if UNKNOWN in story.board:
        return "it went to a showdown, and its board was not keyed in"
    if verbs & {"win", "muck"}:
        return "PHH cannot name winners, and the cards that are known do not decide its pots"
    return "PHH's rules would deal it, or share its pots or odd chips, otherwise"
