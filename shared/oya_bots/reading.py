"""What each player's bets, their sizes and their position say about their cards.

Shares of hands are in thousandths, and the size of a bet is in hundredths of the pot.
"""

from .seat import Seat

# The first to raise should expect about this many better hands behind, in thousandths of a hand.
_BETTER_BEHIND = 880
_OUT_OF_POSITION = 430  # the most hands that a small blind raises with at a full table
_RERAISE, _LIMIT_RERAISE, _HUGE_RAISE = 35, 55, 40  # what each keeps of a range, in hundredths
_LIMP = 700
_SURPRISE = 440  # It is shared among the players dealt in: heads-up, people try anything.
_BLUFFS, _HEADS_UP_BLUFFS = 340, 500
_RELENTLESS = 3  # Someone who has bet so often, and done nothing else, may well hold anything.


class Read:
    """The hands that one player probably holds."""

    def __init__(self, surprise: int) -> None:
        self.start = 1000  # They began with one of the best so many hands,
        self.surprise = surprise  # except that so often they began with any hand at all.
        # Put those hands in order as they stand now, the best first. Theirs is between these two
        # places, except that so often it is a bluff, a draw or a trap, and may be anywhere.
        self.least, self.most, self.bluffs = 0, 1000, 0
        self.is_weak = True  # They have only checked, called the blind, or bet the least.
        self.has_acted, self.bets = False, 0
        self.only_bets = True


class Reading:
    """It plays the round's moves over, to learn how large the pot was at each of them."""

    def __init__(self, seat: Seat, first_is_start: bool) -> None:
        """`first_is_start` says that the first betting round is about starting hands alone."""
        view, settings = seat.view, seat.view["settings"]
        self.seat, self.live = seat, list(view["order"])
        self.reads = {player: Read(_SURPRISE // len(self.live)) for player in self.live}
        self.is_limit = settings.get("limit") == "fixed" or "small_bet" in settings
        self.least = settings.get("big_blind", 1)  # the smallest bet
        self.pot = settings["ante"] * len(self.live) + settings.get("bb_ante", 0)
        self.leader: int | None = None  # who made the latest bet or raise
        self._begin()
        self.is_start = first_is_start and "bomb_boards" not in settings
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
            read.has_acted = True
            if verb == "bet":
                self._bet(player, total)
            elif verb == "bring-in":
                self._put(player, self.seat.view["settings"]["bring_in"])
            elif verb == "call":
                self._call(player)
            elif not self.is_start:
                read.least, read.bluffs = read.most // 8, max(read.bluffs, _BLUFFS)
            if verb in ("check", "call"):
                read.only_bets = False
            self.acted.append(player)

    def behind(self, player: int) -> int:
        """How many others have still to act."""
        return len([other for other in self.live if other != player and other not in self.acted])

    def opening(self, player: int) -> int:
        """The share of starting hands with which this player should be the first to raise."""
        view, settings = self.seat.view, self.seat.view["settings"]
        # Someone who has called counts as two who are yet to act, and someone who checked as half.
        halves = 2 * self.behind(player) + 3 * self.calls + len(self.acted)
        share = 2 * _BETTER_BEHIND // max(2, halves)
        # The more there is to win for what a raise risks, the more hands are worth raising.
        risk = settings.get("small_bet", 2 * self.price or self.pot or 1)
        share = share * min(150, 50 + 67 * self.pot // risk) // 100
        if not self.price:
            share //= 2  # With a check to be had, a weak hand need not bet to stay in.
        if len(view["order"]) > 2 and player in view["blinds"][:1]:
            return min(share, _OUT_OF_POSITION)
        return min(share, 900)

    def _bet(self, player: int, total: int) -> None:
        read, view = self.reads[player], self.seat.view
        own = self.seat.player
        reach = view["totals"][own] + view["contributions"][own]  # More than this says no more.
        rise = max(0, min(total, reach) - self.price)
        size = 100 * rise // max(1, self.pot + self.price - self.bets.get(player, 0))
        if self.is_start:
            kept = max(_HUGE_RAISE, 100_000 // (900 + max(size, 100)))
            if self.leader is None:
                start = self.opening(player)
            else:
                start = self.reads[self.leader].start
                kept = min(kept, _LIMIT_RERAISE if self.is_limit else _RERAISE)
            if size < 30:
                kept += kept // 2
            read.start = min(read.start, max(25, start * kept // 100))
            read.is_weak = False
        else:
            is_least = total <= self.least and not self.is_limit
            read.most = read.most * 100 // (112 + 5 * (min(size, 20 if is_least else 250)) // 4)
            if self.raises:
                read.most = read.most * (7 if self.is_limit else 5) // 10
            read.least, read.most = 0, max(20, read.most)
            read.bluffs = _HEADS_UP_BLUFFS if len(view["order"]) == 2 else _BLUFFS
            # Few dare to bluff into a crowd, or over a bet.
            read.bluffs = 2 * read.bluffs // (len(self.live) + self.raises)
            read.bluffs = read.bluffs * 100 // max(100, min(size, 200))
            read.is_weak = read.is_weak and is_least
        read.bets += 1
        if read.only_bets and read.bets >= _RELENTLESS and self.is_limit:
            read.surprise = read.bluffs = 900
        self._put(player, total)
        self.leader, self.acted, self.calls = player, [], 0
        self.raises += 1

    def _call(self, player: int) -> None:
        read, owed = self.reads[player], self.price - self.bets.get(player, 0)
        self._put(player, self.price)
        needed = 1000 * owed // max(1, self.pot)
        if not self.is_start:
            read.least, read.most = 0, max(20, read.most * max(450, 1000 - 4 * needed // 3) // 1000)
            read.bluffs = _HEADS_UP_BLUFFS if len(self.reads) == 2 else _BLUFFS
        elif self.leader is None:
            read.start = _LIMP if len(self.reads) > 2 else 1000
        else:
            read.start = min(read.start, max(40, calling(self.reads[self.leader].start, needed)))
        read.is_weak = read.is_weak and not self.raises
        self.calls += 1


def calling(raiser: int, needed: int) -> int:
    """The share of starting hands that is worth a call which has to win `needed` of the pot.

    `raiser` is the share that the raiser plays. A hand that is as good as their worst wins about a
    third of the pot once later bets are counted, and each 7% less allows half as many again.
    """
    times = max(40, 100 + (360 - needed) * (500 - min(needed, 360)) // 170)
    wider = raiser * times // 100
    return min(950, wider * 1400 // (1200 + wider * 2 // 3))
