"""Blackjack: the expected gain of each play, as if cards came from an endless pack."""

from collections.abc import Generator
from typing import TypeAlias

from oya_engine.cards import ACE, KING, TEN, UNKNOWN, card_of, pips
from oya_engine.night import EASY, STRONG
from oya_engine.ranking.blackjack import BUST, Worth, gains, multiplier, worth_of

from .seat import Decision, Reason, Seat, Thought

# A hand's number of cards, their total with aces as one, and whether it has an ace. The search
# makes thousands of these, so it is a plain tuple, which is the quickest to make.
State: TypeAlias = tuple[int, int, bool]
Odds: TypeAlias = dict[Worth, int]

_CERTAIN = 13**3 * 4
_MOST_CARDS = 5
_LOW_CARD = 4  # A first card up to this one is worth a stake for its chance of five cards.
_STATES_AT_ONCE = 4  # between pauses, each of which takes the Pico about as long as a state does
CLOSE = 40  # Plays are about as good if they differ by less than these thousandths of a stake.
_USUALLY_STANDS = 16  # The other players are taken to stand on this total.
_STANDS = (0, 13, 17)  # by level: the total that an easy or a normal bot stands on
# A card of each value, and how many of the thirteen ranks have that value.
_NEXT_CARDS = [(card_of(rank, 0), 1) for rank in range(TEN)] + [(KING * 4, 4), (ACE * 4, 1)]
_NEXT_PIPS = [pips(card >> 2) for card, _ in _NEXT_CARDS]


def decide(seat: Seat) -> Thought:
    if "bet" in seat.choices:
        return (yield from _stake(seat))
    kind, total = worth_of(seat.hand)
    if kind == BUST:
        is_bank = seat.player == seat.view["order"][-1]
        return ("stand",), {"kind": "bust_as_dealer" if is_bank else "bust"}
    times = multiplier(kind, seat.view["settings"])
    if "hit" not in seat.choices:
        return ("stand",), {"kind": "five_cards", "number": times}
    hard = sum([pips(card >> 2) for card in seat.hand])
    unseen = seat.unseen([])
    busts = len([card for card in unseen if hard + pips(card >> 2) > 21])
    reason: Reason = {"percent": (200 * busts // len(unseen) + 1) // 2, "number": times}
    fifth = len(seat.hand) + 1 == _MOST_CARDS
    if seat.level == STRONG:
        stand, hit = yield from Prospects(seat).of(seat.hand)
        hits = hit > stand
        if abs(hit - stand) < CLOSE:
            reason["close"] = "stand" if hits else "hit"
    else:
        hits = total < _STANDS[seat.level] or (not busts and (fifth or total < 17))
    if hits and fifth:
        reason["kind"] = "hit_fifth" if busts else "hit_fifth_safely"
    elif hits:
        reason["kind"] = "hit" if busts else "hit_safe"
    elif total == 21:
        reason["kind"] = "hold_twenty_one"
    else:
        reason["kind"] = "hold" if busts else "hold_soft"
    return ("hit" if hits else "stand",), reason


def _stake(seat: Seat) -> Generator[None, None, Decision]:
    stack = seat.view["totals"][seat.player]
    most = min(seat.choices["bet"]["asks"][0].most, max(1, stack // 4))
    if seat.level == EASY:
        stake = 1 + seat.noise()[0] % min(most, 2)
        return ("bet", stake), {"kind": "stake_any", "chips": stake}
    value = pips(seat.hand[0] >> 2)
    good = value in (1, 10)
    reason: Reason = {}
    if seat.level == STRONG:
        _, hit = yield from Prospects(seat).of(seat.hand)
        good = hit > 0
        # The margin is wider here, since more depends on how this dealer happens to play.
        if abs(hit) < 2 * CLOSE and most > 1:
            reason["close"] = "bet"
    stake = most if good else 1
    reason["kind"], reason["chips"] = "stake_high" if good else "stake_low", stake
    if good and 1 < value <= _LOW_CARD:
        reason["kind"] = "stake_for_five"
    return ("bet", stake), reason


def _state(cards: list[int]) -> State:
    ranks = [card >> 2 for card in cards]
    return len(cards), sum(map(pips, ranks)), ACE in ranks


def _after(state: State) -> list[State]:
    """What it becomes with each of `_NEXT_CARDS`."""
    size, total, has_ace = state
    return [(size + 1, total + more, has_ace or more == 1) for more in _NEXT_PIPS]


class Prospects:
    """Hands of one state count as alike, so the first that is found stands for the rest."""

    def __init__(self, seat: Seat) -> None:
        self._seat = seat
        self._rivals: Odds = {}  # weighted by the chips that each plays for
        self._gains: Odds = {}

    def of(self, hand: list[int]) -> Generator[None, None, tuple[int, int]]:
        """What standing gains and what hitting does, in thousandths of the chips at stake."""
        yield from self._size_up_rivals()
        states, hands = [_state(hand)], {_state(hand): hand}
        for at, state in enumerate(
            states
        ):  # The list grows as it is read, so smaller hands come first.
            size, total, _ = state
            if size < _MOST_CARDS and total <= 21:
                for (card, _), after in zip(_NEXT_CARDS, _after(state)):
                    _, total_after, _ = after
                    if total_after <= 21 and after not in hands:
                        hands[after] = hands[state] + [card]
                        states.append(after)
            if at % _STATES_AT_ONCE == 0:
                yield
        best: dict[State, int] = {}
        stand = hit = bust = self._gain(Worth(BUST, 0))
        for state in reversed(states):
            stand = hit = self._gain(worth_of(hands[state]))
            if len(hands[state]) < _MOST_CARDS:
                draws = zip(_NEXT_CARDS, _after(state))
                hit = sum([count * best.get(after, bust) for (_, count), after in draws]) // 13
            best[state] = max(stand, hit)
            if len(best) % _STATES_AT_ONCE == 0:
                yield
        whole = 2 * sum(self._rivals.values())  # `_gain` plays for a stake of 2.
        return stand * 1000 // whole, hit * 1000 // whole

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
            is_bank = self._seat.player == view["order"][-1]
            for theirs, weight in self._rivals.items():
                # A stake of 2 is the least that a tie can halve.
                if is_bank:
                    _, gain = gains(2, theirs, worth, view["settings"])
                else:
                    gain, _ = gains(2, worth, theirs, view["settings"])
                total += weight * gain
            self._gains[worth] = total
        return self._gains[worth]


def _endings(start: list[int]) -> Generator[None, None, list[Odds]]:
    """By number of cards: how a hand that is played in the usual way ends."""
    endings: list[Odds] = [{} for _ in range(_MOST_CARDS + 1)]
    states, hands, chances = [_state(start)], {_state(start): start}, {_state(start): _CERTAIN}
    for state in states:
        size, total, _ = state
        worth, ended = worth_of(hands[state]), endings[size]
        if total > 21 or worth.total >= _USUALLY_STANDS or size == _MOST_CARDS:
            ended[worth] = ended.get(worth, 0) + chances[state]
            continue
        for (card, count), after in zip(_NEXT_CARDS, _after(state)):
            if after not in hands:
                hands[after], chances[after] = hands[state] + [card], 0
                states.append(after)
            chances[after] += chances[state] * count // 13
        yield
    return endings
