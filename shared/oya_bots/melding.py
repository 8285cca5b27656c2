"""Rummy and Seven Bridge: count the outs, remember the discards, and choose when to show."""

from collections.abc import Generator
from typing import Any

from oya_engine.cards import JOKER
from oya_engine.games.melding.melds import MeldRules, neighbours
from oya_engine.night import EASY, STRONG

from .hands import Plan, fitting, outs, points, room_on
from .seat import Decision, Seat, Thought

# What keeping a card is worth: for each card that would complete a meld with it, each unseen
# neighbour, and each of its points; if others could lay it off, or have picked up a neighbour.
_OUT, _NEAR, _POINT, _FEEDS, _WANTED = 30, 3, -2, 20, 12
_NEARLY_OUT = 3  # cards in another hand, at which nothing is held back any longer
_MOST_AT_RISK = 140  # points in a hand that holds back
_PATIENCE = 9  # turns
_LATE = 24  # cards down


class _Player:
    def __init__(self, seat: Seat) -> None:
        self.seat, self.view = seat, seat.view
        game: Any = seat.spec.rules()
        self.rules: MeldRules = game.meld_rules(seat.view["settings"])
        self.laid = False
        self.turns = 0
        self.pile: list[int] = []
        self.picked_up: list[int] = []  # by the others, and still in their hands

    def remember(self) -> Generator[None]:
        view, pile = self.view, self.pile
        for count, move in enumerate(self.seat.moves):
            verb, own = move[0], move[1] == self.seat.player
            if verb == "discard":
                pile.append(move[2])
                self.turns += own
                if move[2] in self.picked_up:
                    self.picked_up.remove(move[2])
            elif verb in ("take", "claim") and pile:
                self.picked_up += [pile.pop()] * (not own)
            self.laid = self.laid or own and verb in ("meld", "claim")
            if count % 64 == 63:
                yield
        melded = sum(view["melds"], [])
        pack = len(self.seat.spec.pack(view["settings"]))
        size = pack - view["stock"] - len(melded) - sum(map(len, view["hands"]))
        del pile[: max(0, len(pile) - size)]  # shuffled into a new stock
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
        if "take" in choices or "claim" in choices and self.seat.level > EASY:
            now = self.plan(hand)
            yield
            then = self.plan(hand + top)
            if len(then.left) <= len(now.left) and top[0] not in then.left:
                if "take" in choices and (self.seat.level > EASY or top[0] in sum(then.melds, [])):
                    return ("take",), {"kind": "take", "cards": top}
                for (cards,) in choices.get("claim", {}).get("options", ()):
                    meld = self.rules.claimed(cards, top[0]) or []
                    planned = sorted(meld) in map(sorted, then.melds)
                    if planned and not self.holds_back(then) and self.may_lay(then, meld):
                        return ("claim", cards), {"kind": "claim", "cards": top}
                    yield
        why = "let_go" if "claim" in choices and self.seat.level > EASY else "stock"
        return ("draw",) if "draw" in choices else None, {"kind": why, "cards": top}

    def after_drawing(self) -> Thought:
        choices, plan = self.seat.choices, self.plan(self.seat.hand)
        yield
        if self.holds_back(plan):
            return self.discard(plan.left, bool(plan.melds))
        why, spare = "go_out" if len(plan.left) < 2 else "meld", list(plan.left)
        for (cards,) in choices.get("meld", {}).get("options", ()):
            if sorted(cards) in map(sorted, plan.melds):
                if self.may_lay(plan, cards):
                    return ("meld", cards), {"kind": why, "cards": cards}
                yield
        for card, number in choices.get("layoff", {}).get("options", ()):
            if card not in plan.left and card not in sum(plan.melds, []):
                if self.may_lay(plan, [card], number):
                    return ("layoff", card, number), {"kind": "layoff", "cards": [card]}
                # Thrown instead, it lets another go out.
                spare = [card] if self.turns > _PATIENCE else spare + [card]
                yield
        return self.discard(spare, False)

    def may_lay(self, plan: Plan, cards: list[int], number: int = 0) -> bool:
        """Late in a round, lay-offs are the only way out, so the last ones are left open."""
        view, own = self.view, len(self.seat.hand) - ("discard" in self.seat.choices)
        sizes = [len(view["hands"][p]) for p in view["order"] if p != self.seat.player]
        keeps, melds = own - len(cards), list(view["melds"])
        can_meld = max(sizes + [keeps]) >= 2 + self.rules.keeps_discard
        if len(plan.left) < 2 or can_meld and len(sum(melds, cards)) <= _LATE:
            return True
        before = room_on(melds, self.rules) - min(sizes + [own])
        melds.append(number and self.rules.extended(melds.pop(number - 1), cards[0]) or cards)
        return room_on(melds, self.rules) - min(sizes + [keeps]) >= min(0, before)

    def discard(self, left: list[int], holding: bool) -> Decision:
        seat, rules = self.seat, self.rules
        allowed = [card for (card,) in seat.choices["discard"]["options"]]
        left = [card for card in left if card != JOKER]
        allowed = [card for card in allowed if card != JOKER] or allowed
        spare = [card for card in left if card in allowed] or allowed
        if spare == [JOKER]:
            return ("discard", JOKER), {"kind": "no_use", "cards": spare}
        gone = sum(self.view["melds"], self.pile + self.picked_up if seat.level == STRONG else [])
        unseen = seat.unseen(gone)
        chances = outs(left, unseen, rules)
        feeds = fitting(self.view["melds"], rules) if seat.level == STRONG else []
        wanted = sum([neighbours([card]) for card in self.picked_up], []) * (seat.level == STRONG)
        all_outs, scored, noise = len({out[0] for out in chances}), [], seat.noise()
        for at, card in enumerate(spare):
            lost = all_outs - len({out[0] for out in chances if card not in out[1:]})
            lost = 2 * lost or int(any(card in out[1:] for out in chances))  # it lengthens a meld
            worth = _OUT * lost // 2 + _POINT * points(card, rules)
            if seat.level == EASY:
                worth = _OUT * bool(lost) + noise[at] // 10
            elif seat.level == STRONG:
                worth += _NEAR * len([near for near in neighbours([card]) if near in unseen])
                worth += _FEEDS * (card in feeds) + _WANTED * (card in wanted)
            scored.append((worth + noise[at] % 2, card, lost))
        _, card, lost = min(scored)
        if self.turns > _PATIENCE and seat.chance(20):  # the card that it waits for may never come
            _, card, lost = scored[noise[-1] % len(scored)]
        why = "hold_back" if holding else "least_use" if lost else "no_use"
        return ("discard", card), {"kind": why, "cards": [card]}


def decide(seat: Seat) -> Thought:
    if not seat.choices:
        return None, {}
    player = _Player(seat)
    yield from player.remember()
    return (
        yield from player.after_drawing() if "discard" in seat.choices else player.before_drawing()
    )
