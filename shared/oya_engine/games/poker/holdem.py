"""Hold'em and the Omahas: blinds and a common board."""

from typing import Any

from oya_engine.data import Entry, Event, Offer, Verb

from . import Poker
from .betting import Betting, FixedLimit, NoLimit


class Holdem(Poker):
    def verbs(self, player: int | None) -> list[Verb]:
        verbs = super().verbs(player)
        if self.settings["straddle"] and "bet" in verbs and self._may_straddle(self.turn or 0):
            verbs.append("straddle")
        return verbs

    def _may_straddle(self, player: int) -> bool:
        betting, blind = self.betting, self.settings["big_blind"]
        untouched = not (self.street or betting.acted) and self.live == self.order
        afforded = betting.bets[player] + self.stacks[player] >= 2 * blind
        first = len(self.order) > 2 and betting.price == blind and player not in self.blinds
        return untouched and first and afforded and not betting.fixed

    def offer(self, verb: Verb, player: Any) -> Offer | None:
        if verb == "straddle":
            return {"chips": 2 * self.settings["big_blind"] - self.betting.bets[player]}
        return super().offer(verb, player)

    def describe(self, entry: Entry) -> Event:
        event = super().describe(entry)
        verb, player = entry[0], entry[1]
        if verb == "straddle":
            event["chips"] = 2 * self.settings["big_blind"]
            event["all_in"] = event["chips"] == self.betting.bets[player] + self.stacks[player]
        return event

    def do_straddle(self, player: int) -> None:
        assert isinstance(self.betting, NoLimit)
        self.betting.step = 2 * self.settings["big_blind"]
        self.betting.force(player, self.betting.step)
        self.acted(self.after(player))

    def limit(self) -> Betting:
        limit, blind = self.settings["limit"], self.settings["big_blind"]
        if limit == "fixed":
            return FixedLimit(blind if self.street < 2 else 2 * blind, self.settings["raises"])
        return NoLimit(blind, self.pot if limit == "pot" else None)

    def open_betting(self) -> bool:
        if self.street:
            return super().open_betting()
        if not self.betting.price:
            self.post_blinds()
        _, big = self.blinds
        assert big is not None
        return self.pass_turn(self.after(big))

    def post_blinds(self) -> None:
        small, big = self.blinds
        assert big is not None
        betting, blind = self.betting, self.settings["big_blind"]
        due = {} if small is None else {small: self.settings["small_blind"]}
        for player in list(self.posters) + [big]:
            due[player] = blind
        betting.raised(big, blind)
        betting.forfeiting = self.absent
        for player, chips in due.items():
            betting.force(player, chips)
        self.dead[big] = min(self.settings["bb_ante"], self.stacks[big])
        self.stacks[big] -= self.dead[big]
        if isinstance(betting, NoLimit) and betting.middle is not None:
            in_full = sum(due.values()) + (self.settings["small_blind"] if small is None else 0)
            betting.middle += self.dead[big] + in_full - sum(betting.bets)
