"""A turn to bet in poker: what it costs, what can be won, and the move with its reason.

Each decision is a comparison, and the reason gives its two sides as `percent` and `number`. Under
`close` it lists any other moves that may be as good. A hint then says that the decision is close,
or, if the two figures are not `is_near`, that there were too few sample deals to be sure.
"""

from oya_engine.data import Choice

from .dealer import Dealer
from .reading import Reading
from .seat import Decision, Reason, Seat
from .starts import Starts

_SHORT_STACK = 12  # big blinds, with which every raise is all-in


def percent_of(share: int) -> int:
    """A share in thousandths as a hint says it, which is never as a certainty."""
    return min(99, max(1, (share + 5) // 10))


class Turn:
    def __init__(self, seat: Seat, dealer: Dealer) -> None:
        view, choices, own = seat.view, seat.choices, seat.player
        self.seat, self.reading = seat, Reading(seat)
        self.others = [player for player in view["live"] if player != own]
        self.offer = choices.get("bet")
        self.is_free = "check" in choices or "bring-in" in choices
        # The most that it can lose from here, which is no more than a rival can match.
        theirs = max([view["totals"][player] + view["bets"][player] for player in self.others])
        self.stack = max(0, min(view["totals"][own], theirs - view["bets"][own]))
        self.price = 0
        if "call" in choices:
            self.price = min(choices["call"]["chips"], self.stack)
        elif not self.is_free:  # In a game without checks, staying in takes a bet.
            self.price = choices["bet"]["sizes"][0].total
        reach = view["contributions"][own] + self.price
        beyond = sum([max(0, put - reach) for put in view["contributions"]])
        self.pot = max(1, view["pot"] + self.price - beyond)  # what it can win, once it has paid
        # Nobody folds after calling a raise with a third of their chips.
        self.is_all_in = self.price * (3 if self.reading.raises else 1) >= self.stack
        depth = self.stack + view["bets"][own]
        self.is_short = depth <= _SHORT_STACK * self.reading.least and not self.reading.is_limit
        is_final = self.reading.is_start and (self.is_all_in or self.is_short)
        self.starts = Starts(dealer, len(seat.hand), is_final)
        self.reason: Reason = {}

    def goes_by_start(self) -> bool:
        """Whether the hand's place among starting hands is enough to decide by.

        For all its chips it is only if the place is exact, and one rival has to be beaten.
        """
        reading = self.reading
        if not (reading.is_start and self.is_all_in):
            return reading.is_start
        all_in = [player for player in self.others if not self.seat.view["totals"][player]]
        is_last_bet = all_in == [reading.leader] or (self.price == self.stack and not all_in)
        return self.starts.is_exact and is_last_bet and reading.raises > 0 and not reading.calls

    def allow(self, move: str) -> None:
        """Notes a move that may be as good as the one that is chosen."""
        self.reason["close"] = self.reason.get("close", []) + [move]
        self.reason["is_near"] = True

    def stay(self, kind: str) -> Decision:
        """In the cheapest way."""
        for verb in ("check", "call", "bring-in"):
            if verb in self.seat.choices:
                return self.told((verb,), kind)
        return self.bet(kind, 0)

    def bet(self, kind: str, size: int, for_value: bool = False) -> Decision:
        """`size` is in hundredths of the pot, and is kept within what the game allows."""
        offer, view = self.seat.choices["bet"], self.seat.view
        least, most = offer["sizes"][0].total, offer["sizes"][-1].total
        if "asks" not in offer:
            return self.told(("bet", most if for_value else least), kind)
        own, step = view["bets"][self.seat.player], view["settings"].get("small_blind") or 1
        total = (max(view["bets"]) + self.pot * size // 100 + step // 2) // step * step
        if for_value and 5 * (total - own) >= 2 * self.stack:
            total = own + self.stack  # After so much it could never fold, so the rest goes in too.
        return self.told(("bet", min(most, max(least, total))), kind)

    def told(self, choice: Choice, kind: str) -> Decision:
        move: str = choice[0]
        if move == "bet":
            self.reason["chips"] = choice[1]
            if self.seat.choices["bet"]["raises"]:
                move = "raise"
        self.reason["kind"], self.reason["move"] = kind, self.seat.view["terms"].get(move) or move
        return choice, self.reason
