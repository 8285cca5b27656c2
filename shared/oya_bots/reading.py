"""What each player's bets, their sizes and their position say about their cards.

Shares of hands are in thousandths, and the size of a bet is in hundredths of the pot.
"""

from oya_engine.games import BET, EXCHANGE

from .seat import Seat

# The first to raise should expect about this many better hands behind, in thousandths of a hand.
_BETTER_BEHIND = 880
_OUT_OF_POSITION = 430  # the most hands that a small blind raises with at a full table
_RERAISE, _LIMIT_RERAISE, _HUGE_RAISE = 35, 55, 40  # what each keeps of a range, in hundredths
_RAISE, _LIMIT_RAISE = 40, 70  # the same, in a later betting round
_TINY_RAISE, _NARROWEST = 30, 25
_LIMP = 700  # the share of starting hands that just call the blind at a full table
# How many hands can call for each hundred that raise, if the call has to win 0%, 5%, 10% and so on.
_CALLING = (1160, 920, 710, 530, 380, 260, 170, 108, 67, 40, 30)
_CALLING_ALL_IN = (9000, 9000, 9000, 9000, 3000, 1200, 500, 180, 95, 58, 38)  # with no bets to come
_SURPRISE = 440  # It is shared among the players dealt in: heads-up, people try anything.
_BLUFFS, _HEADS_UP_BLUFFS = 390, 500  # how often a bet says nothing
_TRAPS = 200  # how often a check says nothing
_LIMIT_SIZE = 60  # A bet in a fixed limit says as much as one of this size, whatever the pot.
# In a fixed limit, someone who has bet so often and done nothing else may well hold anything.
_RELENTLESS, _HEADS_UP_RELENTLESS = 4, 2


class Read:
    """The hands that one player probably holds."""

    def __init__(self, surprise: int) -> None:
        self.start = 1000  # They began with one of the best so many hands,
        self.surprise = surprise  # except that so often they began with any hand at all.
        # Put those hands in order as they stand now, the best first. Theirs is between these two
        # places, except that so often it is a bluff, a draw or a trap, and may be anywhere.
        self.least, self.most, self.bluffs = 0, 1000, 0
        self.bluffs_with_nothing = False  # A large bluff after the last card is a poor hand.
        self.is_weak = True  # They have only checked, called the blind, or bet the least.
        self.has_acted = self.has_paid = False  # since the betting on starting hands
        self.bets, self.only_bets = 0, True


def _begins_with_starting_hands(seat: Seat) -> bool:
    """Whether the first betting round follows a deal of own cards, and others come after it."""
    script = seat.spec.script
    before = script[: script.index(BET)]
    return script.count(BET) > 1 and not any(isinstance(s, str) or s.board for s in before)


class Reading:
    """It plays the round's moves over, to learn how large the pot was at each of them."""

    def __init__(self, seat: Seat) -> None:
        view, settings = seat.view, seat.view["settings"]
        self.seat, self.live = seat, list(view["order"])
        self.reads = {player: Read(_SURPRISE // len(self.live)) for player in self.live}
        self.is_limit = settings.get("limit") == "fixed" or "small_bet" in settings
        # Where only two are dealt in, both have to bet and call with far more hands.
        self.is_heads_up = len(self.live) == 2
        self.is_full_limit = self.is_limit and not self.is_heads_up
        self.bluffs = _HEADS_UP_BLUFFS if self.is_heads_up else _BLUFFS
        self.least = settings.get("big_blind", 1)  # the smallest bet
        carried = view["pot"] - sum(view["contributions"])
        self.pot = settings["ante"] * len(self.live) + max(carried, settings.get("bb_ante", 0))
        self.leader: int | None = None  # who made the latest bet or raise
        self.street = -1
        self._begin()
        self.is_start = _begins_with_starting_hands(seat) and "bomb_boards" not in settings
        if seat.spec.has_blinds and "bomb_boards" not in settings:
            for player, blind in zip(view["blinds"], (settings["small_blind"], self.least)):
                if player is not None:
                    self._put(player, blind)
        for move in seat.moves:
            self._follow(move[0], move[1], move[2] if move[0] == "bet" else 0)
        if seat.player in self.acted or (self.is_start and view["street"]):
            self._begin()

    def _begin(self) -> None:
        """A betting round."""
        self.bets: dict[int, int] = {}
        self.acted: list[int] = []  # since the latest bet
        self.price = self.raises = self.calls = 0
        self.is_start = False
        self.street += 1
        # New cards make some good hands worse. If they are hidden, earlier bets say much less.
        spec = self.seat.spec
        self.is_last = self.street + 1 == spec.script.count(BET)
        is_hidden = EXCHANGE in spec.script or (spec.has_up_cards and self.is_last)
        for read in self.reads.values():
            read.most += (1000 - read.most) // (2 if is_hidden else 8)
            if is_hidden:
                read.least -= read.least // 2

    def _put(self, player: int, total: int) -> None:
        self.pot += total - self.bets.get(player, 0)
        self.bets[player], self.price = total, max(total, self.price)

    def _follow(self, verb: str, player: int, total: int) -> None:
        if verb in ("fold", "drop"):
            self.live.remove(player)
        elif verb == "straddle":
            self._put(player, 2 * self.least)
        elif verb in ("check", "call", "bet", "bring-in"):
            if player in self.acted:
                self._begin()
            read = self.reads[player]
            read.has_acted = not self.is_start
            if verb == "bet":
                self._bet(player, total)
            elif verb == "bring-in":
                self._put(player, self.seat.view["settings"]["bring_in"])
            elif verb == "call":
                self._call(player)
            elif not self.is_start:
                self._check(player)
            if verb in ("check", "call"):
                read.only_bets = False
            self.acted.append(player)

    def behind(self, player: int) -> int:
        """How many others have still to act."""
        return len([other for other in self.live if other != player and other not in self.acted])

    def awaits_leader(self, player: int) -> bool:
        """Whether the latest to bet is a rival who is still to act, and has not checked since."""
        leader = self.leader
        if leader is None or leader == player or leader in self.acted or leader not in self.live:
            return False
        return not self.reads[leader].least

    def opening(self, player: int) -> int:
        """The share of starting hands with which this player should be the first to raise."""
        view, settings = self.seat.view, self.seat.view["settings"]
        # Someone who has called counts as two who are yet to act, and one who checked as a half.
        halves = 2 * self.behind(player) + 3 * self.calls + len(self.acted)
        share = 2 * _BETTER_BEHIND // max(2, halves)
        # The more there is to win for what a raise risks, the more hands are worth raising.
        risk = settings.get("small_bet", 2 * self.price or self.pot or 1)
        share = share * min(150, 25 + 100 * self.pot // risk) // 100
        if not self.price:
            share //= 2  # With a check to be had, a weak hand need not bet to stay in.
        if not self.is_heads_up and player in view["blinds"][:1]:
            return min(share, _OUT_OF_POSITION)
        return min(share, 900)

    def _bet(self, player: int, total: int) -> None:
        read, view = self.reads[player], self.seat.view
        own = self.seat.player
        reach = view["totals"][own] + view["contributions"][own]  # More than this says no more.
        rise = max(0, min(total, reach) - self.price)
        size = 100 * rise // max(1, self.pot + self.price - self.bets.get(player, 0))
        if self.is_start:
            self._narrow_start(player, size)
        else:
            self._narrow(read, size, total <= self.least and not self.is_limit)
        read.bets += 1
        enough = _HEADS_UP_RELENTLESS if self.is_heads_up else _RELENTLESS
        if self.is_limit and read.only_bets and read.bets >= enough:
            read.surprise = read.bluffs = 900
        self._put(player, total)
        self.leader, self.acted, self.calls = player, [], 0
        self.raises += 1

    def _narrow_start(self, player: int, size: int) -> None:
        """A raise on a starting hand. Up to the size of the pot, it says only that they raise."""
        read, kept = self.reads[player], max(_HUGE_RAISE, 100_000 // (900 + max(size, 100)))
        if self.leader is None:
            start = self.opening(player)
        else:
            start = self.reads[self.leader].start
            kept = min(kept, _LIMIT_RERAISE if self.is_limit else _RERAISE)
        if size < _TINY_RAISE:
            kept += kept // 2
        read.start = min(read.start, max(_NARROWEST, start * kept // 100))
        read.is_weak = False

    def _narrow(self, read: Read, size: int, is_least: bool) -> None:
        """A later bet. One of half the pot keeps 57% of a range, and one of the pot keeps 42%."""
        if self.is_full_limit:
            size = _LIMIT_SIZE
        most = read.most * 100 // (112 + 5 * min(size, 20 if is_least else 250) // 4)
        if self.raises:
            most = most * (_LIMIT_RAISE if self.is_limit else _RAISE) // 100
        if self.is_last and not self.is_heads_up and (self.raises or not self.is_limit):
            # No draw is left to bet on, and a middling hand would risk only one fixed bet.
            most = most * 2 // 3
        # Few dare to bluff into a crowd, over a bet, or with more than the pot.
        bluffs = 2 * self.bluffs // (len(self.live) + self.raises) * 100 // max(100, min(size, 200))
        # Few try a bluff that is cheap to call, and few who have been passive start with one.
        if self.is_full_limit or not (read.bets or is_least):
            bluffs = bluffs * 2 // 3
        read.least, read.most, read.bluffs = 0, max(_NARROWEST, most), bluffs
        read.bluffs_with_nothing = self.is_last and not self.is_limit
        read.is_weak = read.is_weak and is_least

    def _check(self, player: int) -> None:
        read = self.reads[player]
        if self.awaits_leader(player):
            return  # Good hands and bad alike check to someone who is likely to bet again.
        # They would have bet most of their best hands, and any earlier bet may have been a try.
        read.most = (read.most + 1000) // 2
        read.least, read.bluffs = read.least // 2 + read.most // 5, _TRAPS

    def _call(self, player: int) -> None:
        read, owed = self.reads[player], self.price - self.bets.get(player, 0)
        self._put(player, self.price)
        needed = 1000 * owed // max(1, self.pot)
        if not self.is_start:
            # A cheap call says little, and a dear one much.
            kept = max(400, 1000 - needed * needed // (400 if self.is_heads_up else 230))
            read.least, read.most = 0, max(_NARROWEST, read.most * kept // 1000)
            read.bluffs = self.bluffs
            read.has_paid = True
        elif self.leader is None:
            read.start = 1000 if self.is_heads_up else _LIMP
        else:
            read.start = min(read.start, max(40, calling(self.reads[self.leader].start, needed)))
        read.is_weak = read.is_weak and not self.raises
        self.calls += 1


def calling(raiser: int, needed: int, is_all_in: bool = False) -> int:
    """The share of starting hands that is worth a call which has to win `needed` of the pot.

    `raiser` is the share that the raiser plays.
    """
    times = _CALLING_ALL_IN if is_all_in else _CALLING
    step, beyond = divmod(min(needed, 499), 50)
    wider = raiser * (times[step] * (50 - beyond) + times[step + 1] * beyond) // 5000
    # The nearer a range comes to every hand, the less a better price adds to it.
    return min(1000 if is_all_in else 950, wider * 2100 // (1800 + wider))
