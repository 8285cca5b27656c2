"""Rummy: the discard may be taken, and whoever goes out scores the other hands."""

from oya_engine.cards import pips
from oya_engine.data import Verb
from oya_engine.deck import BOARD
from oya_engine.refusal import require

from . import Melding
from .melds import is_set


class Rummy(Melding):
    winner_deals = True

    def hand_size(self) -> int:
        return (10, 7, 7, 6, 6)[len(self.order) - 2]

    def begin(self) -> None:
        self.interrupted: int | None = None  # who was about to move when "Rummy" was called
        self.taken: int | None = None
        self.extended: dict[int, bool] = {}  # by meld: whether this turn added to its low end
        self.first_up = [self.deck.deal(BOARD)]
        self.discards += self.first_up
        self.wait("draw", self.order[0])

    def begin_play(self, player: int) -> None:
        self.interrupted = None if player == self.turn else self.turn
        self.taken, self.extended = None, {}
        super().begin_play(player)

    def next_player(self, discarder: int) -> int:
        return self.after(discarder) if self.interrupted is None else self.interrupted

    def claimants(self) -> list[int]:
        """The nearest to the discarder's left has the first claim."""
        if self.discarder is None:
            return []
        return [player for player in self.around(self.discarder)[1:] if player != self.turn]

    def call_name(self, meld: list[int]) -> str:
        return "rummy"

    def verbs(self, player: int | None) -> list[Verb]:
        draws = self.phase == "draw" and player == self.turn
        return ["draw", "take"] if draws else super().verbs(player)

    def do_take(self, player: int) -> None:
        self.begin_play(player)
        self.taken = self.discards.pop()
        self.hands[player].append(self.taken)

    def may_discard(self, player: int, card: int) -> bool:
        return card != self.taken or len(self.hands[player]) == 1

    def check_layoff(self, player: int, card: int, number: int, low: bool = False) -> list[int]:
        meld = super().check_layoff(player, card, number, low)
        if not is_set(meld) and not self.settings["both_ends"]:
            at_low_end = meld[0] == card
            require(self.extended.get(number, at_low_end) == at_low_end, "both-ends")
        return meld

    def do_layoff(self, player: int, card: int, number: int, low: bool = False) -> None:
        super().do_layoff(player, card, number, low)
        self.extended[number] = self.melds[number - 1][0] == card

    def score_factors(self, ranks: list[int]) -> list[int]:
        return [sum(pips(rank) for rank in ranks), 2 if self.all_at_once else 1]
