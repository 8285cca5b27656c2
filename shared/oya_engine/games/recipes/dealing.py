"""A recipe's cards: dealing its steps, and what is wild or face up."""

from typing import Any

from oya_engine.cards import QUEEN, UNKNOWN, rank_of
from oya_engine.data import Entry, Event, Offer, Value, Verb, View
from oya_engine.deck import BOARD, SECOND_BOARD
from oya_engine.games.poker import Poker
from oya_engine.pots import Pot
from oya_engine.shapes import Deal

from .recipe import counts_of, thrown_in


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
            self.discards: list[int] = []
            if self.recipe.wins == "high-spade":
                self.halves = ("high", "spade", "no-spade")
            super().start()

        def boards_dealt(self) -> int:
            return 1

        def next_card(self, to: int) -> int:
            if not self.deck.stock:
                self.deck.refill(self.discards)
                self.discards = []
            card: int = self.deck.deal(to)
            return card

        def give(self, player: int, face_up: bool = False) -> int:
            card = self.next_card(player)
            self.hands[player].append(card)
            self.face_up[player].append(face_up)
            return card

        def deal_street(self, deal: Deal) -> None:
            self.just_dealt.append(deal)
            for player in self.live * deal.down:
                self.give(player)
            to_come = deal.up and deal.up * len(self.live) + self._cards_in_later_steps()
            for player in self.live * deal.up:
                card = self.give(player, True)
                self.dealt_up[player].append(card)
                self.up_in_order.append(card)
                to_come -= 1
                if rank_of(card) in self.recipe.extra and len(self.deck.stock) > to_come:
                    self.give(player)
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
            ranks = (
                [rank_of(card) for card in self.up_in_order] if self.recipe.follows_queen else []
            )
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

        def offer(self, verb: Verb, player: Any) -> Offer | None:
            offer: Offer | None = super().offer(verb, player)
            if offer and verb == "shows":
                hand = self.hands[player]
                offer = self.keying(hand, len(hand), self._most_shown(hand))
            return offer

        def describe(self, entry: Entry) -> Event:
            event: Event = super().describe(entry)
            if event.get("lows") and self.recipe.wins == "high-spade":
                event["term"] = "win_spade"
            return event

        def lay_down(self) -> None:
            # A hand that lies wholly face up cannot be mucked unseen.
            self.turned_over += [player for player in self.live if all(self.face_up[player])]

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
                    self.give(player)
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
