"""For games whose rules Oya does not know: a score pad, and chips that move freely."""

from typing import Any

from oya_engine.accounts.ledger import split
from oya_engine.data import NewEntry, Offer, Outcome, Verb, View
from oya_engine.refusal import require, require_amount
from oya_engine.round import Round, number
from oya_engine.shapes import Ask

from . import MOST_CHIPS


class Plain(Round):
    def view(self, viewer: int | None = None) -> View:
        view = super().view(viewer)
        view["changes"] = self.changes()
        return view


class ScorePad(Plain):
    def start(self) -> None:
        self.waiting = list(self.order)
        self.wait("score", self.order[0])

    def verbs(self, player: int | None) -> list[Verb]:
        return ["score"] if player in self.waiting and not self.over else []

    def offer(self, verb: Verb, player: Any) -> Offer | None:
        return number(*self._bounds())

    def _bounds(self) -> tuple[int, int]:
        """Where a round sums to zero, the last score is fixed, and has to be within bounds too."""
        rest = -sum(self.stacks) if self.settings["zero_sum"] else 0
        if self.settings["zero_sum"] and len(self.waiting) <= 1:
            return rest, rest
        return max(0, rest) - MOST_CHIPS, min(0, rest) + MOST_CHIPS

    def outcome(self) -> Outcome:
        outcome = super().outcome()
        outcome["lowest_wins"] = self.settings["wins"] == "low"
        return outcome

    def implied(self) -> NewEntry | None:
        if self.settings["zero_sum"] and len(self.waiting) == 1 and not self.over:
            return ("score", self.waiting[0], -sum(self.stacks))
        return None

    def do_score(self, player: int, points: int) -> None:
        require_amount(player, points, *self._bounds())
        self.stacks[player] = points
        self.waiting.remove(player)
        if self.waiting:
            self.turn = self.waiting[0]
        else:
            self.wait("over")


class FreeChips(Plain):
    """A round lasts until the pot is emptied, or until the table calls it done."""

    def start(self) -> None:
        self.put_in = [0] * len(self.stacks)
        self.wait("free")

    def refunds(self) -> list[int]:
        """By player: what is left of this round's pot, in proportion to what they put in."""
        total = sum(self.put_in)
        left = min(self.pot, total)
        refunds = [chips * left // total if chips else 0 for chips in self.put_in]
        putters = [player for player in self.order if self.put_in[player]]
        for player, odd_chip in zip(putters, split(left - sum(refunds), len(putters))):
            refunds[player] += odd_chip
        return refunds

    def closing(self) -> list[NewEntry]:
        refunds = self.refunds()
        entries: list[NewEntry] = [
            ("collect", p, chips) for p, chips in enumerate(refunds) if chips
        ]
        if entries and sum(refunds) == self.pot:  # Emptying the pot ends the round by itself.
            return entries
        return entries + [("done", None)]

    def banked(self) -> list[int]:
        return [change + refund for change, refund in zip(self.changes(), self.refunds())]

    def verbs(self, player: int | None) -> list[Verb]:
        if self.over:
            return []
        if player is None:
            return ["done"]
        if player not in self.order:
            return []
        verbs: list[Verb] = ["put", "pay"] if self.stacks[player] > 0 else []
        return verbs + ["collect"] if self.pot else verbs

    def offer(self, verb: Verb, player: Any) -> Offer | None:
        if verb == "done":
            return {}
        offer = number(1, self.pot if verb == "collect" else self.stacks[player])
        if verb == "pay":
            offer["asks"].insert(0, Ask("player", 1, 1, self.around(player)[1:]))
        return offer

    def do_put(self, player: int, chips: int) -> None:
        require_amount(player, chips, 1, self.stacks[player])
        self.stacks[player] -= chips
        self.put_in[player] += chips

    def do_collect(self, player: int, chips: int) -> None:
        require_amount(player, chips, 1, self.pot)
        self.stacks[player] += chips
        if not self.pot:
            self.wait("over")

    def do_pay(self, player: int, to: int, chips: int) -> None:
        require_amount(player, chips, 1, self.stacks[player])
        require(to in self.order and to != player, "players")
        self.stacks[player] -= chips
        self.stacks[to] += chips

    def do_done(self, _: None) -> None:
        self.wait("over")
