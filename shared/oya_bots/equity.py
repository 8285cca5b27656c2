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
        """As it may end up, and how many of the unseen cards are then in use."""
        count = self.seat.spec.hand[1] - len(known)
        hand, start = known + self.deal(start, count), start + count
        self.work += self._each
        if exchanges:
            from .exchange import kept

            self.work += self._each + _JOKER_WORK * (JOKER in hand)
            hand = kept(hand, self.rankings[0])[0]
            count = 5 - len(hand)
            hand, start = hand + self.deal(start, count), start + count
        self.work += _JOKER_WORK * (JOKER in hand)
        return hand, start


def equity(seat: Seat, rivals: list[tuple[int, int]], work: int) -> Generator[None, None, int]:
    """In thousandths. Each rival comes with how many hands, in tenths, theirs is the best of."""
    sampler, view = _Sampler(seat), seat.view
    high, low = sampler.rankings[0], sampler.rankings[1] if sampler.rankings[1:] else None
    draws = EXCHANGE in seat.spec.script
    will_draw = draws and view["drawn"][seat.player] is None and not view["last_street"]
    shown = [([card for card in view["hands"][p] if card != UNKNOWN], n) for p, n in rivals]
    common, to_come = view["board"], seat.spec.board[1] - len(view["board"])
    if common and to_come < 0:  # stud's last card, when the pack ran short
        shown = [(cards + common, tenths) for cards, tenths in shown]
    own, to_come = seat.hand + common * (to_come < 0), max(0, to_come)
    common = common if seat.spec.board[1] else []
    settled = not (will_draw or to_come) and len(own) == seat.spec.hand[1]
    won = samples = paused_at = our_high = our_low = 0
    while sampler.work < work and samples < _MOST_SAMPLES:
        board, used = common + sampler.deal(0, to_come), to_come
        if not (settled and samples):
            hand, used = sampler.hand(own, used, will_draw)
            our_high, our_low = high.strength(hand, board), low.strength(hand, board) if low else 0
        highs, lows, any_low = 1, int(bool(our_low)), bool(our_low)  # ways shared; 0 once lost
        for cards, tenths in shown:
            best_high = best_low = 0
            for _ in range((tenths + samples % 10) // 10):
                if not (highs or lows):
                    break
                hand = sampler.hand(cards, used, draws)[0]
                if highs:
                    best_high = max(best_high, high.strength(hand, board))
                if low and (lows or not any_low):
                    best_low = max(best_low, low.strength(hand, board))
                highs, lows = highs * (best_high <= our_high), lows * (best_low <= our_low)
                any_low = any_low or bool(best_low)
                if sampler.work - paused_at > _SLICE:
                    paused_at = sampler.work
                    yield
            highs += bool(highs) and best_high == our_high
            lows += bool(lows) and best_low == our_low
        half = 500 if any_low else 1000
        won, samples = won + (highs and half // highs) + (lows and half // lows), samples + 1
    return won // samples
