"""A recipe's cards: dealing its steps, throwing cards away, and what is wild or face up."""

from typing import Any

from oya_engine.cards import QUEEN, UNKNOWN, rank_of
from oya_engine.data import Entry, Event, NewEntry, Offer, Value, Verb, View
from oya_engine.deck import BOARD, SECOND_BOARD
from oya_engine.games import BET, EXCHANGE
from oya_engine.games.poker import Poker
from oya_engine.pots import Pot
from oya_engine.refusal import require
from oya_engine.round import number
from oya_engine.shapes import Ask, Deal

from .recipe import MOST_EXCHANGED, counts_of, thrown_in


def dealt_by_recipe(betting_rules: Any) -> Any:
    """The rules of hold'em or of stud, with a recipe's cards in the place of their own.

    This is a function because MicroPython's `super` cannot follow two base classes.
    """

    class Dealing(betting_rules):  # type: ignore[misc]
        dealt_alike = False

        def start(self) -> None:
            self.recipe = self.spec.parsed
            self.face_up: list[list[bool]] = [[] for _ in self.hands]  # for each card of a hand
            self.dealt_up: list[list[int]] = [[] for _ in self.hands]  # even if thrown away since
            self.up_in_order: list[int] = []  # everyone's, as they were dealt
            self.have_thrown: list[int] = []  # in the latest exchange or discard
            self.drawn: dict[int, int] = {}  # how many cards each took in the latest exchange
            self.discards: list[int] = []
            # Who made the latest throw, and their up cards before it.
            self.latest_throw: tuple[int | None, list[int]] = (None, [])
            if self.recipe.wins == "high-spade":
                self.halves = ("high", "spade", "no-spade")
            super().start()

        def run_script(self) -> None:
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
                elif step == BET:
                    if self.open_street():
                        return
                else:
                    self.have_thrown = []
                    if step == EXCHANGE:
                        self.drawn = {}
                    if self._next_to_throw():
                        return
            self.show_down()

        def pauses_the_deal(self) -> bool:
            """Whether the table has been asked something that the next step has to wait for."""
            return False

        def boards_dealt(self) -> int:
            return 1

        def next_card(self, to: int) -> int:
            if not self.deck.stock:
                self.deck.refill(self.discards)
                self.discards = []
            card: int = self.deck.deal(to)
            return card

        def _give(self, player: int, face_up: bool = False) -> int:
            card = self.next_card(player)
            self.hands[player].append(card)
            self.face_up[player].append(face_up)
            return card

        def deal_street(self, deal: Deal) -> None:
            self.just_dealt.append(deal)
            for player in self.live * deal.down:
                self._give(player)
            to_come = deal.up and deal.up * len(self.live) + self._cards_in_later_steps()
            for player in self.live * deal.up:
                card = self._give(player, True)
                self.dealt_up[player].append(card)
                self.up_in_order.append(card)
                to_come -= 1
                if rank_of(card) in self.recipe.extra and len(self.deck.stock) > to_come:
                    self._give(player)
            if deal.up and self.recipe.follows_queen:
                self.high = self.spec.rankings(self._wild_ranks())[0]
            for _ in range(deal.board):
                self.board.append(self.next_card(BOARD))
            for _ in range(deal.board if self.boards_dealt() == 2 else 0):
                self.second_board.append(self.next_card(SECOND_BOARD))

        def _cards_in_later_steps(self) -> int:
            down, up, common, _ = counts_of(self.spec.script[self.step + 1 :])
            return (down + up) * len(self.live) + common * self.boards_dealt()

        def _wild_ranks(self) -> list[int]:
            """What follows the queen is the up card after the latest up queen."""
            ranks = [rank_of(card) for card in self.up_in_order]
            if QUEEN not in ranks or UNKNOWN in self.up_in_order:
                return list(self.spec.wild_ranks())
            latest = max([at for at, rank in enumerate(ranks) if rank == QUEEN])
            return list(self.spec.wild_ranks(ranks[latest + 1 : latest + 2]))

        def up_cards(self, player: int) -> list[int]:
            return [card for card, up in zip(self.hands[player], self.face_up[player]) if up]

        def turned_up(self) -> list[list[int]]:
            return [list(self.dealt_up[player]) for player in self.order] + [list(self.board)]

        def seen(self, owner: int, viewer: int | None = None) -> list[int]:
            hand = self.hands[owner]
            if viewer == owner or owner in self.shown:
                return list(hand)
            return [card if up else UNKNOWN for card, up in zip(hand, self.face_up[owner])]

        def view(self, viewer: int | None = None) -> View:
            view: View = super().view(viewer)
            view["drawn"] = [self.drawn.get(player) for player in range(len(self.hands))]
            view["face_up"] = [list(faces) for faces in self.face_up]
            view["step"], view["wild"] = self.step, self._wild_ranks()
            return view

        def to_deal(self) -> list[tuple[str, int]]:
            if self.phase == "showdown" and len(self.just_dealt) > 1:
                return [("rest" if self.boards_dealt() == 1 else "rest_twice", 0)]
            parts: list[tuple[str, int]] = []
            for step in self.just_dealt:
                if isinstance(step, str):
                    parts.append((step.split()[0], thrown_in(step)))
                elif step.board:
                    parts.append(("turn" if self.boards_dealt() == 1 else "turn_two", step.board))
                elif step.up == 1 and parts and parts[-1][0] == "face_down":
                    parts[-1] = ("stud", parts[-1][1])
                elif step.up:
                    parts.append(("face_up", step.up))
                else:
                    parts.append(("face_down" if self.spec.has_up_cards else "each", step.down))
            return parts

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
            if offer and verb == "shows":
                hand = self.hands[player]
                offer = self.keying(hand, len(hand), self._most_shown(hand))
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
                self._give(player)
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
                if event.get("lows") and self.recipe.wins == "high-spade":
                    event["term"] = "win_spade"
                elif entry[0] == "next" and self.phase == "exchange":
                    event["term"] = "all_exchange"
                return event
            verb, player, cards = entry
            if isinstance(cards, int):
                kind = "exchange" if verb == "draw" else "discard_unseen"
                return {"kind": kind, "player": player, "number": cards}
            kind = "exchange_cards" if verb == "draw" else "discard"
            return {"kind": kind, "player": player, "cards": cards}

        def show_down(self) -> None:
            if self.deck.real:  # A `finish` may have skipped some discards.
                for player in self.live:
                    held = self.recipe.held
                    del self.hands[player][held:], self.face_up[player][held:]
            # A hand that lies wholly face up cannot be mucked unseen.
            self.turned_over += [player for player in self.live if all(self.face_up[player])]
            super().show_down()

        def _most_shown(self, hand: list[int]) -> int:
            """Oya cannot see a real card earn an extra one, so a real hand may be longer."""
            if not self.deck.real or UNKNOWN not in hand:
                return len(hand)
            return int(min(self.spec.hand.most, len(hand) + len(self.deck.stock)))

        def show(self, player: int, cards: list[int]) -> None:
            hand = self.hands[player]
            if len(hand) < len(cards) <= self._most_shown(hand):
                extra = len(cards) - len(hand)
                self.identified(hand + [UNKNOWN] * extra, cards)  # A refusal must change nothing.
                for _ in range(extra):
                    self._give(player)
            super().show(player, cards)

        def hand_for(self, player: int, low: bool) -> list[int]:
            hand: list[int] = self.hands[player]
            if not (low and self.low.takes_down_cards):
                return hand
            return [card for card, up in zip(hand, self.face_up[player]) if not up]

        def can_rank(self, player: int, pot: Pot | None) -> bool:
            """Cards that are keyed in do not say which were face down, or what followed a queen."""
            if self.recipe.follows_queen and UNKNOWN in self.up_in_order:
                return False
            if self.recipe.wins == "high-spade" and self.deck.real:
                return False
            return bool(super().can_rank(player, pot))

        def values(self, player: int, pot: Pot | None = None) -> list[Value | None]:
            if player not in self.shown or not self.can_rank(player, pot):
                return []
            board = self.board_of(pot)
            values = [self.high.value(self.hands[player], board)]
            if self.low:
                values.append(self.low.value(self.hand_for(player, True), board))
            return values

        def odd_chip_order(self, winners: list[int]) -> list[int]:
            return Poker.odd_chip_order(self, winners)

    return Dealing
