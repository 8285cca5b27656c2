"""Rummy and Seven Bridge: count the outs, remember the discards, and choose when to show."""

from collections.abc import Generator
from typing import Any

from oya_engine.cards import JOKER
from oya_engine.data import Offer
from oya_engine.games.melding.melds import MeldRules, neighbours
from oya_engine.night import EASY, STRONG

from .hands import Plan, fitting, outs, points, room_on
from .seat import Decision, Seat, Thought

# What keeping a card is worth: for each card that would complete a meld with it, each unseen
# neighbour, and each of its points; if others could lay it off, or have picked up a neighbour.
_OUT, _NEAR, _POINT, _FEEDS, _WANTED = 30, 3, -2, 20, 12
_NEARLY_OUT = 3  # cards in another hand, at which nothing is held back any longer
_MOST_AT_RISK = 140  # points in a hand that holds back
_PATIENCE = 9  # After this many turns, a bot stops waiting for a better hand.
_LATE = 24  # A round counts as late once this many cards are down.


def _options(offer: Offer | None) -> list[list[Any]]:
    return offer["options"] if offer else []


class _Player:
    def __init__(self, seat: Seat) -> None:
        self.seat, self.view = seat, seat.view
        game: Any = seat.spec.rules()
        self.rules: MeldRules = game.meld_rules(seat.view["settings"])
        self.laid = False
        self.turns = 0
        self.pile: list[int] = []
        self.picked_up: list[int] = []  # the discards that others took and still hold

    def remember(self) -> Generator[None]:
        view, pile = self.view, self.pile
        for count, move in enumerate(self.seat.moves):
            verb, own = move[0], move[1] == self.seat.player
            if verb == "discard":
                card = move[2]
                pile.append(card)
                if own:
                    self.turns += 1
                if card in self.picked_up:
                    self.picked_up.remove(card)
            elif verb in ("take", "claim") and pile:
                card = pile.pop()
                if not own:
                    self.picked_up.append(card)
            self.laid = self.laid or (own and verb in ("meld", "claim"))
            if count % 64 == 63:
                yield
        melded = sum(view["melds"], [])
        pack = len(self.seat.spec.pack(view["settings"]))
        size = pack - view["stock"] - len(melded) - sum(map(len, view["hands"]))
        del pile[: max(0, len(pile) - size)]  # These have been shuffled into a new stock.
        self.picked_up = [card for card in self.picked_up if card not in melded]

    def plan(self, hand: list[int]) -> Plan:
        return Plan(hand, self.view["melds"], self.laid, self.rules)

    def holds_back(self, plan: Plan) -> bool:
        """Going out all at once doubles the score, and gives nobody a lay-off meanwhile."""
        if self.seat.level < STRONG or self.laid or len(plan.left) < 2:
            return False
        hands = [self.view["hands"][p] for p in self.view["order"] if p != self.seat.player]
        at_risk = sum([points(card, self.rules) for card in self.seat.hand])
        hopeful = at_risk <= _MOST_AT_RISK and self.turns < _PATIENCE
        return hopeful and min(map(len, hands)) > _NEARLY_OUT

    def before_drawing(self) -> Thought:
        choices, hand, top = self.seat.choices, self.seat.hand, self.view["board"]
        if "take" in choices or ("claim" in choices and self.seat.level > EASY):
            now = self.plan(hand)
            yield
            then = self.plan(hand + top)
            if len(then.left) <= len(now.left) and top[0] not in then.left:
                if "take" in choices and (self.seat.level > EASY or top[0] in sum(then.melds, [])):
                    return ("take",), {"kind": "take", "cards": top}
                for (cards,) in _options(choices.get("claim")):
                    meld = self.rules.claimed(cards, top[0]) or []
                    planned = sorted(meld) in map(sorted, then.melds)
                    if planned and not self.holds_back(then) and self.may_lay(then, meld):
                        return ("claim", cards), {"kind": "claim", "cards": top}
                    yield
        why = "let_go" if "claim" in choices and self.seat.level > EASY else "stock"
        return (("draw",) if "draw" in choices else None), {"kind": why, "cards": top}

    def after_drawing(self) -> Thought:
        choices, plan = self.seat.choices, self.plan(self.seat.hand)
        yield
        if self.holds_back(plan):
            return self.discard(plan.left, bool(plan.melds))
        why = "go_out" if len(plan.left) < 2 else "meld"
        spare = list(plan.left)
        for (cards,) in _options(choices.get("meld")):
            if sorted(cards) in map(sorted, plan.melds):
                if self.may_lay(plan, cards):
                    return ("meld", cards), {"kind": why, "cards": cards}
                yield
        for card, number in _options(choices.get("layoff")):
            if card not in plan.left and card not in sum(plan.melds, []):
                if self.may_lay(plan, [card], number):
                    return ("layoff", card, number), {"kind": "layoff", "cards": [card]}
                # The lay-off would close a way out, so the card may be discarded instead.
                spare = [card] if self.turns > _PATIENCE else spare + [card]
                yield
        return self.discard(spare, False)

    def may_lay(self, plan: Plan, cards: list[int], number: int = 0) -> bool:
        """Late in a round, lay-offs are the only way out, so the last ones are left open."""
        view, own = self.view, len(self.seat.hand)
        if "discard" in self.seat.choices:  # One of them has still to be discarded.
            own -= 1
        sizes = [len(view["hands"][p]) for p in view["order"] if p != self.seat.player]
        keeps, melds = own - len(cards), list(view["melds"])
        can_meld = max(sizes + [keeps]) >= (3 if self.rules.keeps_discard else 2)
        if len(plan.left) < 2 or (can_meld and len(sum(melds, cards)) <= _LATE):
            return True
        before = room_on(melds, self.rules) - min(sizes + [own])
        if number:
            cards = self.rules.extended(melds.pop(number - 1), cards[0]) or cards
        melds.append(cards)
        return room_on(melds, self.rules) - min(sizes + [keeps]) >= min(0, before)

    def discard(self, left: list[int], holding: bool) -> Decision:
        seat, rules = self.seat, self.rules
        allowed = [card for (card,) in seat.choices["discard"]["options"]]
        left = [card for card in left if card != JOKER]
        allowed = [card for card in allowed if card != JOKER] or allowed
        spare = [card for card in left if card in allowed] or allowed
        if spare == [JOKER]:
            return ("discard", JOKER), {"kind": "no_use", "cards": spare}
        gone, feeds, wanted = sum(self.view["melds"], []), [], []
        if seat.level == STRONG:
            gone += self.pile + self.picked_up
            feeds = fitting(self.view["melds"], rules)
            wanted = sum([neighbours([card]) for card in self.picked_up], [])
        unseen = seat.unseen(gone)
        chances = outs(left, unseen, rules)
        all_outs, scored, noise = len({out for out, _, _ in chances}), [], seat.noise()
        for at, card in enumerate(spare):
            outs_left = [out for out, first, second in chances if card not in (first, second)]
            # The outs that go with the card are counted in halves. A card that loses none is still
            # worth a half if it would lengthen a meld.
            lost = 2 * (all_outs - len(set(outs_left)))
            if not lost and len(outs_left) < len(chances):
                lost = 1
            worth = _OUT * lost // 2 + _POINT * points(card, rules)
            if seat.level == EASY:
                worth = (_OUT if lost else 0) + noise[at] // 10
            elif seat.level == STRONG:
                worth += _NEAR * len([near for near in neighbours([card]) if near in unseen])
                if card in feeds:
                    worth += _FEEDS
                if card in wanted:
                    worth += _WANTED
            scored.append((worth + noise[at] % 2, card, lost))
        _, card, lost = min(scored)
        if self.turns > _PATIENCE and seat.chance(20):  # The card it waits for may never come.
            _, card, lost = scored[noise[-1] % len(scored)]
        why = "least_use" if lost else "no_use"
        if holding:
            why = "hold_back"
        return ("discard", card), {"kind": why, "cards": [card]}


def decide(seat: Seat) -> Thought:
    if not seat.choices:
        return None, {}
    player = _Player(seat)
    yield from player.remember()
    if "discard" in seat.choices:
        return (yield from player.after_drawing())
    return (yield from player.before_drawing())
