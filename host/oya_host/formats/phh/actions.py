"""The `actions` of a PHH file, played through the engine."""

from collections import Counter
from math import inf

from oya_engine.cards import UNKNOWN
from oya_engine.data import Entry
from oya_engine.deck import BOARD
from oya_engine.games.poker import Poker
from oya_engine.night import REVISION, Night
from oya_engine.refusal import Refused
from oya_host.errors import OyaError
from oya_host.formats.phh.stated import night_at
from oya_host.formats.phh.steps import Step
from oya_host.formats.phh.table import ENDLESS, Table
from oya_host.formats.refusals import explain


class Playback:
    """Feeds a hand's steps to a night, and keeps the entries that they make."""

    def __init__(self, table: Table) -> None:
        try:
            self.night = night_at(table)
        except Refused as refused:  # Two players have the same name.
            raise OyaError(explain(refused, Night(), ("join",))) from refused
        self.unit = table.unit
        self.entries: list[Entry] = []
        self.dealt = Counter[int]()  # by owner: the cards dealt so far in the file, less discards
        self.cards_checked = 0  # how many the engine had dealt when the file last caught up
        self.shown: dict[int, set[int]] = {}
        self.mucked: list[int] = []
        self.will_muck: set[int] = set()

    @property
    def round(self) -> Poker:
        assert isinstance(self.night.round, Poker)
        return self.night.round

    def apply(self, *entry: object) -> None:
        try:
            self.night.apply(entry)
        except Refused as refused:
            if refused.args[0] == "amount":
                reason, player, least, most, *rest = refused.args
                most = inf if most > ENDLESS // 2 else self.unit.amount(most)
                refused.args = reason, player, self.unit.amount(least), most, *rest
            raise OyaError(explain(refused, self.night, entry)) from refused
        self.entries.append(entry)

    def start(self, steps: list[Step]) -> None:
        """A mucked hand loses whatever it holds, so the engine is not told its down cards."""
        lists: list[list[int]] = [[] for _ in range(len(self.night.names) + 1)]
        stud = self.night.spec.has_up_cards
        owed = Counter[int]()  # by player: the discards that the file has yet to replace
        for step in steps:
            if step.verb == "deal":
                lists[step.player] += step.cards
                owed[step.player] = max(0, owed[step.player] - len(step.cards))
            elif step.verb == "sd":
                owed[step.player] += len(step.cards)
        # The engine replaces discards at once, but a file may stop before its dealer does.
        for player, count in owed.items():
            lists[player] += [UNKNOWN] * count
        self.will_muck = {step.player for step in steps if step.mucks}
        for player in self.will_muck:
            up = range(2, 6) if stud else ()
            lists[player] = [c if at in up else UNKNOWN for at, c in enumerate(lists[player])]
        self.apply("round", REVISION, lists)

    def take(self, step: Step) -> None:
        if step.verb == "deal":
            self._deal(step)
        elif step.verb == "sd":
            self._draw(step)
        elif step.mucks:
            self.mucked.append(step.player)
        elif step.verb == "sm":
            self.shown.setdefault(step.player, set()).update(set(step.cards) - {UNKNOWN})
        else:
            self._bet(step)

    def _held(self, owner: int) -> list[int]:
        return self.round.board if owner == BOARD else self.round.hands[owner]

    def _deal(self, step: Step) -> None:
        self.dealt[step.player] += len(step.cards)
        if self.dealt[step.player] > len(self._held(step.player)):
            raise OyaError("these cards are not due yet")

    def _draw(self, step: Step) -> None:
        if self.dealt[step.player] < len(self._held(step.player)):
            raise OyaError("a card that is due has not been dealt")
        if not step.cards:
            self.apply("stand", step.player)
        elif step.player in self.will_muck or set(step.cards) == {UNKNOWN}:
            self.apply("draw", step.player, len(step.cards))
        else:
            self.apply("draw", step.player, list(step.cards))
        self.dealt[step.player] -= len(step.cards)

    def _check_all_dealt(self) -> None:
        round_ = self.round
        if self.cards_checked == round_.deck.dealt:
            return
        if any(self.dealt[o] < len(self._held(o)) for o in [*round_.live, BOARD]):
            raise OyaError("a card that is due has not been dealt")
        self.cards_checked = round_.deck.dealt

    def _bet(self, step: Step) -> None:
        round_, player = self.round, step.player
        if step.verb == "cc" and self._nobody_to_bet_against(player):
            return  # Some rooms give the last player with chips a turn, which moves nothing.
        if round_.over or round_.phase == "showdown":
            raise OyaError("the betting is over by Oya's rules")
        self._check_all_dealt()
        if round_.phase == "first":
            self.apply("first", player)
        moves = round_.verbs(player)
        if step.verb == "cbr":
            total = self.unit.chips(step.amount, "the bet")
            self.apply("bet", player, self._full_raise(player, total))
        elif step.verb == "f":
            self.apply("drop" if "check" in moves else "fold", player)
        elif step.verb == "pb":
            self.apply("bring-in", player)
        else:
            self.apply("check" if "check" in moves else "call", player)

    def _nobody_to_bet_against(self, player: int) -> bool:
        round_ = self.round
        if round_.phase in ("bet", "first") or len(round_.live) < 2:
            return False
        behind = list(round_.stacks)
        if round_.over:  # What was won was not there to bet.
            for pot in round_.pots:
                for winner, chips in pot.shares(low=False) + pot.shares(low=True):
                    behind[winner] -= chips
        return [other for other in round_.live if behind[other]] == [player]

    def _full_raise(self, player: int, total: int) -> int:
        """A raise may be written as only what the others can match. The excess comes back."""
        round_ = self.round
        if round_.phase != "bet" or "bet" not in round_.verbs(player):
            return total
        reach = max(round_.betting.bets[p] + round_.stacks[p] for p in round_.live if p != player)
        least, most = round_.betting.limits(player)
        if total < reach or total >= most:
            return total
        if total <= least:
            return least
        return most if round_.betting.fixed else total

    def show_down(self) -> None:
        for player, cards in self.shown.items():
            hand = self.round.hands[player]
            named = cards | (set(hand) - {UNKNOWN})
            if len(named) > len(hand):
                raise OyaError(f"p{player + 1} shows cards other than those dealt")
            may_show = "shows" in self.round.verbs(player) and player not in self.mucked
            if may_show and UNKNOWN in hand and len(named) == len(hand):
                self.apply("shows", player, sorted(named))
        # A hand kept face down loses to any that is shown.
        hidden = [player for player in self.shown if UNKNOWN in self.round.hands[player]]
        for player in self.mucked + (hidden if len(hidden) < len(self.shown) else []):
            if "muck" in self.round.verbs(player):
                self.apply("muck", player)
