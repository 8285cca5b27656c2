"""Why a card that fits cannot be played now, in Rummy and Seven Bridge.

The round's own checks are asked, so no rule is written here a second time.
"""

from collections.abc import Callable
from typing import Any

from oya_engine.data import Event
from oya_engine.games.melding.melds import candidate_melds
from oya_engine.refusal import Refused

from .sitting import Sitting


def unplayable(sitting: Sitting, player: int) -> list[Event]:
    """One for each such card, worded by the catalogue's stuck.txt.

    They tell of the player's hand. Before the draw, the only card in question is the discard.
    """
    night = sitting.night
    round_: Any = night.round
    if not night.in_round or night.spec.family != "melding" or round_.deck.real:
        return []
    found: list[tuple[int, str]] = []
    if round_.phase == "play" and round_.turn == player:
        found = [(card, _why_not_lay(round_, player, card)) for card in round_.hands[player]]
    elif round_.phase == "draw" and player in round_.order and player != round_.discarder:
        can_have = night.offer(player, "take") is not None or night.offer(player, "claim")
        if round_.discards and not can_have:
            found = [(round_.discards[-1], _why_not_call(round_, player))]
    return [{"kind": why, "cards": [card]} for card, why in found if why]


def _why_not_lay(round_: Any, player: int, card: int) -> str:
    """It is empty if the card can go down, or fits nowhere."""
    whys = []
    for cards in _melds_with(round_, round_.hands[player], card):
        whys.append(_refusal(round_.check_meld, player, cards))
    for number in _melds_that_take(round_, card):
        has_melded = player in round_.laid
        whys.append(
            _refusal(round_.check_layoff, player, card, number) if has_melded else "unmelded"
        )
    if whys and not round_.may_meld():
        return "first-lap"
    if not whys:
        return "" if round_.may_discard(player, card) else "just-taken"
    return "" if "" in whys else whys[0]


def _why_not_call(round_: Any, player: int) -> str:
    card = round_.discards[-1]
    melds = _melds_with(round_, round_.hands[player] + [card], card)
    if not (melds or _melds_that_take(round_, card)):
        return ""
    if not round_.may_meld():
        return "first-lap"
    if player not in round_.claimants():
        return "first-up-card"
    for meld in melds:
        if len(meld) > 2:
            cards = [other for other in meld if other != card]
            return _refusal(round_.check_meld, player, cards, True)
    return "two-from-hand"


def _melds_with(round_: Any, cards: list[int], card: int) -> list[list[int]]:
    melds = candidate_melds(cards)
    return [meld for meld in melds if card in meld and round_.rules.as_meld(meld)]


def _melds_that_take(round_: Any, card: int) -> list[int]:
    """The numbers of those on the table that the card fits."""
    numbered = enumerate(round_.melds, 1)
    return [number for number, meld in numbered if round_.rules.extended(meld, card)]


def _refusal(check: Callable[..., object], *details: object) -> str:
    try:
        check(*details)
    except Refused as refusal:
        return str(refusal.args[0])
    return ""
