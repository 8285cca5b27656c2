"""Blackjack by Japanese home rules: secret busts, bonus hands and a bank that moves."""

from typing import Any

from oya_engine.cards import SEVEN, UNKNOWN, rank_of
from oya_engine.data import Choice, Entry, Event, Offer, Outcome, Payment, Value, Verb, View
from oya_engine.ranking.blackjack import (
    BUST,
    SPADE_JACK,
    SPADE_JACK_CARDS,
    THREE_SEVENS,
    TOTALS,
    Worth,
    gains,
    multiplier,
    value_of,
    worth_of,
)
from oya_engine.refusal import require, require_amount
from oya_engine.round import Round, number


class Blackjack(Round):
    """A player's bust is secret. They may go on hitting, and each such hit is recorded as a
    `feint`, which draws nothing; until the showing, all that the table is told says `hit`."""

    dealt_alike = False

    def start(self) -> None:
        self.stakes = [0] * len(self.stacks)
        self.feints = [0] * len(self.stacks)
        self.worths: dict[int, Worth] = {}  # filled at the showing
        self.deal(self.order, 1)
        self.wait("stake", self.order[0])

    def verbs(self, player: int | None) -> list[Verb]:
        if self.phase == "showing":
            return ["has", "shows"] if player in self.unvalued() else []
        if player is None or player != self.turn:
            return []
        if self.phase == "stake":
            return ["bet"]
        hand = self.hands[player]
        bust = UNKNOWN not in hand and worth_of(hand).kind == BUST
        if len(hand) + self.feints[player] == 5 or (bust and player == self.dealer):
            return ["stand"]
        return ["stand", "feint" if bust else "hit"]

    def choosable(self, player: int | None) -> list[Verb]:
        return ["hit" if verb == "feint" else verb for verb in self.verbs(player)]

    def entry_for(self, player: int | None, choice: Choice) -> Entry:
        feints = choice[0] == "hit" and "feint" in self.verbs(player)
        return ("feint", player) if feints else super().entry_for(player, choice)

    def public_entry(self, entry: Entry) -> Entry:
        if entry[0] == "feint" and entry[1] not in self.shown:
            return ("hit", entry[1])
        return entry

    def offer(self, verb: Verb, player: Any) -> Offer | None:
        if verb == "bet":
            return number(1, self.most_stake(player))
        if verb == "has":
            options = []
            for kind, (least, most) in enumerate(TOTALS):
                if self._could_have(kind):
                    options += [[kind, total] for total in range(least, most + 1)]
            return {"options": options}
        return self.keying(self.hands[player], 2, 5) if verb == "shows" else {}

    def describe(self, entry: Entry) -> Event:
        event = super().describe(entry)
        if entry[0] == "stand":
            event["kind"] = "stick"
        elif entry[0] == "has" and 0 <= entry[2] < len(TOTALS):
            event["value"] = value_of(Worth(kind=entry[2], total=entry[3]), [])
        return event

    def up_span(self, owner: int) -> tuple[int, int]:
        return (0, 1) if owner == self.dealer else (0, 0)

    def seen(self, owner: int, viewer: int | None = None) -> list[int]:
        """The dealer's second card stays down, even for the dealer, until the others have stood."""
        if owner in self.shown or (owner == viewer and owner != self.dealer):
            return list(self.hands[owner])
        return super().seen(owner) + [UNKNOWN] * self.feints[owner]

    def view(self, viewer: int | None = None) -> View:
        view = super().view(viewer)
        view["bets"], view["carry"] = list(self.stakes), self.carry
        if self.phase == "showing":  # The dealer's hand is asked for first, as it is face up.
            player = self.unvalued()[0] if self.dealer in self.worths else self.dealer
            view["question"] = {"player": player, "verb": "has"}
        return view

    def values(self, player: int) -> list[Value | None]:
        cards = [] if UNKNOWN in self.hands[player] else self.hands[player]
        return [value_of(self.worths[player], cards)] if player in self.worths else []

    def outcome(self) -> Outcome:
        changes, bank, payments = self.changes(), self.worths[self.dealer], []
        for player in self.order:
            worth, value = self.worths[player], self.values(player)[0] or {}
            payment: Payment = {"player": player, "change": changes[player], "value": value}
            payment["cards"] = value["cards"]
            rivals = [bank]
            if player == self.dealer:
                payment["role"], rivals = "dealer", list(self.worths.values())
            else:
                payment["tie"] = worth == bank
            payment["times"] = multiplier(worth.kind, self.settings) if worth > min(rivals) else 1
            if self.carry and player == self.next_dealer and worth.kind != BUST:
                payment["parts"] = [("carry", self.carry)]
            payments.append(payment)
        return {"payments": payments}

    def unvalued(self) -> list[int]:
        return [player for player in self.order if player not in self.worths]

    def do_bet(self, player: int, stake: int) -> None:
        require_amount(player, stake, 1, self.most_stake(player))
        self.stakes[player] = stake
        self.stacks[player] -= stake
        self.turn = self.after(player)
        if self.turn == self.dealer:
            self.deal(self.order, 1)
            if self.deck.real:
                self._show()
            else:
                self.wait("play", self.order[0])

    def do_hit(self, player: int) -> None:
        self.deal([player], 1)

    def do_feint(self, player: int) -> None:
        self.feints[player] += 1
        self.deck.dealt += 1

    def do_stand(self, player: int) -> None:
        if player == self.dealer:
            self._show()
            return
        self.turn = self.after(player)
        if self.turn == self.dealer:
            self.shown.append(self.dealer)

    def _could_have(self, kind: int) -> bool:
        """Whether the other hands leave the cards for a real hand of this kind."""
        known = self.known_cards()
        if kind in (SPADE_JACK, THREE_SEVENS) and (kind, 21) in self.worths.values():
            return False
        if kind == SPADE_JACK:
            return not any(card in known for card in SPADE_JACK_CARDS)
        return kind != THREE_SEVENS or [rank_of(card) for card in known].count(SEVEN) < 2

    def do_has(self, player: int, kind: int, total: int) -> None:
        """The table tells the kind and total of a real hand."""
        require(0 <= kind < len(TOTALS), "impossible")
        least, most = TOTALS[kind]
        require(least <= total <= most, "total", least, most)
        unique = kind in (SPADE_JACK, THREE_SEVENS)
        require(not unique or (kind, total) not in self.worths.values(), "impossible")
        self.worths[player] = Worth(kind, total)
        self._show()

    def do_shows(self, player: int, cards: list[int]) -> None:
        held = self.hands[player]
        if self.deck.real:
            require(2 <= len(cards) <= 5, "card-count", 2, 5)
            held = [UNKNOWN] * len(cards)
        self.hands[player] = self.identified(held, cards)
        self._show()

    def _show(self) -> None:
        self.shown = list(self.order)
        for player in self.unvalued():
            if UNKNOWN not in self.hands[player]:
                self.worths[player] = worth_of(self.hands[player])
        if self.unvalued():
            self.wait("showing")
        else:
            self._settle()

    def _settle(self) -> None:
        bank = self.worths[self.dealer]
        for player in self.order[:-1]:
            stake = self.stakes[player]
            won, taken = gains(stake, self.worths[player], bank, self.settings)
            self.stacks[player] += stake + won
            self.stacks[self.dealer] += taken
        best = max(self.worths.values())
        self.next_dealer = [p for p in self.around(self.dealer) if self.worths[p] == best][0]
        if best.kind != BUST:
            self.stacks[self.next_dealer] += self.carry
        self.wait("over")
