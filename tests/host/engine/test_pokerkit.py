"""Random hands with uneven stacks, played through Oya and PokerKit side by side."""

import random
from collections import Counter

import pokerkit
import pytest
from pokerkit import Automation

from oya_engine.night import REVISION
from scripted import RANKS, Table

BY_HAND = (Automation.HOLE_DEALING, Automation.BOARD_DEALING, Automation.CARD_BURNING)
AUTOMATIONS = tuple(step for step in Automation if step not in BY_HAND)
VARIANTS = [
    ("stud", None, pokerkit.FixedLimitSevenCardStud),
    ("razz", None, pokerkit.FixedLimitRazz),
    ("stud8", None, pokerkit.FixedLimitSevenCardStudHighLowSplitEightOrBetter),
    ("holdem", "no", pokerkit.NoLimitTexasHoldem),
    ("holdem", "fixed", pokerkit.FixedLimitTexasHoldem),
    ("omaha", "pot", pokerkit.PotLimitOmahaHoldem),
    ("omaha8", "pot", pokerkit.FixedLimitOmahaHoldemHighLowSplitEightOrBetter),  # pot limit there
]


class Hand:
    """`differences` names each known difference between the engines that this hand has met."""

    def __init__(self, seed):
        self.chance = chance = random.Random(seed)
        game, limit, variant = VARIANTS[seed % len(VARIANTS)]
        players, ante = chance.randint(2, 10 if limit else 7), chance.choice((0, 1, 3))
        stacks = [chance.randint(1, chance.choice((40, 150, 600, 600))) for _ in range(players)]
        if limit:
            small = chance.choice((2, 5))
            self.table = Table(game, stacks, limit=limit, ante=ante, small_blind=small)
            bets = (10, 20) if limit == "fixed" else (10, 10) if game == "omaha8" else (10,)
            stakes = ((small, 10), *bets)
        else:
            stakes = (chance.choice((2, 3, 5)), 10, 20)
            self.table = Table(game, stacks, ante=ante, bring_in=stakes[0])
            if game == "stud":
                self.table.play("set open_pair no")
        deck = chance.sample(range(52), 52)
        size = {"holdem": 2, "omaha": 4, "omaha8": 4}.get(game, 7)
        self.cards = [deck[at * size :][:size] for at in range(players)]
        self.cards.append(deck[-5:] if limit else [])
        self.table.night.apply(("round", REVISION, self.cards))
        self.ours = self.table.round
        self.theirs = variant.create_state(AUTOMATIONS, True, ante, *stakes, stacks, players)
        self.differences = set()
        self.unraisable = None  # a street on which only calls and folds are compared
        self.short_blind = limit and stacks[self.ours.blinds[1]] - ante < 10
        self.short_small_blind = limit == "pot" and stacks[self.ours.blinds[0]] - ante < small

    def play(self):
        if self.short_blind:
            return {"short big blind"}
        while self.catch_up():
            if not self.act():
                return self.differences
        assert not self.theirs.status
        self.compare_payouts()
        return self.differences

    def catch_up(self):
        """Bring PokerKit to the next decision; False if Oya has none."""
        theirs, dealt = self.theirs, self.dealt
        while theirs.status:
            if theirs.can_burn_card("??"):
                theirs.burn_card("??")
            elif (player := theirs.hole_dealee_index) is not None:
                theirs.deal_hole(dealt(player, 1))
            elif theirs.board_dealing_count:
                theirs.deal_board(dealt(-1, theirs.board_dealing_count))
            elif sum(map(bool, self.live_stacks())) == 1 and theirs.checking_or_calling_amount == 0:
                self.differences.add("a turn with nobody to bet against")
                theirs.check_or_call()
            else:
                break
        assert self.ours.turn == theirs.actor_index
        return not self.ours.over

    def live_stacks(self):
        return [
            chips
            for chips, live in zip(self.theirs.stacks, self.theirs.statuses, strict=True)
            if live
        ]

    def dealt(self, to, count):
        cards, self.cards[to] = self.cards[to][:count], self.cards[to][count:]
        return "".join(RANKS[card >> 2] + "cdhs"[card & 3] for card in cards)

    def act(self):
        """Compare the moves and make one. False if the engines must part."""
        ours, theirs, player, moves = self.ours, self.theirs, self.ours.turn, self.table.moves()
        assert ours.stacks == theirs.stacks
        assert moves.get("bring-in") == theirs.effective_bring_in_amount
        assert (0 if "check" in moves else moves.get("call")) == theirs.checking_or_calling_amount
        if "bring-in" in moves and player != ours.low_card:
            self.differences.add("folding instead of bringing in")
            del moves["fold"]
        assert ("fold" in moves) == theirs.can_fold()
        if moves.get("bring-in", 99) < ours.settings.get("bring_in", 0):
            self.differences.add("short bring-in")
            return False
        self.compare_raises(moves)
        weights = {"fold": 1, "bet": 3}
        verb = self.chance.choices(list(moves), [weights.get(verb, 6) for verb in moves])[0]
        if verb != "bet":
            {"fold": theirs.fold, "bring-in": theirs.post_bring_in}.get(
                verb, theirs.check_or_call
            )()
            self.table.night.apply((verb, player))
            return True
        least, most = moves["bet"]
        total = self.chance.choice((least, least, most, self.chance.randint(least, most)))
        betting = ours.betting
        if total < betting.sizes(player)[0] and (betting.fixed or betting.opener is None):
            self.differences.add("short all-in, in fixed limit or as a street's first bet")
            self.unraisable = ours.street
        theirs.complete_bet_or_raise_to(total)
        self.table.night.apply((verb, player, total))
        return True

    def compare_raises(self, moves):
        least = self.theirs.min_completion_betting_or_raising_to_amount
        bounds = least and (least, self.theirs.max_completion_betting_or_raising_to_amount)
        betting = self.ours.betting
        if self.unraisable == self.ours.street:
            moves.pop("bet", None)
        elif bounds and betting.fixed and not betting.bets_left and self.ours.blinds:
            assert self.ours.street == 0
            self.differences.add("the big blind counts towards the cap")
        elif bounds and self.short_small_blind and self.ours.street == 0:
            assert moves["bet"][0] == bounds[0] and 0 <= moves["bet"][1] - bounds[1] <= 5
            moves["bet"] = bounds
            self.differences.add("a short small blind counts in full for the pot limit")
        else:
            assert moves.get("bet") == bounds

    def compare_payouts(self):
        ours, odd_chips = self.ours, 0
        side_pots = len(ours.pots) > 1  # PokerKit joins those with the same winners, then splits
        for pot in ours.pots:
            if ours.pots[0].low and not pot.low and len(pot.players) > 1:
                self.differences.add("a low outside a side pot")
                return
            low_half = pot.amount // 2 if pot.low else 0
            for winners, chips in ((pot.high, pot.amount - low_half), (pot.low, low_half)):
                odd = chips % len(winners) if winners else 0
                odd_chips += odd if odd > 1 or side_pots or not ours.blinds else 0
            odd_chips += pot.amount % 2 if pot.low and side_pots else 0
        gaps = [abs(a - b) for a, b in zip(self.table.totals, self.theirs.stacks, strict=True)]
        assert max(gaps) <= odd_chips
        if any(gaps):
            self.differences.add("odd chips")


@pytest.mark.parametrize("hands", [280, pytest.param(20_000, marks=pytest.mark.long)])
def test_turns_amounts_and_payouts_agree(hands):
    met = Counter()
    for seed in range(hands):
        try:
            met.update(Hand(seed).play() or ["none"])
        except AssertionError as error:
            error.add_note(f"seed {seed}")
            raise
    print(met.most_common())
    assert met["none"] > hands / 2
