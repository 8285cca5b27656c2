"""Seven Bridge: pon and chi, and sevens that meld alone but cost dearly."""

from oya_engine.cards import ACE, JOKER, SEVEN, pips, rank_of
from oya_engine.data import Settings
from oya_engine.refusal import require

from . import Melding
from .melds import ROUND_THE_CORNER, TO_THE_ACE, MeldRules, is_set


class SevenBridge(Melding):
    @staticmethod
    def meld_rules(settings: Settings) -> MeldRules:
        reach = ROUND_THE_CORNER if settings["wrap"] else TO_THE_ACE
        return MeldRules(reach, short_sevens=True, keeps_discard=True)

    def hand_size(self) -> int:
        return 7

    def begin(self) -> None:
        self.turns = 0
        self.wait("draw", self.dealer)

    def begin_play(self, player: int) -> None:
        self.turns += 1
        super().begin_play(player)

    def next_player(self, discarder: int) -> int:
        return self.after(discarder, -1 if self.settings["direction"] == "right" else 1)

    def may_meld(self) -> bool:
        """Nobody may meld until as many turns have ended as there are players."""
        discarded = self.turns - 1 if self.phase == "play" else self.turns
        return discarded >= len(self.order)

    def claimants(self) -> list[int]:
        """The player about to move comes last, because pon beats chi."""
        if self.discarder is None or self.turn is None or not self.may_meld():
            return []
        return [p for p in self.around(self.turn)[1:] if p != self.discarder] + [self.turn]

    def call_name(self, meld: list[int]) -> str:
        return "pon" if is_set(meld) else "chi"

    def check_claim(self, player: int, meld: list[int]) -> None:
        require(is_set(meld) or player == self.turn, "chi-out-of-turn")

    def score_factors(self, ranks: list[int]) -> list[int]:
        special = {SEVEN: self.settings["seven"], ACE: self.settings["ace"], rank_of(JOKER): 0}
        sevens = ranks.count(SEVEN)
        times = {"plus-one": 1 + sevens, "double": 1 << sevens, "none": 1}[self.settings["sevens"]]
        points = sum(special.get(rank, pips(rank)) for rank in ranks)
        joker = [5] if rank_of(JOKER) in ranks else []
        return [points, times] + joker + [2 if self.all_at_once else 1]
