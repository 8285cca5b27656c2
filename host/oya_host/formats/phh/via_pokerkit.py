"""A round's PHH actions, found by playing it through PokerKit.

A PHH file means what PokerKit makes of it, and PokerKit's rules are not quite Oya's. So a round
is written only if it ends with the same stacks there.
"""

import warnings
from collections import Counter, deque
from typing import Any

from pokerkit import HandHistory, State, parse_action

from oya_engine.cards import UNKNOWN
from oya_host.errors import OyaError
from oya_host.formats.spelling import cards_text
from oya_host.story.model import Action, Story

_MOVES = {"bring-in": "pb", "check": "cc", "call": "cc", "fold": "f", "drop": "f"}
_MOVES |= {"bet": "cbr", "raise": "cbr", "stand": "sd", "draw": "sd"}


class Inexpressible(OyaError):
    """The message says why PHH cannot hold this round."""


def actions_of(story: Story, fields: dict[str, Any], stacks: list[int]) -> list[str]:
    moves = deque(action for action in story.actions if action.verb in _MOVES)
    deals = [_dealt_to(story, player) for player in story.players]
    actions: list[str] = []
    # PokerKit warns of moves that Oya allows, such as a fold with no bet to face.
    with warnings.catch_warnings(action="ignore"):
        try:
            state = HandHistory(**fields, actions=[]).create_state()
            while state.status:
                if state.can_burn_card("??"):
                    state.burn_card("??")
                    continue
                actor = _actor(state, moves)
                if actor is None:
                    actions.append(_next_without_a_move(story, state, deals))
                else:
                    actions.append(f"p{actor + 1} {_move(story.players[actor], moves)}")
                parse_action(state, actions[-1])
                if actor is not None:
                    moves.popleft()
        # Unknown cards reach parts of PokerKit that fail in all these ways.
        except (ValueError, AssertionError, KeyError, ZeroDivisionError) as error:
            raise Inexpressible(_cause(story, moves)) from error
    winners = _winners(story)
    unseen = any(UNKNOWN in story.hands[player].cards for player in winners)
    if moves or state.stacks != stacks or (unseen and len(winners) > 1):
        raise Inexpressible(_cause(story, moves))
    return actions


def _discards(action: Action) -> list[int]:
    cards: list[int] = action.event.get("cards", [UNKNOWN] * action.event.get("number", 0))
    return cards


def _dealt_to(story: Story, player: int) -> list[int]:
    """In order. A hand that drew is dealt unknown, unless every card that it had is known."""
    held, drawn = story.hands[player].cards, story.drawn.get(player, [])
    draws = [a for a in story.actions if a.verb == "draw" and a.player == player]
    thrown = [card for action in draws for card in _discards(action)]
    if not thrown:
        return list(held)
    if UNKNOWN in held + thrown + drawn or len(drawn) < len(thrown):
        return [UNKNOWN] * len(held + thrown)
    return [*(Counter(thrown + held) - Counter(drawn)).elements(), *drawn]


def _actor(state: State, moves: deque[Action]) -> int | None:
    """The seat whose turn it is in PokerKit, if that turn is one of the round's moves."""
    if state.actor_index is None:
        return state.stand_patter_or_discarder_index
    seats = zip(state.stacks, state.statuses, strict=True)
    holding = [stack for stack, live in seats if live and stack]
    betting_over = not moves or _MOVES[moves[0].verb] == "sd"
    if betting_over and state.checking_or_calling_amount == 0 and len(holding) == 1:
        return None
    return state.actor_index


def _next_without_a_move(story: Story, state: State, deals: list[list[int]]) -> str:
    """The cards that it deals are taken off `deals`."""
    if (at := state.hole_dealee_index) is not None:
        due = len(state.hole_dealing_statuses[at])
        dealt, deals[at] = _first(deals[at], due), deals[at][due:]
        return f"d dh p{at + 1} {dealt}"
    if count := state.board_dealing_count:
        return f"d db {_first(story.board[len(state.board_cards) :], count)}"
    if (at := state.actor_index) is not None:
        return f"p{at + 1} cc"  # PokerKit gives the last player with chips a turn all the same.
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


def _move(player: int, moves: deque[Action]) -> str:
    if not moves or moves[0].player != player:
        raise ValueError("it is another player's turn")
    code = _MOVES[moves[0].verb]
    if code == "sd":
        return f"sd {cards_text(_discards(moves[0]), '')}".strip()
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
