"""How much of the pot a hand wins on average, against the hands that its rivals probably hold.

First each rival is given a range: some hands that they could have started with, in the order of
how good those are now. Then the round is dealt out many times, with hands from the part of each
range that their bets point to. Shares are in thousandths.
"""

from collections.abc import Generator

from oya_engine.cards import UNKNOWN
from oya_engine.games import BET, EXCHANGE

from .dealer import LEAP, SPOTS
from .reading import Read
from .starts import Starts, cell_of

# The hands of one range, and of all. A longer list would be too large a piece for the Pico.
_MOST_HANDS, _MOST_IN_ALL = 128, 240
_MOST_DEALS = 300
_SLICE, _EACH_HAND, _EACH_DEAL, _EACH_PAIR = 1500, 30, 60, 7  # as `dealer` counts work
_MOST_TRIES, _NARROW = 12, 150
_OTHER_LEAP = 413  # Whether a rival stays must not depend on which of their hands is dealt.
_ODD_EXCHANGES = 100  # Even someone who bets on anything mostly exchanges for the usual reasons.


class Range:
    def __init__(self, starts: Starts, player: int, read: Read, owed: int, stays: int) -> None:
        """The player has yet to pay `owed`, and will with `stays` in a thousand of their hands."""
        self.starts, self.read, self.owed, self.stays = starts, read, owed, stays
        view = starts.dealer.seat.view
        self.up = [card for card in view["hands"][player] if card != UNKNOWN]
        self.size = view["hands"][player].count(UNKNOWN)
        self.drawn = view["drawn"][player] if "drawn" in view else None
        # Later in a round, the work is better spent on more hands than on likelier starts. With a
        # board, only a narrow start is worth a second try. Without one, a good start stays good, so
        # it moves the player up the order.
        self.tries, self.scale = 1, 1000
        if not view["board"]:
            self.scale = (1000 + read.start) // 2 if self.up else (2000 + read.start) // 3
        elif read.start < _NARROW:
            self.tries = 2
        self.hands = bytearray()  # the hidden cards of one hand after another
        self.orders: list[bytes] = []  # the hands' numbers, in order for each part of the pot

    def fill(self, count: int, work: int, is_start: bool) -> Generator[None]:
        starts, dealer = self.starts, self.starts.dealer
        # A low hand with an exchange to come is worth what it draws to, and not what it holds.
        by_score = dealer.rankings[0].is_low and EXCHANGE in dealer.steps
        hands = self._of_two(count) if starts.is_exact else self._of_any(is_start)
        parts: list[list[int]] = [[] for _ in dealer.boards * len(dealer.rankings)]
        paused_at, filled = dealer.work, 0
        for hand in hands:
            if hand is not None:
                for card in hand:
                    self.hands.append(card)
                dealer.work += _EACH_HAND
                if by_score:
                    parts[0].append(starts.score(hand, self.up))
                elif not is_start:
                    strengths = dealer.strengths(hand, self.up, dealer.boards)
                    for at in range(len(parts)):
                        parts[at].append(strengths[at])
                filled += 1
                if filled == count or dealer.work > work:
                    break
            if dealer.work - paused_at > _SLICE:
                paused_at = dealer.work
                yield
        for part in parts:
            if any(part):
                yield
                # Each key has the hand's number in its low byte, because no two may be equal.
                shift = 8 if max(part) >> 22 else 0
                for at in range(filled):
                    part[at] = (part[at] >> shift << 8) | at
                part.sort()
                self.orders.append(bytes([key & 255 for key in reversed(part)]))
        if not self.orders:
            self.orders, self.scale = [bytes(range(filled))], 1000

    def _of_two(self, count: int) -> Generator[list[int] | None]:
        """An even spread of the two-card hands that they start with. None allows a pause."""
        dealer, table, read = self.starts.dealer, self.starts.table, self.read
        worst, cards = 255 - 255 * read.start // 1000, dealer.in_turn
        stride = max(1, len(cards) * len(cards) * read.start // (2000 * count))
        found = 0
        for _ in range(2):
            for at, first in enumerate(cards):
                dealer.work += _EACH_PAIR * (2 + at // stride)
                for before in range(at * 7 % stride, at, stride):
                    second = cards[before]
                    if table[cell_of(first, second)] >= worst:
                        found += 1
                        if found * LEAP % SPOTS < read.surprise:
                            yield [cards[found * 5 % len(cards) - 1], cards[found * 5 % len(cards)]]
                        else:
                            yield [first, second]
                yield None
            if found:
                return
            worst = 0  # Every hand that they might have started with is in sight.

    def _of_any(self, is_start: bool) -> Generator[list[int] | None]:
        """Each hand is the best start of a few, and of more for a player who plays few hands."""
        starts, dealer, read = self.starts, self.starts.dealer, self.read
        tries = min(1600 // read.start, _MOST_TRIES if is_start else self.tries)
        first_up = self.up[:1]
        surprise = read.surprise if self.drawn is None else min(read.surprise, _ODD_EXCHANGES)
        for number in range(_MOST_HANDS):
            dealer.used = 0
            is_surprise = (number + 1) * LEAP % SPOTS < surprise
            if self.drawn is not None and not (is_surprise or self.up or dealer.boards[0]):
                from .drawn_hands import hand_that_drew

                yield hand_that_drew(dealer, self.size, self.drawn, number)
            elif is_surprise or tries == 1:
                yield dealer.take(self.size)
            else:
                best, best_score = self.up, -1
                for _ in range(tries):
                    dealer.used = 0
                    hand = dealer.take(self.size)
                    score = starts.score(hand, first_up)
                    if score > best_score:
                        best, best_score = hand, score
                    yield None
                yield best

    def likely_hands(self) -> int:
        """How many of its hands are good enough for the player's bets."""
        return 1 + len(self.orders[0]) * self.read.most // 1000

    def deal(self, spot: int, number: int) -> list[int]:
        """One of their hands. `spot` says which, from 0 to 999, and `number` is the deal's."""
        read, dealer = self.read, self.starts.dealer
        order = self.orders[number % len(self.orders)]
        if spot < read.bluffs:
            place = 1000 * spot // read.bluffs
            if read.bluffs_with_nothing:
                place = 999 - place * place // 1000
        else:
            along = (read.most - read.least) * (spot - read.bluffs) // (1000 - read.bluffs)
            place = read.least + along
        place = place * self.stays // 1000
        # A good start moves hands up the order, except for the fifth that come to nothing.
        scale = self.scale + (1000 - self.scale) * max(0, place - 800) // 200
        at = place * scale // 1000 * len(order) // 1000
        for step in range(4):  # If a card has gone to the board, a hand of like worth stands in.
            first = order[abs(at - step) % len(order)] * self.size
            hand = [self.hands[card] for card in range(first, first + self.size)]
            if dealer.claim(hand):
                return hand
        return dealer.take(self.size)


def equity(
    starts: Starts, ranges: list[Range], pot: int, work: int, is_start: bool
) -> Generator[None, None, tuple[int, int, int]]:
    """The seat's share, the pot once all have paid or folded, and how many deals that rests on."""
    dealer = starts.dealer
    # Rivals who look alike share their hands, although their bets point to different ones.
    looks = [
        (
            each.up,
            each.size,
            each.drawn,
            each.read.start if is_start or starts.is_exact else each.tries,
        )
        for each in ranges
    ]
    firsts = [looks.index(look) for look in looks]
    count = len(set(firsts))
    hands = min(_MOST_HANDS, _MOST_IN_ALL // count)
    for_each = (work - dealer.work) // (3 * count)
    is_settled = all(step == BET for step in dealer.steps)
    # After the last exchange, a deal only tries one of those hands again.
    has_drawn = is_settled and ranges[0].drawn is not None
    if has_drawn:
        for_each *= 2
    for each, first in zip(ranges, firsts):
        if each is ranges[first]:
            yield from each.fill(hands, dealer.work + for_each, is_start)
        each.hands, each.orders = ranges[first].hands, ranges[first].orders
    down, up = dealer.own()
    won = weights = deals = paused_at = 0
    ours: list[int] = []
    while not deals or (dealer.work < work and deals < _MOST_DEALS):
        dealer.work += _EACH_DEAL
        boards = dealer.deal_boards(deals)
        if not (is_settled and ours):
            ours = dealer.finish(down, up, boards)
        # For each part of the pot: the best strength so far, and how many hands have it.
        best, ties = list(ours), [1] * len(ours)
        used, spot, weight, is_beaten = dealer.used, deals + 1, pot, False
        for each in ranges:
            spot = spot * LEAP % SPOTS
            if spot * _OTHER_LEAP % SPOTS >= each.stays:
                continue
            weight += each.owed
            if is_beaten:
                continue
            dealer.used, is_beaten = used, True
            dealer.work += _EACH_DEAL
            theirs = dealer.finish(each.deal(spot, deals), each.up, boards)
            for part in range(len(ours)):
                if theirs[part] > best[part]:
                    best[part] = theirs[part]
                elif theirs[part] == ours[part]:
                    ties[part] += 1
                if ours[part] and ours[part] == best[part]:
                    is_beaten = False
            if dealer.work - paused_at > _SLICE:
                paused_at = dealer.work
                yield
        weight = 16 * weight // pot  # Only the pots' proportions matter, and small sums are quick.
        if not is_beaten:
            won += weight * _share(ours, best, ties, len(boards))
        weights += weight
        deals += 1
    # Deals from a few hands are worth less, and those for several parts of the pot vary less.
    fewest = min([len(each.orders[0]) for each in ranges])
    worth = min(deals, fewest if has_drawn else 2 * fewest) * min(2, len(ours))
    return won // weights, pot * weights // (16 * deals), worth


def _share(ours: list[int], best: list[int], ties: list[int], boards: int) -> int:
    share, halves = 0, len(ours) // boards
    for part in range(len(ours)):
        if ours[part] and ours[part] == best[part]:
            # The high hand takes a board's whole pot unless somebody has a hand for the other half.
            is_split = halves == 2 and best[part | 1]
            share += (500 if is_split else 1000) // ties[part]
    return share // boards
