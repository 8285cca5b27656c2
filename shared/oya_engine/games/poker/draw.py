"""Five-card draw, with the exchange between two betting rounds or before a single one."""

from typing import Any

from oya_engine.cards import UNKNOWN
from oya_engine.data import Entry, Event, Offer, Verb, View
from oya_engine.refusal import require
from oya_engine.round import number
from oya_engine.shapes import Ask

from . import Poker
from .betting import Betting, Spread


class Exchanging(Poker):
    def start(self) -> None:
        self.drawn: dict[int, int] = {}  # how many cards each player has exchanged
        self.discards: list[int] = []
        super().start()

    def verbs(self, player: int | None) -> list[Verb]:
        verbs = super().verbs(player)
        if self.phase == "exchange" and player == self.turn:
            verbs += ("stand", "draw")
        return verbs

    def offer(self, verb: Verb, player: Any) -> Offer | None:
        if verb != "draw":
            return super().offer(verb, player)
        hand = self.hands[player]
        return number(1, 5) if UNKNOWN in hand else {"asks": [Ask("cards", 1, 5, list(hand))]}

    def public_entry(self, entry: Entry) -> Entry:
        if entry[0] == "draw" and isinstance(entry[2], list):
            verb, player, cards = entry
            return (verb, player, len(cards))
        return entry

    def describe(self, entry: Entry) -> Event:
        if entry[0] != "draw":
            return super().describe(entry)
        _, player, cards = entry
        if isinstance(cards, list):
            return {"kind": "exchange_cards", "player": player, "cards": cards}
        return {"kind": "exchange", "player": player, "number": cards}

    def view(self, viewer: int | None = None) -> View:
        view = super().view(viewer)
        view["drawn"] = [self.drawn.get(player) for player in range(len(self.hands))]
        return view

    def open_exchange(self) -> bool:
        waiting = [player for player in self.live if player not in self.drawn]
        if not waiting or (not self.drawn and len(self.live) < self.settings.get("draw_min", 2)):
            return False
        self.wait("exchange", waiting[0])
        return True

    def do_stand(self, player: int) -> None:
        self.do_draw(player, 0)

    def do_draw(self, player: int, cards: list[int] | int) -> None:
        """With real cards, `cards` is only the number that are exchanged."""
        if isinstance(cards, int):
            require(0 <= cards <= 5, "card-count", 0, 5)
            require(cards <= self.hands[player].count(UNKNOWN), "name-cards")
            cards = [UNKNOWN] * cards
        self.hands[player] = self.rest_after(player, cards)
        for _ in cards:
            if not self.deck.stock:
                self.deck.refill(self.discards)
                self.discards = []
            self.deal([player], 1)
        self.discards += cards
        self.drawn[player] = len(cards)
        self.just_dealt = []
        if not self.open_exchange():
            self.end_step()

    def do_drop(self, player: int) -> None:
        super().do_drop(player)
        if self.phase == "exchange" and not self.open_exchange():
            self.end_step()


class Draw(Exchanging):
    first_opener: int | None = None

    def terms(self) -> dict[str, str]:
        return {"check": "" if self.street else "pass", "bet": "bid"}

    def limit(self) -> Betting:
        return Spread(self.settings["max_bet"], one_raise=True, check_raise=not self.street)

    def open_betting(self) -> bool:
        return self.pass_turn(self.order[0] if self.first_opener is None else self.first_opener)

    def betting_closed(self) -> None:
        if not self.street:
            self.first_opener = self.betting.opener
            if self.first_opener is None and all(self.stacks[player] for player in self.live):
                self.wait("over")  # Everyone has passed, so the pot is carried.
                return
        self.end_step()


class DrawFirst(Exchanging):
    def terms(self) -> dict[str, str]:
        return {"call": "stay", "bet": "stake", "raise": "up"}

    def limit(self) -> Betting:
        betting = Spread(self.settings["max_bet"])
        betting.may_check = False
        return betting

    def open_betting(self) -> bool:
        return self.pass_turn(self.dealer)

    def betting_closed(self) -> None:
        if self.live:
            self.end_step()
        else:
            self.next_dealer = self.dealer
            self.wait("over")

    def paid(self) -> None:
        self.next_dealer = self.pots[0].winners[0]
