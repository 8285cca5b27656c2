"""Dealing out the cards that a seat cannot see, and ranking the hands that come of them."""

from hashlib import sha256

from oya_engine.cards import JOKER
from oya_engine.games import BET, EXCHANGE

from .seat import Seat

# Work is counted in hundredths of a millisecond on the Pico, and never read from a clock. This is
# the work of ranking one hand.
_RANKING = {
    "high.HIGH": 55, "low.EIGHT_LOW": 40, "low.LOW": 170, "omaha.OMAHA_HIGH": 175,
    "omaha.OMAHA_LOW": 75, "spade.HIGH_SPADE": 60, "badugi.BADUGI": 320,
}  # fmt: skip
_OTHER_RANKING, _TAKING, _EACH_CARD = 130, 22, 5
# `number * LEAP % SPOTS` spreads numbers over about a thousand spots more evenly than chance would,
# because the two are in the golden ratio.
LEAP, SPOTS = 616, 997


class Dealer:
    """It serves the games in which cards are only added. Its subclasses serve the rest.

    The cards that it deals depend only on those in sight, so a position always looks the same.
    """

    def __init__(self, seat: Seat) -> None:
        spec, view = seat.spec, seat.view
        self.seat, self.rankings = seat, spec.rankings()
        self.ranking_work = sum([_RANKING.get(name, _OTHER_RANKING) for name in spec.ranked_by])
        if spec.ranked_by[0] == "omaha.OMAHA_HIGH":
            from .omaha import QUICK

            self.rankings = QUICK[: len(self.rankings)]
        self.boards = view.get("boards", [view["board"]])
        # Nobody else is dealt the joker, which takes thirty times as long to rank.
        self.unseen = [card for card in seat.unseen(self.boards[-1]) if card != JOKER]
        if "step" in view:
            now = view["step"]
        elif view["phase"] == "exchange":
            now = spec.script.index(EXCHANGE)
        else:
            now = [at for at, step in enumerate(spec.script) if step == BET][view["street"]]
        self.steps = spec.script[now + 1 :]  # those to come
        deals = [step for step in self.steps if not isinstance(step, str)]
        self.down = sum([deal.down for deal in deals])
        self.up = sum([deal.up for deal in deals])
        self.common = sum([deal.board for deal in deals])
        self.work = 0
        self.used = 0  # So many cards at the front of `unseen` have been dealt.
        self.block, self.at = bytes(sorted(seat.hand) + view["board"]), 32
        self.in_turn = bytes(self.take(26) + self.take(26))  # the unseen cards, shuffled

    def own(self) -> tuple[list[int], list[int]]:
        """The seat's cards that lie face down, and those that lie face up."""
        hand = self.seat.hand
        if self.seat.spec.has_up_cards:
            return hand[:2] + hand[6:], hand[2:6]
        return hand, []

    def to_keep(self) -> tuple[list[int], str]:
        """The cards for the seat to keep in an exchange, and why."""
        raise NotImplementedError

    def take(self, count: int) -> list[int]:
        """Deals so many more cards, or as many as are left."""
        cards, start = self.unseen, self.used
        if start + count > len(cards):
            count = len(cards) - start
        if self.at + count > 32:
            self.block, self.at = sha256(self.block).digest(), 0
        block, shift, size, taken = self.block, self.at - start, len(cards), []
        for at in range(start, start + count):
            other = at + block[at + shift] % (size - at)
            card = cards[other]
            cards[other], cards[at] = cards[at], card
            taken.append(card)
        self.at += count
        self.used += count
        self.work += _TAKING + _EACH_CARD * count
        return taken

    def claim(self, hand: list[int]) -> bool:
        """Deals these very cards, unless one of them has been dealt already."""
        cards, at = self.unseen, self.used
        self.work += _TAKING + _EACH_CARD * len(hand)
        for card in hand:
            other = cards.index(card)
            if other < at:
                return False
            cards[other], cards[at] = cards[at], card
            at += 1
        self.used = at
        return True

    def deal_boards(self, number: int) -> list[list[int]]:
        """Begins a deal. The first card goes through the pack in turn, which evens out the luck."""
        self.used = 0
        if not self.common:
            return self.boards
        first = [self.in_turn[number % len(self.in_turn)]]
        self.claim(first)
        boards = [self.boards[0] + first]
        if self.common > 1:
            boards[0] += self.take(self.common - 1)
        for board in self.boards[1:]:
            boards.append(board + self.take(self.common))
        return boards

    def strengths(self, down: list[int], up: list[int], boards: list[list[int]]) -> list[int]:
        """One for each part of the pot: on each board, the high hand and then any other half."""
        self.work += self.ranking_work * len(boards)
        hand = down + up if up else down
        return [ranking.strength(hand, board) for board in boards for ranking in self.rankings]

    def finish(self, down: list[int], up: list[int], boards: list[list[int]]) -> list[int]:
        """Takes a hand through the steps that are to come, and gives its strengths after them."""
        if self.down:
            down = down + self.take(self.down)
        if self.up:
            up = up + self.take(self.up)
        return self.strengths(down, up, boards)
