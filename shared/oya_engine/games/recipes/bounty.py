"""The seven-deuce bounty, which is claimed after a hand of hold'em."""

from typing import Any

from oya_engine.cards import SEVEN, TWO, UNKNOWN, rank_of
from oya_engine.data import Event
from oya_engine.night import Night
from oya_engine.refusal import require


def _holds_seven_deuce(hand: list[int]) -> bool:
    """With real cards, Oya takes the table's word."""
    ranks = [rank_of(card) for card in hand if card != UNKNOWN]
    return all(rank in (SEVEN, TWO) and ranks.count(rank) == 1 for rank in ranks)


def bounty_due_to(night: Night) -> int | None:
    """Who could claim the bounty, for all that the table has seen of their hand."""
    round_: Any = night.round
    if not (round_ and night.played_out and round_.settings.get("seven_deuce")):
        return None
    winners = list(round_.main_pot_winners())
    if round_.is_bounty_closed or night.ended or len(winners) > 1 or not night.counts_chips:
        return None
    return winners[0] if _holds_seven_deuce(round_.seen(winners[0])) else None


def holds_bounty(night: Night, player: int) -> bool:
    round_: Any = night.round
    return _holds_seven_deuce(round_.hands[player])


def do_bounty(night: Night, player: int, cards: list[int] | None = None) -> Event:
    """A record without secrets gives the `cards`, because its round did not list them."""
    round_: Any = night.round
    require(round_ and night.played_out and round_.settings.get("seven_deuce"), "no-bounty")
    require(not (round_.is_bounty_closed or night.ended), "no-bounty")
    require(round_.main_pot_winners() == {player}, "bounty-winner")
    hand = round_.identified(round_.hands[player], cards) if cards else round_.hands[player]
    require(_holds_seven_deuce(hand), "bounty-cards")
    changes = [0] * len(night.names)
    for other in round_.order:
        if other != player:
            owed = max(0, min(round_.settings["seven_deuce"], night.ledger.chips[other]))
            changes[other] -= owed
            changes[player] += owed
    night.pay(changes, True, night.rounds)
    round_.hands[player], round_.is_bounty_closed = hand, True
    if player not in round_.shown:
        round_.shown.append(player)
    if UNKNOWN in hand:
        return {"chips": changes[player]}
    return {"chips": changes[player], "cards": list(hand), "term": "bounty_shown"}
