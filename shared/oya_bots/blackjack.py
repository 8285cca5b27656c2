"""Blackjack: the expected gain of each play, as if cards came from an endless pack."""

from collections.abc import Generator
from typing import TypeAlias

from oya_engine.cards import ACE, KING, TEN, UNKNOWN, card_of, pips
from oya_engine.night import EASY, STRONG
from oya_engine.ranking.blackjack import BUST, Worth, gains, worth_of

from .seat import Decision, Seat, Thought

State: TypeAlias = tuple[int, int, bool]  # how many cards, their total with aces as one, any ace
Odds: TypeAlias = dict[Worth, int]

_CERTAIN = 13**3 * 4
_MOST_CARDS = 5
_USUALLY_STANDS = 16  # what the others are taken to do
_STANDS = (0, 13, 17)  # for the levels that go by their total alone
_NEXT_CARDS = [(card_of(rank, 0), 1) for rank in range(TEN)] + [(KING * 4, 4), (ACE * 4, 1)]


def decide(seat: Seat) -> Thought:
    if "bet" in seat.choices:
        return (yield from _stake(seat))
    kind, total = worth_of(seat.hand)
    if "hit" not in seat.choices or kind == BUST:
        return ("stand",), {"kind": "bust" if kind == BUST else "five_cards"}
    busts = sum([n for card, n in _NEXT_CARDS if worth_of(seat.hand + [card])[0] == BUST])
    fifth = len(seat.hand) + 1 == _MOST_CARDS
    if seat.level == STRONG:
        stand, hit = yield from _Prospects(seat).of(seat.hand)
        hits = hit > stand
    else:
        hits = total < _STANDS[seat.level] or not busts and (fifth or total < 17)
    why = "hit_fifth" if fifth else "hit" if busts else "hit_safe"
    if not hits:
        why = "hold" if busts else "hold_soft"
    return ("hit",) if hits else ("stand",), {"kind": why, "percent": (100 * busts + 6) // 13}


def _stake(seat: Seat) -> Generator[None, None, Decision]:
    stack = seat.view["totals"][seat.player]
    most = min(seat.choices["bet"]["asks"][0].most, max(1, stack // 4))
    if seat.level == EASY:
        stake = 1 + seat.noise()[0] % min(most, 2)
        return ("bet", stake), {"kind": "stake_any", "chips": stake}
    good = pips(seat.hand[0] >> 2) in (1, 10)
    if seat.level == STRONG:
        good = (yield from _Prospects(seat).of(seat.hand))[1] > 0
    stake = most if good else 1
    return ("bet", stake), {"kind": "stake_high" if good else "stake_low", "chips": stake}


def _state(cards: list[int]) -> State:
    ranks = [card >> 2 for card in cards]
    return len(cards), sum(map(pips, ranks)), ACE in ranks


def _after(state: State, card: int) -> State:
    return state[0] + 1, state[1] + pips(card >> 2), state[2] or card >> 2 == ACE


class _Prospects:
    """Hands of one state count as alike, so the first that is found stands for the rest."""

    def __init__(self, seat: Seat) -> None:
        self._seat = seat
        self._rivals: Odds = {}  # weighted by the chips that each plays for
        self._gains: Odds = {}

    def of(self, hand: list[int]) -> Generator[None, None, tuple[int, int]]:
        """What standing gains, and what hitting does."""
        yield from self._size_up_rivals()
        states, hands = [_state(hand)], {_state(hand): hand}
        for state in states:  # which grows meanwhile, by number of cards
            for card, _ in _NEXT_CARDS if state[0] < _MOST_CARDS and state[1] <= 21 else ():
                after = _after(state, card)
                if after[1] <= 21 and after not in hands:
                    hands[after] = hands[state] + [card]
                    states.append(after)
            yield
        best: dict[State, int] = {}
        stand = hit = bust = self._gain((BUST, 0))
        for state in reversed(states):
            stand = hit = self._gain(worth_of(hands[state]))
            if state[0] < _MOST_CARDS:
                hit = sum([n * best.get(_after(state, c), bust) for c, n in _NEXT_CARDS]) // 13
            best[state] = max(stand, hit)
            yield
        return stand, hit

    def _size_up_rivals(self) -> Generator[None]:
        view = self._seat.view
        bank = view["order"][-1]
        if self._seat.player != bank:
            up = [card for card in view["hands"][bank] if card != UNKNOWN]
            for odds in (yield from _endings(up)):
                self._add(odds, 1, _CERTAIN)
            return
        by_size = yield from _endings([])
        for player in view["order"][:-1]:
            odds = by_size[len(view["hands"][player])]
            self._add(odds, view["bets"][player], sum(odds.values()))

    def _add(self, odds: Odds, stake: int, whole: int) -> None:
        for worth, chance in odds.items():
            self._rivals[worth] = self._rivals.get(worth, 0) + stake * chance * 1024 // whole

    def _gain(self, worth: Worth) -> int:
        if worth not in self._gains:
            view, total = self._seat.view, 0
            banks = self._seat.player == view["order"][-1]
            for theirs, weight in self._rivals.items():
                hands = (theirs, worth) if banks else (worth, theirs)
                total += weight * gains(2, hands[0], hands[1], view["settings"])[banks]
            self._gains[worth] = total
        return self._gains[worth]


def _endings(start: list[int]) -> Generator[None, None, list[Odds]]:
    """By number of cards: how a hand that is played in the usual way ends."""
    endings: list[Odds] = [{} for _ in range(_MOST_CARDS + 1)]
    states, hands, chances = [_state(start)], {_state(start): start}, {_state(start): _CERTAIN}
    for state in states:
        worth, ended = worth_of(hands[state]), endings[state[0]]
        if state[1] > 21 or worth[1] >= _USUALLY_STANDS or state[0] == _MOST_CARDS:
            ended[worth] = ended.get(worth, 0) + chances[state]
            continue
        for card, count in _NEXT_CARDS:
            after = _after(state, card)
            if after not in hands:
                hands[after], chances[after] = hands[state] + [card], 0
                states.append(after)
            chances[after] += chances[state] * count // 13
        yield
    return endings
