"""Seven-card stud, razz and stud hi/lo."""

from typing import Any

from oya_engine.cards import UNKNOWN, ace_low, rank_of
from oya_engine.data import Offer, Verb, View
from oya_engine.shapes import Deal

from . import Poker
from .betting import Betting, FixedLimit

_COMMON = Deal(down=0, up=0, board=1)
_BURNS = 4  # A dealer of real cards burns this many in a hand.


class Stud(Poker):
    low_card: int | None = None  # who was due to bring in

    def up_span(self, owner: int) -> tuple[int, int]:
        return 2, 6

    def up_cards(self, player: int) -> list[int]:
        return self.hands[player][2:6]

    def as_stock_allows(self, deal: Deal) -> Deal:
        """When the stock is too short for everyone, the last card is a common one."""
        return deal if len(self.deck.stock) >= len(self.live) else _COMMON

    def limit(self) -> Betting:
        small, big = self.settings["small_bet"], self.settings["big_bet"]
        option = big if self.street == 1 and self._open_pair() else 0
        return FixedLimit(small if self.street < 2 else big, self.settings["raises"], option)

    def terms(self) -> dict[str, str]:
        betting = self.betting
        completes = self.street == 0 and isinstance(betting, FixedLimit) and not betting.level
        return {"raise": "complete"} if completes else {}

    def _open_pair(self) -> bool:
        boards = [self.up_cards(player) for player in self.live if self.settings.get("open_pair")]
        return any(UNKNOWN in cards or rank_of(cards[0]) == rank_of(cards[1]) for cards in boards)

    def open_betting(self) -> bool:
        if not self.betting.is_open():
            return False
        opener = self.opener()
        if opener is None:
            self.wait("first")
        else:
            self.do_first(opener)
        return True

    def opener(self) -> int | None:
        """Who brings in or opens, if the up cards are known."""
        if any(UNKNOWN in self.up_cards(player) for player in self.live):
            return None
        if self.street == 0:
            return min(self.live, key=self.door_card)
        boards = [self.high.strength(self.up_cards(player), []) for player in self.live]
        return self.live[boards.index(max(boards))]

    def door_card(self, player: int) -> int:
        """The least of these brings in: the lowest card, or the highest where low hands win."""
        card = self.hands[player][2]
        return -ace_low(card) if self.high.is_low else card

    def verbs(self, player: int | None) -> list[Verb]:
        verbs = super().verbs(player)
        if self.phase == "first" and player in self.live:
            verbs.append("first")
        elif "check" in verbs and self.street == 0 and self.low_card is not None:
            assert player is not None
            verbs[0] = "bring-in"
            if player != self.low_card:
                verbs.append("fold")
            if self.stacks[player] < self.settings["bring_in"]:
                verbs.remove("bet")  # An all-in for less would lower the price.
        return verbs

    def offer(self, verb: Verb, player: Any) -> Offer | None:
        if verb == "bring-in":
            return {"chips": min(self.settings["bring_in"], self.stacks[player])}
        return super().offer(verb, player)

    def view(self, viewer: int | None = None) -> View:
        view = super().view(viewer)
        if self.phase == "first":
            view["question"] = {"low": (self.street == 0) != self.high.is_low}
        return view

    def words_for(self, deal: Deal) -> tuple[str, int]:
        down, up, common = deal
        if common:
            what = "common"
        elif up:
            what = "stud" if down else "up"
        else:
            what = "burns" if len(self.deck.stock) < _BURNS else "down"
        return what, down

    def do_first(self, player: int) -> None:
        if self.street == 0:
            self.low_card = player
        self.pass_turn(player)

    def do_bring_in(self, player: int) -> None:
        amount = self.settings["bring_in"]
        if amount == self.settings["small_bet"]:  # It is a whole bet, with nothing to complete.
            self.betting.raised(player, amount)
        self.betting.force(player, amount)
        self.do_call(player)

    def odd_chip_order(self, winners: list[int]) -> list[int]:
        if any(UNKNOWN in self.hands[player] for player in winners):
            return winners
        return sorted(winners, key=lambda player: -max(self.hands[player]))
