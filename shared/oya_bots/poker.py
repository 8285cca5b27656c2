"""Every poker game: starting hands by position, and then the share of the pot against the price.

Shares and chances are in thousandths. Each decision is a comparison. Where its two sides are near
each other, the reason names the other move under `close`, and a hint then says that it is close.
"""

from collections.abc import Generator
from typing import Any

from oya_engine.data import Choice
from oya_engine.games import BET, EXCHANGE
from oya_engine.night import EASY, STRONG
from oya_engine.ranking.high import FLUSH, STRAIGHT, high

from .dealer import Dealer
from .equity import Range, equity
from .reading import Read, Reading, calling
from .seat import Decision, Seat, Thought
from .starts import Starts

_WORK = (0, 25_000, 45_000, 55_000)  # by level, as `dealer` counts it
_SHORT_STACK = 12  # big blinds, with which every raise is all-in
_AMATEUR_BLUFFS = 350
_AMATEUR_OPENS = 400  # Wherever it sits, the normal level plays about so many starting hands.
# By level: how far from an even share towards the whole pot a hand must be to bet.
_EDGE_TO_BET = (0, 640, 260, 60)
_EDGE_TO_RAISE = (0, 220, 200, 60)  # A raise needs this much more.
_EDGE_WITHOUT_LIMIT = 240  # So does any bet or raise that could lead to losing a stack.
_USUAL_SIZE, _NEARLY_SURE = 70, 800  # in hundredths of the pot, and the share that bets all of it
_OVERBET = 400  # the share needed to call twice the pot
_EDGE_TO_GAMBLE = (0, 130, 60)  # by level: how much more it then wants, with cards to come
_STAYING = 400  # the share of a range that pays a bet when others have too
_GOOD_DRAW = 8  # cards that complete it
_BLUFFS = 35  # A strong bot takes this percentage of its chances to bluff.
_BLUFF_KINDS = ("bluff", "shown_weakness")


def dealer_for(seat: Seat) -> Dealer:
    if seat.spec.recipe:
        from .recipes import RecipeDealer

        return RecipeDealer(seat)
    if EXCHANGE in seat.spec.script:
        from .exchange import DrawDealer

        return DrawDealer(seat)
    return Dealer(seat)


def decide(seat: Seat) -> Thought:
    view, choices, dealer = seat.view, seat.choices, dealer_for(seat)
    if "stand" in choices:
        keep, why = dealer.to_keep()
        thrown = [card for card in seat.hand if card not in keep]
        choice: Choice = ("draw", thrown) if thrown else ("stand",)
        return choice, {"kind": why, "cards": sorted(keep)}
    if "discard" in choices:
        from .throws import discard

        return (yield from discard(dealer, _WORK[seat.level]))
    if len(view["live"]) == 1:  # In a game without checks, the last player has to bet to win.
        return ("bet", choices["bet"]["sizes"][0].total), {"kind": "unopposed"}
    yield
    turn = _Turn(seat, dealer)
    yield
    if turn.reading.is_start and seat.level > EASY and not turn.is_all_in:
        return (yield from turn.by_starting_hand())
    return (yield from turn.by_share())


def _first_is_start(seat: Seat) -> bool:
    """Whether the first betting round follows a deal of own cards, and others come after it."""
    script = seat.spec.script
    before = script[: script.index(BET)]
    return script.count(BET) > 1 and not any(isinstance(s, str) or s.board for s in before)


def _percent(share: int) -> int:
    return min(99, max(1, (share + 5) // 10))


class _Turn:
    def __init__(self, seat: Seat, dealer: Dealer) -> None:
        view, choices, own = seat.view, seat.choices, seat.player
        self.seat, self.view, self.dealer = seat, view, dealer
        self.reading = reading = Reading(seat, _first_is_start(seat))
        self.others = [player for player in view["live"] if player != own]
        self.offer = choices.get("bet")
        self.is_free = "check" in choices or "bring-in" in choices
        self.price = 0
        if "call" in choices:
            self.price = choices["call"]["chips"]
        elif not self.is_free:  # In a game without checks, staying in takes a bet.
            self.price = choices["bet"]["sizes"][0].total
        reach = view["contributions"][own] + self.price
        beyond = sum([max(0, put - reach) for put in view["contributions"]])
        self.pot = max(1, view["pot"] + self.price - beyond)  # what it can win, once it has paid
        # The most that it can lose from here, which is no more than a rival can match.
        theirs = max([view["totals"][p] + view["bets"][p] for p in self.others])
        self.stack = min(view["totals"][own], theirs - view["bets"][own])
        self.is_all_in = 3 * self.price >= self.stack > 0 and reading.raises > 0
        depth = self.stack + view["bets"][own]
        self.is_short = not reading.is_limit and depth <= _SHORT_STACK * reading.least
        is_final = reading.is_start and (self.is_all_in or self.is_short)
        self.starts = Starts(dealer, len(seat.hand), is_final)
        self.reason: dict[str, Any] = {}

    def by_starting_hand(self) -> Thought:
        seat, reading, leader = self.seat, self.reading, self.reading.leader
        needed, behind = 1000 * self.price // self.pot, reading.behind(seat.player)
        is_raised = leader is not None and leader != seat.player
        rivals = [leader] if leader in self.others else self.others
        place = yield from self.starts.place(rivals, _WORK[seat.level])
        if leader is not None and is_raised:
            read = reading.reads[leader]
            theirs = read.start + (1000 - read.start) * read.surprise // 4000
            to_raise = theirs * (40 if reading.is_limit else 28) // (100 + 8 * behind)
            # Whoever is still to act may raise again, and each caller is another hand to beat.
            to_stay = calling(theirs, needed) * 100 // (100 + 20 * behind + 40 * reading.calls)
            if behind and seat.player in self.view["blinds"][:1]:  # It will act first from now on.
                to_stay = to_stay * 6 // 10
            if seat.level < STRONG:
                to_raise, to_stay = to_raise // 2, to_stay * 5 // 4
        else:
            to_raise = reading.opening(seat.player)
            to_stay = min(950, to_raise * (330 + 120 * reading.calls) // max(120, needed))
            if self.is_short:
                to_raise, to_stay = min(to_raise * 5 // 4, 700), 0
            elif seat.level < STRONG:
                to_stay = max(to_stay, _AMATEUR_OPENS)
                to_raise = min(to_raise, _AMATEUR_OPENS) // 2
        if not self.offer:
            to_stay, to_raise = max(to_stay, to_raise), 0
        self.reason["percent"] = _percent(place)
        may_stay = self.is_free or to_stay > to_raise
        if self.offer and self._is_within(place, to_raise, "call" if may_stay else "fold", "bet"):
            kind = "start_reraise" if is_raised else "start_raise"
            if self.is_short and not is_raised and "asks" in self.offer:
                kind = "start_all_in"
            is_first = not (is_raised or reading.calls) and self.price > 0
            return self._bet(kind, 55 if is_first else 100)
        if self.is_free:
            return self._stay("start_check" if self.offer else "check_for_free")
        if "close" in self.reason and place <= to_stay:
            return self._stay("start_not_raise")
        if may_stay and self._is_within(place, to_stay, "fold", "call"):
            return self._stay("start_calling")
        return self._told(("fold",), "start_folding")

    def _is_within(self, place: int, limit: int, if_not: str, if_so: str) -> bool:
        """Whether the hand is among the best `limit` starting hands."""
        self.reason["number"] = _percent(limit)
        is_within = _percent(place) <= _percent(limit)
        margin = min(limit, 1000 - limit) // 8 + (5 if self.starts.is_exact else 15)
        if abs(place - limit) <= margin:
            self.reason["close"] = if_not if is_within else if_so
        return is_within

    def by_share(self) -> Thought:
        seat, reading = self.seat, self.reading
        outs = yield from self._outs()
        ranges = [self._range_of(player) for player in self.others]
        share, pot, self.deals = yield from equity(
            self.starts, ranges, self.pot, _WORK[seat.level], reading.is_start
        )
        self.reason["percent"] = _percent(share)
        if self.offer:
            even = 1_000_000 // (1000 + sum([each.stays for each in ranges]))
            to_bet = even + (1000 - even) * self._edge() // 1000
            waits = seat.level == STRONG and self._is_before_the_leader()
            if self._reaches(share, to_bet, "call", "bet"):
                if waits and share < to_bet + (1000 - to_bet) * 2 // 3:
                    self.reason["close"] = "bet"
                    return self._stay("check_to_leader")
                return self._bet("bet_for_value", 100 if share > _NEARLY_SURE else _USUAL_SIZE)
            if bluff := self._bluff(share < even * 2 // 3, outs, waits):
                return bluff
        if self.is_free:
            return self._stay("check" if self.offer else "check_for_free")
        return self._stay_or_fold(share, 1000 * self.price // pot, outs)

    def _bluff(self, is_hopeless: bool, outs: int, waits: bool) -> Decision | None:
        """A bet that hopes for a fold. Not making it is never clearly wrong."""
        seat, reading, others = self.seat, self.reading, self.others
        can_fold = 0 not in [self.view["totals"][player] for player in others]
        if seat.level < STRONG or reading.is_start or len(others) > 2 or not can_fold:
            return None
        read, kind = reading.reads[others[0]], ""
        if len(others) == 1 and read.is_weak and read.has_acted and not reading.is_limit:
            kind = "shown_weakness"
        elif self.price or waits:
            return None
        elif outs >= _GOOD_DRAW and not is_hopeless:
            kind, self.reason["number"] = "bet_on_a_draw", outs
        elif len(others) == 1 and is_hopeless and self._may_fold(read):
            if not seat.chance(_BLUFFS):
                self.reason["close"] = "bet"
                return self._stay("check_or_bluff")
            kind = "bluff"
        else:
            return None
        self.reason["close"] = "call"
        return self._bet(kind, _USUAL_SIZE)

    def _range_of(self, player: int) -> Range:
        view, level, read = self.view, self.seat.level, self.reading.reads[player]
        if level == EASY:
            read = Read(0)
        elif level < STRONG:  # An amateur expects few bluffs, and sees nothing in a check.
            read.least, read.bluffs = 0, min(read.bluffs, _AMATEUR_BLUFFS)
        own = view["bets"][self.seat.player] + self.price
        owed = min(own - view["bets"][player], view["totals"][player])
        if owed <= 0 or level == EASY:
            return Range(self.starts, player, read, 0, 1000)
        stays = _STAYING
        if self.reading.is_start and self.reading.leader is not None:
            # They will pay only with hands as good as the raiser's better ones.
            start = max(25, self.reading.reads[self.reading.leader].start // 2)
            stays, read.start = min(1000, 1000 * start // read.start), min(start, read.start)
        return Range(self.starts, player, read, owed, stays)

    def _outs(self) -> Generator[None, None, int]:
        """How many cards would give it a straight or a flush that is not on the board."""
        dealer, hand, board = self.dealer, self.seat.hand, self.view["board"]
        ranking, outs = dealer.rankings[0], 0
        is_plain = not (ranking.is_low or self.view.get("wild") or self.reading.is_start)
        is_coming = dealer.common or dealer.up or dealer.down
        is_quick = len(dealer.boards) == 1 and dealer.ranking_work <= 250
        if not (is_plain and is_coming and is_quick and self.seat.level == STRONG):
            return 0
        if ranking.kind(ranking.strength(hand, board)) >= STRAIGHT:
            return 0
        for at, card in enumerate(dealer.unseen):
            kind = ranking.kind(ranking.strength(hand, board + [card]))
            if kind in (STRAIGHT, FLUSH) and high(board[:6] + [card]) >> 26 < kind:
                outs += 1
            dealer.work += dealer.ranking_work + 20
            if at % 12 == 11:
                yield
        return outs

    def _is_before_the_leader(self) -> bool:
        reading, leader = self.reading, self.reading.leader
        if self.price or reading.is_limit or self.view["last_street"] or leader not in self.others:
            return False
        assert leader is not None
        has_chips = self.view["totals"][leader] > 0
        return has_chips and leader not in reading.acted and not reading.reads[leader].least

    def _edge(self) -> int:
        level, reading = self.seat.level, self.reading
        edge = _EDGE_TO_BET[level]
        if reading.raises:
            edge += _EDGE_TO_RAISE[level]
        if not reading.is_limit and self.stack > self.pot:
            edge += _EDGE_WITHOUT_LIMIT * min(2, 1 + reading.raises)
        return min(880, edge)

    def _may_fold(self, read: Read) -> bool:
        """A rival may if they have checked or let it lead, and have paid little to come so far."""
        if self.reading.is_limit and self.pot > 6 * self.seat.choices["bet"]["sizes"][0].total:
            return False  # Nobody folds for so little.
        return read.most > 500 and (read.least > 0 or self.reading.leader == self.seat.player)

    def _reaches(self, share: int, limit: int, if_not: str, if_so: str) -> bool:
        """It is close if the two differ by less than twice the error of so many deals."""
        self.reason["number"] = _percent(limit)
        reaches = _percent(share) >= _percent(limit)
        if (share - limit) ** 2 * self.deals < 4 * share * (1000 - share):
            self.reason["close"] = if_not if reaches else if_so
        return reaches

    def _stay_or_fold(self, share: int, needed: int, outs: int) -> Decision:
        level, limit = self.seat.level, needed
        rounds = self.dealer.steps.count(BET) if self.price < self.stack else 0
        why_not = "fold_for_later"
        if level == EASY and needed // 2 <= share < needed <= _OVERBET:
            return self._stay("curious")
        if level < STRONG and needed > _OVERBET and not self.view["last_street"]:
            limit, why_not = limit + _EDGE_TO_GAMBLE[level], "fold_a_coin_toss"
        elif level > EASY and rounds and outs < _GOOD_DRAW:
            # It will have to pay again to see the end. A good draw makes up for that when it hits.
            limit += (15 if self.reading.is_limit else 40) * min(2, rounds)
        if "close" in self.reason and share >= limit:
            return self._stay("call_not_raise")
        stays = self._reaches(share, limit, "fold", "call")
        self.reason["number"] = _percent(needed)
        if stays:
            return self._stay("call_a_draw" if outs >= _GOOD_DRAW and rounds else "call")
        return self._told(("fold",), why_not if _percent(share) >= _percent(needed) else "fold")

    def _stay(self, kind: str) -> Decision:
        for verb in ("check", "call", "bring-in"):
            if verb in self.seat.choices:
                return self._told((verb,), kind)
        return self._told(("bet", self.price), kind)

    def _bet(self, kind: str, size: int) -> Decision:
        """`size` is in hundredths of the pot."""
        assert self.offer
        totals, view = [each.total for each in self.offer["sizes"]], self.view
        total = totals[0]
        if "asks" not in self.offer:
            if kind == "bet_for_value":
                total = totals[-1]
        elif self.seat.level > EASY:
            own, step = view["bets"][self.seat.player], view["settings"].get("small_blind") or 1
            rise = self.pot * size // 100
            total = (max(view["bets"]) + rise + step // 2) // step * step
            # With so much put in it could never fold, so the rest goes in too.
            is_committed = 5 * (total - own) >= 2 * self.stack and kind not in _BLUFF_KINDS
            if is_committed or kind == "start_all_in":
                total = own + self.stack
            total = min(totals[-1], max(totals[0], total))
        return self._told(("bet", total), kind)

    def _told(self, choice: Choice, kind: str) -> Decision:
        move: str = choice[0]
        if move == "bet":
            self.reason["chips"] = choice[1]
            if self.seat.choices["bet"]["raises"]:
                move = "raise"
        self.reason["kind"], self.reason["move"] = kind, self.view["terms"].get(move) or move
        return choice, self.reason
