"""The fixed strategies that the computers are measured against. Each is given a `Seat`."""

import random

from oya_engine.cards import ACE, KING, QUEEN, SEVEN, TEN, pips
from oya_engine.ranking.high import PAIR, TWO_PAIR, high


def _stay(seat):
    return ("call",) if "call" in seat.choices else ("check",)


def always_call(seat):
    return _stay(seat)


def always_raise(seat):
    """By the most that it may, so in no limit it is always all-in."""
    offer = seat.choices.get("bet")
    return ("bet", offer["sizes"][-1][1]) if offer else _stay(seat)


def plain_equity(seat):
    """Hold'em: 200 deals against one random hand. It bets the pot, and calls by the pot odds."""
    chance, board, unseen, won = random.Random(seat.noise()), seat.view["board"], seat.unseen([]), 0
    for _ in range(200):
        cards = chance.sample(unseen, 7 - len(board))
        ours, theirs = (high(hand + board + cards[2:]) for hand in (seat.hand, cards[:2]))
        won += (ours > theirs) + (ours == theirs) / 2
    offer, price = seat.choices.get("bet"), seat.choices.get("call", {}).get("chips", 0)
    if offer and won / 200 > (0.55 if "options" in offer else 0.65):
        return "bet", dict(offer["sizes"]).get("pot", offer["sizes"][0][1])
    return _stay(seat) if won / 200 >= price / (seat.view["pot"] + price) else ("fold",)


def _bet(seat, size):
    offer = seat.choices.get("bet")
    return ("bet", dict(offer["sizes"])[size]) if offer else _stay(seat)


def _give_up(seat):
    return ("check",) if "check" in seat.choices else ("fold",)


def _is_good(seat):
    """77 or better, AT or better, or KQ."""
    low, top = sorted(card >> 2 for card in seat.hand)
    return low == top >= SEVEN or (top == ACE and low >= TEN) or (top, low) == (KING, QUEEN)


def _made(seat):
    """The kind of hand that it holds, or 0 if the board makes that by itself."""
    board = seat.view["board"]
    kind = high(seat.hand + board) >> 26
    return kind if kind > high(board) >> 26 else 0


def _is_raised(seat):
    return any(move[0] == "bet" for move in seat.moves)


def shoves_or_limps(seat):
    """It shoves a good hand. Otherwise it limps, bets the least when checked to, and folds."""
    if not seat.view["street"]:
        if _is_good(seat):
            return always_raise(seat)
        return _give_up(seat) if _is_raised(seat) else _stay(seat)
    if "check" in seat.choices and seat.player == seat.view["order"][-1]:
        return _bet(seat, "least")
    return _give_up(seat)


def always_pots(seat):
    """It bets the pot whenever nobody has bet, and calls a bet only with a pair or a good hand."""
    if "check" in seat.choices or not _is_raised(seat):
        return _bet(seat, "pot")
    return _stay(seat) if _is_good(seat) or _made(seat) else ("fold",)


def fits_or_folds(seat):
    """It sees any cheap flop. Then it bets two pairs, calls with one, and folds the rest."""
    if not seat.view["street"]:
        is_cheap = seat.choices.get("call", {}).get("chips", 0) <= 40
        return _stay(seat) if is_cheap or _is_good(seat) else ("fold",)
    if _made(seat) >= TWO_PAIR:
        return _bet(seat, "pot")
    return _stay(seat) if _made(seat) == PAIR else _give_up(seat)


def always_least(seat):
    """It bets or raises by the least once in each betting round, and calls anything."""
    return _stay(seat) if seat.view["bets"][seat.player] > 10 else _bet(seat, "least")


def rock(seat):
    """It plays only good hands, and bets the pot with them to the end."""
    return _bet(seat, "pot") if _is_good(seat) else _give_up(seat)


def traps(seat):
    """It limps and bets the least with anything, and shoves over a bet with two pairs or better."""
    is_strong = _made(seat) >= TWO_PAIR if seat.view["street"] else _is_good(seat)
    if "check" in seat.choices:
        return _bet(seat, "least") if seat.view["street"] else ("check",)
    if not _is_raised(seat):
        return ("call",)
    if is_strong:
        return always_raise(seat)
    return _stay(seat) if _made(seat) else ("fold",)


def rlcard_rules(seat):
    """RLCard's own `limit-holdem-rule-v1`. It may fold where a check is free, and checks then."""
    from rlcard.models.limitholdem_rule_models import LimitholdemRuleAgentV1

    def named(cards):
        return ["CDHS"[card & 3] + "23456789TJQKA"[card >> 2] for card in cards]

    legal = [{"bet": "raise"}.get(verb, verb) for verb in seat.choices if verb != "drop"]
    seen = {"hand": named(seat.hand), "public_cards": named(seat.view["board"])}
    action = LimitholdemRuleAgentV1.step({"raw_legal_actions": legal + ["fold"], "raw_obs": seen})
    if action == "raise":
        return always_raise(seat)
    return ("fold",) if action == "fold" and "fold" in seat.choices else _stay(seat)


def lays_down_at_once(seat):
    """Rummy: takes a card that melds or lays off, and throws the highest with no neighbour."""
    choices, hand = seat.choices, seat.hand
    for verb in ("meld", "layoff"):
        if verb in choices:
            return (verb, *choices[verb]["options"][0])
    if "discard" in choices:
        cards = [card for (card,) in choices["discard"]["options"]]
        stale = len(seat.moves) > 100 and seat.chance(30)  # or a dead pair is kept for ever
        if stale:
            return "discard", cards[seat.noise()[0] % len(cards)]
        return "discard", min(cards, key=lambda c: (_near(c, hand), -pips(c >> 2), c))
    if "take" not in choices:
        return None
    (top,), rules = seat.view["board"], seat.spec.rules().meld_rules(seat.view["settings"])
    groups = [[first, second] for first in hand for second in hand if first < second]
    if ("meld", seat.player) in [move[:2] for move in seat.moves]:
        groups += seat.view["melds"]
    return ("take",) if any(rules.as_meld(group + [top]) for group in groups) else ("draw",)


def _near(card, hand):
    def place(card):
        return (card + 4) % 52

    same_rank = [other for other in hand if other != card and other >> 2 == card >> 2]
    return len(same_rank + [other for other in hand if abs(place(other) - place(card)) in (4, 8)])
