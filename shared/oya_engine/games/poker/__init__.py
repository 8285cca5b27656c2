"""The course of a poker hand. A variant is a script of deals and betting rounds."""

from collections.abc import Sequence
from typing import Any

from oya_engine.cards import UNKNOWN
from oya_engine.data import Entry, Event, NewEntry, Offer, Verb, View
from oya_engine.deck import BOARD
from oya_engine.games import BET
from oya_engine.refusal import require, require_amount
from oya_engine.shapes import Ask, Deal

from .betting import Betting
from .showdown import Showdown


class Poker(Showdown):
    def start(self) -> None:
        super().start()
        self.step = -1
        self.street = -1  # counts betting rounds from 0
        self.just_dealt: list[Any] = []  # the steps that needed no decision, since the last one
        self.betting = Betting()
        self.betting.join(self.live, self.stacks)
        if self.settings["bets"]:
            for player in self.order:
                self.stacks[player] -= min(self.settings["ante"], self.stacks[player])
        self.end_step()

    def limit(self) -> Betting:
        """This street's betting structure."""
        raise NotImplementedError

    def open_betting(self) -> bool:
        """Give the first turn of a street; False if nobody has one."""
        return self.pass_turn(self.order[0])

    def open_exchange(self) -> bool:
        """Give the first turn of an exchange or a discard; False if nobody has one."""
        return False

    def pauses_the_deal(self) -> bool:
        """Whether the table has been asked something that the next step has to wait for."""
        return False

    def terms(self) -> dict[str, str]:
        return {}

    def verbs(self, player: int | None) -> list[Verb]:
        verbs: list[Verb] = []
        if self.over:
            return verbs
        if self.phase == "showdown":
            if player is None:
                return ["win", "board"] if UNKNOWN in self.board else ["win"]
            return ["shows", "muck"] if player in self.contenders() else []
        if player is None:
            if self.phase == "next":
                return ["next"]
            return ["finish"] if self.deck.real else []
        if player in self.live:
            if self.phase == "bet" and player == self.turn:
                verbs = self.betting.verbs(player)
            all_in = self.settings["bets"] and not self.stacks[player]
            if len(self.live) > 1 and (not all_in or player in self.absent):
                verbs.append("drop")
        return verbs

    def offer(self, verb: Verb, player: Any) -> Offer | None:
        if verb == "call":
            return {"chips": self.betting.to_call(player)}
        if verb == "bet":
            return self.betting.offer(player, self.pot)
        if verb == "finish":
            return {"asks": [Ask("totals", len(self.stacks), len(self.stacks), self._reach())]}
        return super().offer(verb, player)

    def implied(self) -> NewEntry | None:
        # Showing is an entry of its own, so that rounds stored without it keep what they showed.
        for player in self.must_show:
            if player not in self.shown:
                return ("shows", player, list(self.hands[player]))
        # The absent fold from the first to act, so that if all are absent the big blind is left.
        if self.absent and not self.over:
            for player in self.around(self.order[0] if self.turn is None else self.turn):
                if player in self.absent:
                    for verb in self.verbs(player):
                        if verb in ("drop", "muck"):
                            return (verb, player)
        return None

    def has_to_show(self, player: int) -> bool:
        """A called all-in turns up every live hand, and the last to bet or raise shows too."""
        if not self.settings["bets"]:
            return False
        all_in = any(other in self.turned_over or not self.stacks[other] for other in self.live)
        return all_in or player == self.betting.aggressor

    def describe(self, entry: Entry) -> Event:
        event, verb, player = super().describe(entry), entry[0], entry[1]
        if verb in ("call", "bring-in"):
            if verb == "call":  # A recipe's `offer` would be too many calls deep for the Pico.
                event["chips"] = self.betting.to_call(player)
            else:
                event["chips"] = (self.offer(verb, player) or {})["chips"]
            event["all_in"] = event["chips"] == self.stacks[player]
        elif verb == "bet":
            event["kind"] = "raise" if self.betting.price else "bet"
            event["all_in"] = entry[2] == self.betting.bets[player] + self.stacks[player]
        if term := self.terms().get(event["kind"]):
            event["term"] = term
        return event

    def view(self, viewer: int | None = None) -> View:
        view = super().view(viewer)
        view["bets"], view["live"] = list(self.betting.bets), list(self.live)
        view["blinds"], view["street"] = list(self.blinds), self.street
        view["last_street"] = self.step + 1 == len(self.spec.script)
        view["contributions"], view["terms"] = self.contributions(), self.terms()
        if self.deck.real and self.just_dealt:
            view["to_deal"] = self.to_deal()
        return view

    def to_deal(self) -> list[tuple[str, int]]:
        return [("rest", 0) if len(self.just_dealt) > 1 else self.words_for(self.just_dealt[0])]

    def words_for(self, deal: Deal) -> tuple[str, int]:
        """The kind of deal that a table with real cards is told to make, and its number."""
        return ("board", deal.board) if deal.board else ("each", deal.down)

    def end_step(self) -> None:
        self.wait("going-on")

    def run_script(self) -> None:
        """Deal on until somebody has to decide, or else go to the showdown."""
        if self.phase != "going-on":
            return
        script = self.spec.script
        while len(self.live) > 1 and self.step + 1 < len(script):
            if self.pauses_the_deal():
                return
            self.step += 1
            step = script[self.step]
            if not isinstance(step, str):
                self.deal_street(step)
            elif self.open_street() if step == BET else self.open_exchange():
                return
        self.show_down()

    def as_stock_allows(self, deal: Deal) -> Deal:
        return deal

    def deal_street(self, deal: Deal) -> None:
        deal = self.as_stock_allows(deal)
        self.just_dealt.append(deal)
        self.deal(self.live, deal.down + deal.up)
        for _ in range(deal.board):
            self.board.append(self.deck.deal(BOARD))

    def open_street(self) -> bool:
        self.street += 1
        if not self.settings["bets"]:
            self.wait("next")
            return True
        if self.street or not self.betting.price:  # The blinds may be up since an early exchange.
            self.begin_betting()
        if self.open_betting():
            return True
        # Nobody has a turn, so whoever is absent folds without one.
        self.live[:] = [player for player in self.live if player not in self.absent] or self.live
        return False

    def begin_betting(self) -> None:
        self.betting = self.limit()
        self.betting.join(self.live, self.stacks)

    def pass_turn(self, first: int) -> bool:
        """Give the turn to the first who must act, from this player on.

        If nobody must, the betting is closed and the answer is False.
        """
        turn = self.betting.next_of(self.around(first))
        if turn is None:
            # Who is all-in has to be noted first, because closing may give chips back to them.
            self.turned_over += [p for p in self.live if not self.stacks[p]]
            self.betting.close()
            return False
        self.wait("bet", turn)
        return True

    def acted(self, player: int) -> None:
        self.just_dealt = []
        if not self.pass_turn(player):
            self.betting_closed()

    def betting_closed(self) -> None:
        self.end_step()

    def do_check(self, player: int) -> None:
        self.betting.match(player)
        self.acted(player)

    do_call = do_check

    def do_bet(self, player: int, total: int) -> None:
        self.betting.bet(player, total)
        self.acted(player)

    def do_fold(self, player: int) -> None:
        self.live.remove(player)
        self.acted(player)

    def do_drop(self, player: int) -> None:
        """Fold out of turn, or with no bet to face."""
        self.live.remove(player)
        if len(self.live) == 1 or (self.phase == "first" and not self.betting.is_open()):
            self.betting.close()
            self.end_step()
        elif self.phase == "bet" and self.turn is not None and not self.pass_turn(self.turn):
            self.betting_closed()

    def do_next(self, _: None) -> None:
        self.just_dealt = []
        self.end_step()

    def _reach(self) -> list[tuple[int, int]]:
        """By player: what they have put in, and the most that they could."""
        return [
            (put, put + (self.stacks[player] if player in self.live else 0))
            for player, put in enumerate(self.contributions())
        ]

    def do_finish(self, _: None, totals: list[int], folded: Sequence[int] = ()) -> None:
        """Skip to the showdown, given what each player has put in over the whole hand.

        Whoever has put in too little has folded, and so have `folded`, whatever they put in.
        """
        put = self.contributions()
        require(len(totals) == len(put), "players")
        for player, (least, most) in enumerate(self._reach()):
            require_amount(player, totals[player], least, most)
        most = max(totals[player] for player in self.live)
        staying = [player for player in self.live if player not in folded]
        for player in folded:
            require(player in self.live, "not-contesting", player)
        require(most in [totals[player] for player in staying], "impossible")
        for player, total in enumerate(totals):
            self.stacks[player] -= total - put[player]
        self.live = [p for p in staying if totals[p] == most or not self.stacks[p]]
        self.betting.bets = list(totals)
        self.betting.close()
        for step in self.spec.script[self.step + 1 :]:
            if not isinstance(step, str) and len(self.live) > 1:
                self.deal_street(step)
        self.just_dealt = []
        self.show_down()
