"""Any poker: the table deals and judges its real cards, and Oya keeps the bets and the pots."""

from typing import Any

from oya_engine.data import Entry, Event, Offer, Verb
from oya_engine.pots import Pot
from oya_engine.refusal import require

from .betting import Betting, FixedLimit, NoLimit
from .holdem import Holdem


class AnyPoker(Holdem):
    """Between betting rounds, the table names who opens the next one, or calls the showdown."""

    halves = ("first-half", "other-half", "")

    def start(self) -> None:
        self.settings["bets"], self.settings["muck"] = True, False
        self.settings.setdefault("straddle", False)
        self.first_to_act = self.order[0]
        super().start()
        self.is_split = True  # A table that skips to the end is asked about both halves.

    def run_script(self) -> None:
        if self.phase != "going-on":
            return
        if len(self.live) < 2:
            self.show_down()
        elif self.street < 0 and self.blinds:
            self.do_first(self.first_to_act)
            self.run_script()
        else:
            self.wait("between")

    def limit(self) -> Betting:
        if self.blinds:
            return super().limit()
        limit, small = self.settings["limit"], self.settings["small_bet"]
        if limit == "fixed":
            unit = small if self.street < 2 else self.settings["big_bet"]
            return FixedLimit(unit, self.settings["raises"])
        return NoLimit(small, self.pot if limit == "pot" else None)

    def open_betting(self) -> bool:
        if self.blinds and not self.street:
            return super().open_betting()
        return self.pass_turn(self.first_to_act)

    def verbs(self, player: int | None) -> list[Verb]:
        verbs: list[Verb] = [verb for verb in super().verbs(player) if verb != "shows"]
        if self.phase == "between" and player is None:
            verbs.append("showdown")
        elif self.phase == "between" and player in self.live and self._has_bets_to_come():
            verbs.append("first")
        return verbs

    def _has_bets_to_come(self) -> bool:
        return len([player for player in self.live if self.stacks[player]]) > 1

    def offer(self, verb: Verb, player: Any) -> Offer | None:
        return {"options": [[1], [2]]} if verb == "showdown" else super().offer(verb, player)

    def describe(self, entry: Entry) -> Event:
        if entry[0] == "showdown":
            return {"kind": "showdown", "player": None, "answer": entry[2]}
        event = super().describe(entry)
        if event.get("lows"):
            event["term"] = "win_halves"
        return event

    def do_first(self, player: int) -> None:
        self.first_to_act = player
        if not self.open_street():
            self.end_step()

    def do_showdown(self, _: None, parts: int) -> None:
        """Each pot is won whole, or with 2 `parts`, in halves."""
        require(parts in (1, 2), "impossible")
        self.is_split = parts == 2
        self.show_down()

    def can_rank(self, player: int, pot: Pot | None) -> bool:
        return False
