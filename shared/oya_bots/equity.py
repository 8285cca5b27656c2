"""How much of the pot a poker hand wins on average, found by dealing out the unseen cards."""

from collections.abc import Generator

from oya_engine.cards import JOKER, UNKNOWN
from oya_engine.games import EXCHANGE

from .seat import Seat

# The work of ranking one hand, in tenths of a millisecond on the Pico, with dealing it.
_WORK = {"high.HIGH": 9, "low.EIGHT_LOW": 6, "omaha.OMAHA_HIGH": 85, "omaha.OMAHA_LOW": 45}
_USUAL_WORK, _JOKER_WORK, _SLICE = 25, 250, 150
_MOST_SAMPLES = 300


class _Sampler:
    def __init__(self, seat: Seat) -> None:
        self.seat, self.rankings = seat, seat.spec.rankings()
        self.unseen = seat.unseen([])
        self.work = 0
        self._each = sum([_WORK.get(name, _USUAL_WORK) for name in seat.spec.ranked_by])
        self._noise, self._used = b"", 32

    def deal(self, start: int, count: int) -> list[int]:
        """Shuffles some of the unseen cards into place. Those before `start` are in use."""
        if self._used + count > 32:
            self._noise, self._used = self.seat.noise(), 0
        cards, at = self.unseen, start
        for byte in self._noise[self._used : self._used + count]:
            other = at + byte % (len(cards) - at)
            cards[at], cards[other] = cards[other], cards[at]
            at += 1
        self._used += count
        return cards[start:at]

    def hand(self, known: list[int], start: int, exchanges: bool) -> tuple[list[int], int]:
        """One way that a hand may end up, and how many of the unseen cards are then in use."""
        count = self.seat.spec.hand.most - len(known)
        hand, start = known + self.deal(start, count), start + count
        self.work += self._each
        if exchanges:
            from .exchange import kept

            self.work += self._each
            if JOKER in hand:
                self.work += _JOKER_WORK
            hand, _ = kept(hand, self.rankings[0])
            count = 5 - len(hand)
            hand, start = hand + self.deal(start, count), start + count
        if JOKER in hand:
            self.work += _JOKER_WORK
        return hand, start


def equity(seat: Seat, rivals: list[tuple[int, int]], work: int) -> Generator[None, None, int]:
    """The seat's share of the pot, in thousandths.

    Each rival is a player and a number of hands, in tenths. A rival who has shown strength is taken
    to hold the best of that many random hands.
    """
    sampler, view = _Sampler(seat), seat.view
    high = sampler.rankings[0]
    low = sampler.rankings[1] if len(sampler.rankings) > 1 else None
    draws = EXCHANGE in seat.spec.script
    will_draw = draws and view["drawn"][seat.player] is None and not view["last_street"]
    shown = [([card for card in view["hands"][p] if card != UNKNOWN], n) for p, n in rivals]
    own, common = seat.hand, view["board"]
    to_come = seat.spec.board.most - len(common)
    if to_come < 0:  # Stud has no board, but its last card is common when the pack runs short.
        shown = [(cards + common, tenths) for cards, tenths in shown]
        own, common, to_come = own + common, [], 0
    settled = not (will_draw or to_come) and len(own) == seat.spec.hand.most
    won = samples = paused_at = our_high = our_low = 0
    while sampler.work < work and samples < _MOST_SAMPLES:
        board, used = common + sampler.deal(0, to_come), to_come
        if not (settled and samples):
            hand, used = sampler.hand(own, used, will_draw)
            our_high = high.strength(hand, board)
            our_low = low.strength(hand, board) if low else 0
        # These count the players who share each half with us, and are 0 once that half is lost.
        highs = 1
        lows = 1 if our_low else 0
        any_low = bool(our_low)
        for cards, tenths in shown:
            best_high = best_low = 0
            for _ in range((tenths + samples % 10) // 10):
                if not (highs or lows):
                    break
                hand, _ = sampler.hand(cards, used, draws)
                if highs:
                    best_high = max(best_high, high.strength(hand, board))
                if low and (lows or not any_low):
                    best_low = max(best_low, low.strength(hand, board))
                if best_high > our_high:
                    highs = 0
                if best_low > our_low:
                    lows = 0
                any_low = any_low or bool(best_low)
                if sampler.work - paused_at > _SLICE:
                    paused_at = sampler.work
                    yield
            if highs and best_high == our_high:
                highs += 1
            if lows and best_low == our_low:
                lows += 1
        half = 500 if any_low else 1000
        if highs:
            won += half // highs
        if lows:
            won += half // lows
        samples += 1
    return won // samples
