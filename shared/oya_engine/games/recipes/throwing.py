"""A recipe's exchanges and discards."""

from typing import Any

from oya_engine.cards import UNKNOWN
from oya_engine.data import Entry, Event, NewEntry, Offer, Verb, View
from oya_engine.games import EXCHANGE
from oya_engine.refusal import require
from oya_engine.round import number
from oya_engine.shapes import Ask

from .recipe import MOST_EXCHANGED, thrown_in


def with_throws(rules: Any) -> Any:
    """The same rules of a recipe, for one in which players throw cards away."""

    class Throwing(rules):  # type: ignore[misc]
        discards: list[int]

        def start(self) -> None:
            self.have_thrown: list[int] = []  # in the latest exchange or discard
            self.drawn: dict[int, int] = {}  # how many cards each took in the latest exchange
            # Who made the latest throw, and their up cards before it.
            self.latest_throw: tuple[int | None, list[int]] = (None, [])
            super().start()

        def view(self, viewer: int | None = None) -> View:
            view: View = super().view(viewer)
            view["drawn"] = [self.drawn.get(player) for player in range(len(self.hands))]
            return view

        def open_exchange(self) -> bool:
            if self.street < 0 and self.blinds and self.settings["bets"] and not self.betting.price:
                # The blinds go up before anyone has a turn, or a player could drop out for nothing.
                self.begin_betting()
                self.post_blinds()
            self.have_thrown = []
            if self.spec.script[self.step] == EXCHANGE:
                self.drawn = {}
            return self._next_to_throw()

        def _next_to_throw(self) -> bool:
            """Give the turn in an exchange or a discard. It is False once all have had theirs."""
            step = self.spec.script[self.step]
            if step != EXCHANGE and self.deck.real:  # Oya would learn nothing by asking.
                self.just_dealt.append(step)
                for player in self.live:
                    self.discards += self._throw(player, thrown_in(step))
                return False
            for player in self.live:
                if player not in self.have_thrown:
                    self.wait("exchange" if step == EXCHANGE else "discard", player)
                    return True
            return False

        def _may_throw(self, player: int) -> tuple[int, int]:
            """The least and the most cards, for a player who does not stand."""
            count = thrown_in(self.spec.script[self.step])
            return (count, count) if count else (1, min(MOST_EXCHANGED, len(self.hands[player])))

        def verbs(self, player: int | None) -> list[Verb]:
            verbs: list[Verb] = super().verbs(player)
            if self.phase == "exchange" and player == self.turn:
                verbs += ("stand", "draw")
            elif self.phase == "discard" and player == self.turn:
                verbs.append("discard")
            elif self._exchanges_unseen() and player is None:
                verbs.append("next")
            return verbs

        def _exchanges_unseen(self) -> bool:
            return bool(self.phase == "exchange" and self.deck.real and not self.have_thrown)

        def implied(self) -> NewEntry | None:
            """A table with real cards is only told to exchange. A record may give the numbers."""
            entry: NewEntry | None = super().implied()
            return entry or (("next", None) if self._exchanges_unseen() else None)

        def do_next(self, _: None) -> None:
            if self.phase == "exchange":
                self.just_dealt.append(EXCHANGE)
                self.end_step()
            else:
                super().do_next(None)

        def offer(self, verb: Verb, player: Any) -> Offer | None:
            if verb in ("draw", "discard"):
                hand, (least, most) = self.hands[player], self._may_throw(player)
                if UNKNOWN in hand:
                    return number(least, most)
                return {"asks": [Ask("cards", least, most, list(hand))]}
            offer: Offer | None = super().offer(verb, player)
            return offer

        def _throw(self, player: int, cards: list[int] | int) -> list[int]:
            """Take cards from a hand. A number stands for so many that Oya does not know."""
            hand, faces = self.hands[player], self.face_up[player]
            if isinstance(cards, int):
                require(cards <= hand.count(UNKNOWN), "name-cards")
                cards = [UNKNOWN] * cards
            self.rest_after(player, cards)
            self.latest_throw = (player, self.up_cards(player))
            for card in cards:
                held = card if card in hand else UNKNOWN
                # Of several unknown cards, it is taken to be one that lies face down.
                _, at = min([(faces[at], at) for at in range(len(hand)) if hand[at] == held])
                del hand[at], faces[at]
            return cards

        def do_stand(self, player: int) -> None:
            self.do_draw(player, 0)

        def do_draw(self, player: int, cards: list[int] | int) -> None:
            _, most = self._may_throw(player)
            count = cards if isinstance(cards, int) else len(cards)
            require(0 <= count <= most, "card-count", 0, most)
            thrown = self._throw(player, cards)
            for _ in range(count):
                if not (self.deck.stock or self.discards):  # Only their own discards are left.
                    self.discards, thrown = list(thrown), []
                self.give(player)
            self.drawn[player] = count
            self._has_thrown(player, thrown)

        def do_discard(self, player: int, cards: list[int] | int) -> None:
            due, _ = self._may_throw(player)
            count = cards if isinstance(cards, int) else len(cards)
            require(count == due, "card-count", due, due)
            self._has_thrown(player, self._throw(player, cards))

        def _has_thrown(self, player: int, cards: list[int]) -> None:
            self.discards += cards
            self.have_thrown.append(player)
            self.just_dealt.clear()
            if not self._next_to_throw():
                self.end_step()

        def do_drop(self, player: int) -> None:
            super().do_drop(player)
            if self.phase in ("exchange", "discard") and not self._next_to_throw():
                self.end_step()

        def public_entry(self, entry: Entry) -> Entry:
            """The table sees how many cards are thrown, and which of them lay face up.

            It knows that of a throw that is about to be made, and of the latest one.
            """
            if entry[0] not in ("draw", "discard") or isinstance(entry[2], int):
                return entry
            verb, player, cards = entry
            thrower, up_cards = self.latest_throw
            is_to_throw = self.turn == player and self.phase in ("exchange", "discard")
            if thrower != player or (is_to_throw and all(c in self.hands[player] for c in cards)):
                up_cards = self.up_cards(player)
            seen = [card for card in cards if card != UNKNOWN and card in up_cards]
            unseen = [UNKNOWN] * (len(cards) - len(seen))
            return (verb, player, seen + unseen if seen else len(cards))

        def describe(self, entry: Entry) -> Event:
            if entry[0] not in ("draw", "discard"):
                event: Event = super().describe(entry)
                if entry[0] == "next" and self.phase == "exchange":
                    event["term"] = "all_exchange"
                return event
            verb, player, cards = entry
            if isinstance(cards, int):
                kind = "exchange" if verb == "draw" else "discard_unseen"
                return {"kind": kind, "player": player, "number": cards}
            kind = "exchange_cards" if verb == "draw" else "discard"
            return {"kind": kind, "player": player, "cards": cards}

        def lay_down(self) -> None:
            if self.deck.real:  # A `finish` may have skipped some discards.
                for player in self.live:
                    held = self.recipe.held
                    del self.hands[player][held:], self.face_up[player][held:]
            super().lay_down()

    return Throwing
