"""Rummy and Seven Bridge: count the outs, remember the discards, and choose when to show."""

from collections.abc import Generator
from typing import Any, TypeAlias

from oya_engine.cards import JOKER
from oya_engine.data import Choice, Offer
from oya_engine.games.melding.melds import MeldRules, is_set, neighbours
from oya_engine.night import EASY, STRONG

from .hands import Plan, fitting, links, outs, points, room_on
from .seat import Decision, Reason, Seat, Thought

# What keeping a card is worth: for each card that would complete a meld with it, each unseen
# neighbour, and each of its points; if others could lay it off, or have picked up a neighbour.
_OUT, _NEAR, _POINT, _FEEDS, _WANTED = 30, 3, -2, 20, 12
_NEARLY_OUT = 3  # cards in another hand, at which nothing is held back any longer
_MOST_AT_RISK = 140  # points in a hand that holds back
_PATIENCE = 9  # After this many turns, a bot stops waiting for a better hand.
_LATE = 24  # A round counts as late once this many cards are down.
_CLOSE = 2  # Two discards whose worths differ by no more than this are about as good.

# What a card is worth keeping, the card, the halves of outs that go with it, and whether another
# player could use it.
Keeping: TypeAlias = tuple[int, int, int, bool]


def _options(offer: Offer | None) -> list[list[Any]]:
    return offer["options"] if offer else []


def _reason(kind: str, cards: list[int]) -> Reason:
    """These games' lines are in the catalogue's meld_hint.txt."""
    return {"kind": kind, "area": "meld_hint.", "cards": cards}


class Player:
    def __init__(self, seat: Seat) -> None:
        self.seat, self.view = seat, seat.view
        game: Any = seat.spec.rules()
        self.rules: MeldRules = game.meld_rules(seat.view["settings"])
        others = [player for player in self.view["order"] if player != seat.player]
        self.sizes = [len(self.view["hands"][player]) for player in others]
        self.laid = False
        self.laid_before = False  # when this turn began
        self.is_refilled = False  # whether the stock has run out once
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
                    self.laid_before = self.laid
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
        self.is_refilled = len(pile) > size
        del pile[: max(0, len(pile) - size)]  # These have been shuffled into a new stock.
        self.picked_up = [card for card in self.picked_up if card not in melded]

    def plan(self, hand: list[int], needed: int | None = None) -> Plan:
        choices, one_end = self.seat.choices, not self.view["settings"].get("both_ends", True)
        offered = _options(choices.get("layoff")) if self.laid and "discard" in choices else None
        return Plan(hand, self.view["melds"], self.laid, self.rules, one_end, offered, needed)

    def plan_after(self, cards: list[int], melds: list[list[int]]) -> Plan:
        """For the rest of the hand, once these cards have gone down and the table has `melds`."""
        rest = [card for card in self.seat.hand if card not in cards]
        return Plan(rest, melds, True, self.rules, not self.view["settings"].get("both_ends", True))

    def at_once(self) -> str:
        """How a reason ends if it speaks of going out in one turn, which Seven Bridge calls gin."""
        if self.laid_before:
            return ""
        return "_to_make_gin" if self.rules.short_sevens else "_all_at_once"

    def why_lay(self, plan: Plan) -> str:
        """The reason to lay cards down now. It is empty while they are better hidden.

        Going out all at once doubles the score, and gives nobody a lay-off meanwhile.
        """
        if plan.goes_out:
            return "go_out" + self.at_once()
        if self.seat.level < STRONG or self.laid or not plan.left:
            return "meld"
        if min(self.sizes) <= _NEARLY_OUT:
            return "meld_in_danger"
        if sum([points(card, self.rules) for card in self.seat.hand]) > _MOST_AT_RISK:
            return "meld_costly_hand"
        return "meld_after_waiting" if self.turns >= _PATIENCE else ""

    def before_drawing(self) -> Thought:
        choices, top = self.seat.choices, self.view["board"]
        choice: Choice | None = None
        why = "_has_no_call"
        if "take" in choices or "claim" in choices:
            now = self.plan(self.seat.hand)
            yield
            choice, why = yield from (self.take(now) if "take" in choices else self.claim(now))
        if choice is None and "draw" in choices:
            choice, why = ("draw",), "draw" + why
        elif choice is None:
            why = "pass" + why
        return choice, _reason(why, top)

    def take(self, now: Plan) -> Generator[None, None, tuple[Choice | None, str]]:
        """The move and its reason; or no move, and how the reason for that ends."""
        (card,) = self.view["board"]
        then = self.plan(self.seat.hand + [card], card)
        yield
        if card in then.left:
            fits = card in fitting(self.view["melds"], self.rules)
            return None, "_before_melding" if fits else "_makes_no_meld"
        if then.goes_out:
            return ("take",), "take_to_go_out"
        if len(then.left) > len(now.left):
            return None, "_keeps_a_meld"
        if self.seat.level == EASY and card not in sum(then.melds, []):
            return None, "_makes_no_meld"
        return ("take",), "take" if len(then.left) < len(now.left) else "take_to_extend"

    def claim(self, now: Plan) -> Generator[None, None, tuple[Choice | None, str]]:
        """It answers as `take` does."""
        if self.seat.level == EASY:
            return None, "_never_calls"
        ways = []
        for at, (cards,) in enumerate(self.seat.choices["claim"]["options"]):
            meld = self.rules.claimed(cards, self.view["board"][0]) or []
            then = self.plan_after(cards, self.view["melds"] + [meld])
            ways.append((not then.goes_out, len(then.left), at, cards, meld, then))
            yield
        _, _, _, cards, meld, then = min(ways)
        call = "rummy"
        if self.rules.short_sevens:
            call = "pon" if is_set(meld) else "chi"
        if then.goes_out:
            return ("claim", cards), call + "_and_go_out"
        if len(then.left) > len(now.left):
            return None, "_keeps_a_meld"
        # To let a meld go is worth it only with another that is hidden already.
        if len(now.left) <= len(self.seat.hand) - 3 and not self.why_lay(then):
            return None, self.at_once()
        if not self.may_lay(then, meld):
            return None, "_keeps_a_way_out"
        return ("claim", cards), call

    def after_drawing(self) -> Thought:
        choices, hand = self.seat.choices, self.seat.hand
        if len(hand) == 1:
            return ("discard", hand[0]), _reason("the_last_card" + self.at_once(), hand)
        plan = self.plan(hand)
        yield
        why, spare, instead = self.why_lay(plan), list(plan.left), ""
        if not why:
            hides = plan.melds and "meld" in choices
            return self.discard(plan, spare, "hide" + self.at_once() if hides else "")
        for (cards,) in _options(choices.get("meld")):
            if sorted(cards) in map(sorted, plan.melds):
                if self.may_lay(plan, cards):
                    return ("meld", cards), _reason(why, cards)
                # A meld that may never go down would block the hand, so in time it is broken up.
                spare = cards if self.turns > _PATIENCE else spare
                instead = "throw_keeps_a_way_out"
                yield
        for card, number in plan.layoffs:
            if [card, number] in _options(choices.get("layoff")):
                if self.may_lay(plan, [card], number):
                    why = "layoff_to_go_out" if plan.goes_out else "layoff"
                    return ("layoff", card, number), _reason(why, [card])
                # The lay-off would close a way out, so the card may be discarded instead.
                spare = [card] if self.turns > _PATIENCE else spare + [card]
                instead = "throw_keeps_a_way_out"
                yield
        return self.discard(plan, spare, instead)

    def could_meld(self, size: int) -> bool:
        """Whether a hand of this size could lay down three cards after its next draw."""
        return size >= (3 if self.rules.keeps_discard else 2)

    def may_lay(self, plan: Plan, cards: list[int], number: int = 0) -> bool:
        """Late in a round, lay-offs are the only way out, so the last ones are left open."""
        view, own = self.view, len(self.seat.hand)
        if "discard" in self.seat.choices:  # One of them has still to be discarded.
            own -= 1
        sizes, keeps, melds = self.sizes, own - len(cards), list(view["melds"])
        can_meld = self.could_meld(max(sizes + [keeps]))
        if plan.goes_out or (can_meld and len(sum(melds, cards)) <= _LATE):
            return True
        before = room_on(melds, self.rules) - min(sizes + [own])
        if self.could_meld(own) and not can_meld:
            before = 0  # No new meld can follow this move, so it has to leave a whole way out.
        if number:
            cards = self.rules.extended(melds.pop(number - 1), cards[0]) or cards
        melds.append(cards)
        return room_on(melds, self.rules) - min(sizes + [keeps]) >= min(0, before)

    def worths(self, plan: Plan, spare: list[int]) -> list[Keeping]:
        """What each of these cards is worth keeping, the least first."""
        seat, rules, table = self.seat, self.rules, self.view["melds"]
        gone, feeds, wanted = sum(table, []), [], []
        if seat.level == STRONG:
            gone += self.pile + self.picked_up
            feeds = fitting(table, rules)
            wanted = sum([neighbours([card]) for card in self.picked_up], [])
        unseen = seat.unseen(gone)
        chances = outs(spare, unseen, rules)
        if seat.level == STRONG:
            if not self.could_meld(len(seat.hand) - 1):
                chances = []
            chances += links(spare, plan.melds + table, unseen, rules)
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
            if seat.level < STRONG:
                worth += noise[at] % 2
            else:
                worth += _NEAR * len([near for near in neighbours([card]) if near in unseen])
                # The nearer someone is to going out, the likelier it is to be caught with the card.
                worth += _POINT * points(card, rules) * max(0, _NEARLY_OUT + 1 - min(self.sizes))
                if card in feeds:
                    worth += _FEEDS
                if card in wanted:
                    worth += _WANTED
            scored.append((worth, card, lost, card in feeds or card in wanted))
        return sorted(scored)

    def discard(self, plan: Plan, left: list[int], why: str = "") -> Decision:
        """`why` is the reason, if there is one that matters more than which card goes."""
        seat = self.seat
        allowed = [card for (card,) in seat.choices["discard"]["options"] if card != JOKER]
        spare = [card for card in left if card in allowed]
        scored = self.worths(plan, spare or allowed)
        worth, card, lost, _ = scored[0]
        is_close = len(scored) > 1 and scored[1][0] - worth <= _CLOSE
        # The card that it waits for may be in another hand, so now and then it changes its mind.
        if seat.level < STRONG:
            if self.turns > _PATIENCE and seat.chance(20):
                _, card, _, _ = scored[seat.noise()[0] % len(scored)]
                why = "throw_after_waiting"
        elif self.turns > _PATIENCE and self.is_refilled and self.turns % 5 == 0:
            _, card, _, _ = scored[self.turns // 5 % len(scored)]
            why, is_close = "throw_after_waiting", True
        if not spare:
            why = "throw_from_a_meld"
        elif seat.level == EASY and not why:
            why = "throw_by_whim"
        reason = _reason(why or self.why_throw(scored), [card])
        if is_close:
            reason["close"] = "discard"
        return ("discard", card), reason

    def why_throw(self, scored: list[Keeping]) -> str:
        """What puts the first ahead of the obvious discard: the highest with the fewest outs."""
        _, card, lost, _ = scored[0]
        cost = points(card, self.rules)
        ranked = [(each[2], -points(each[1], self.rules), each[3]) for each in scored]
        fewest, saved, is_wanted = min(ranked)
        if (lost, -cost) == (fewest, saved):
            if lost:
                return "least_use"
            if not self.could_meld(len(self.seat.hand) - 1):
                # A costlier card is kept only for its chance of being laid off.
                return "throw_from_few" if saved == min([e[1] for e in ranked]) else "least_use"
            gone = sum(self.view["melds"], self.pile + self.picked_up)
            dead = outs([each[1] for each in scored], gone, self.rules)
            return "throw_outs_gone" if any(card in out[1:] for out in dead) else "no_use"
        if is_wanted:
            return "throw_safely"
        return "throw_costly" if cost > -saved else "throw_few_left"


def decide(seat: Seat) -> Thought:
    if not seat.choices:
        return None, _reason("pass_has_no_call", seat.view["board"])
    player = Player(seat)
    yield from player.remember()
    if "discard" in seat.choices:
        return (yield from player.after_drawing())
    return (yield from player.before_drawing())
