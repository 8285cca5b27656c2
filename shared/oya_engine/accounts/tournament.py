"""A tournament: its chips decide places, and are never owed to anyone. Its prizes are."""

from __future__ import annotations

from typing import Any

from oya_engine.data import Contest, Field
from oya_engine.night import Night
from oya_engine.seating import GONE

from .money import cents_in
from .standings import nets, places

# Stored in this order.
_FIELDS = ("start", "cash", "alive", "out", "terms", "entries", "added_on", "loose", "counted")


class Tournament:
    def __init__(self, start: int, cash: list[list[int]], alive: list[int]) -> None:
        self.start = start  # the night's rounds before it
        self.cash = cash  # each player's chips bought and net in any cash game before it
        self.alive = alive
        self.out: list[list[int]] = []  # the first out first; those in one list share a place
        # The buy-in, the last level for rebuys and late entry, the add-on's price and chips, and
        # the prizes' shares. Prices are in whole dollars or yen.
        self.terms: list[Any] = [0, 0, 0, 0, []]
        self.entries = list(alive)  # a player for each buy-in and rebuy
        self.added_on: list[int] = []
        self.loose = 0  # real chips that those knocked out have lost to the others
        self.counted = False  # whether real stacks have been, since the last knock-out

    @staticmethod
    def begun(night: Night, all_night: bool) -> Tournament:
        ledger, everyone = night.ledger, list(range(len(night.names)))
        if all_night:
            return Tournament(0, [[0, 0] for _ in everyone], everyone)
        cash, gains, present = [], nets(night), night.seating.present()
        even = [player for player in present if ledger.chips[player] == ledger.buy_in] == present
        for player, net in enumerate(gains):
            # A fresh stack was bought for this, and not for the cash game.
            fresh = even and player in present or ledger.cashed[player] >= max(1, net)
            bought = ledger.bought[player] - ledger.chips[player] * fresh
            cash.append([bought * (fresh or any(gains)), net])
        alive = [player for player in present if ledger.chips[player] > 0]
        return Tournament(night.rounds, cash, alive)

    def saved(self) -> list[Any]:
        return _copied([getattr(self, name) for name in _FIELDS])

    @staticmethod
    def restored(saved: list[Any]) -> Tournament:
        tournament = Tournament(0, [], [])
        for name, value in zip(_FIELDS, _copied(saved)):
            setattr(tournament, name, value)
        return tournament

    def update(self, night: Night) -> None:
        """After any change to who is there or what they have."""
        ledger, status = night.ledger, night.seating.status
        self.cash += [[0, 0] for _ in status[len(self.cash) :]]
        alive = [p for p in range(len(status)) if status[p] != GONE and ledger.chips[p] > 0]
        self.entries += [player for player in alive if player not in self.entries]
        groups: list[list[int]] = []
        for key, player in sorted((ledger.knocked_out[p], p) for p in self.alive if p not in alive):
            if groups and key == ledger.knocked_out[groups[-1][0]]:
                groups[-1].append(player)
            else:
                groups.append([player])
        out = [[player for player in group if player not in alive] for group in self.out]
        self.alive, self.out = alive, [group for group in out if group] + groups
        if night.in_round:
            return
        for player in sum(self.out, []):
            if status[player] == GONE and ledger.chips[player] > 0:  # their chips leave play
                ledger.cashed[player] += ledger.chips[player]
                ledger.chips[player] = 0

    def fee(self, night: Night, player: int) -> int:
        """All that they have paid in, in cents or yen."""
        buy_in, _, add_on, _, _ = self.terms
        paid: int = buy_in * self.entries.count(player) + add_on * (player in self.added_on)
        return paid * cents_in(night.money[0])

    def field(self, night: Night) -> Field:
        chips = sum([night.ledger.chips[player] for player in self.alive]) + self.loose
        return {
            "left": len(self.alive),
            "entrants": len(set(self.entries)),
            "average": chips // max(1, len(self.alive)),
            "pool": sum([self.fee(night, player) for player in set(self.entries)]),
        }

    def prizes(self, night: Night) -> list[int]:
        """By place."""
        from .prizes import prize_list, suggested_shares

        field = self.field(night)
        shares = self.terms[4] or suggested_shares(field["entrants"])
        return prize_list(field["pool"], shares, field["entrants"], night.money[3])

    def contest(self, night: Night) -> Contest:
        """Real stacks that have not been counted are all alike."""
        chips, known = night.ledger.chips, self.counted or not night.real_chips
        scores = {player: (at, 0) for at, group in enumerate(self.out) for player in group}
        scores.update({player: (len(self.out), chips[player] * known) for player in self.alive})
        rows = [[place, player, scores[player][1], 0] for place, player in places(scores)]
        payouts = []
        if self.field(night)["pool"]:
            from .prizes import prizes_for

            won = prizes_for([row[0] for row in rows], self.prizes(night))
            payouts = [[self.fee(night, row[1]), prize] for row, prize in zip(rows, won)]
        return ["", self.start, night.rounds, rows, payouts]

    def is_under_way(self, night: Night) -> bool:
        return night.rounds > self.start or bool(self.out and night.real_chips) or self.counted

    def close(self, night: Night, plays_on: bool = False) -> None:
        """If the table `plays_on` for cash, Oya's stacks count as bought for that.

        Real ones are put away, since Oya does not know their size.
        """
        ledger = night.ledger
        night.return_carry()
        contest = self.contest(night)
        if self.is_under_way(night) and (contest[4] or any(row[0] > 1 for row in contest[3])):
            night.finished.append(contest)
            for row, (fee, prize) in zip(contest[3], contest[4]):
                ledger.fees[row[1]] += fee
                ledger.prizes[row[1]] += prize
        if plays_on and night.real_chips:
            ledger.chips[:], ledger.buy_in = [0] * len(ledger.chips), 0
        for player, (bought, net) in enumerate(self.cash):
            ledger.bought[player] = bought + ledger.chips[player] * plays_on
            ledger.cashed[player] = net + ledger.bought[player] - ledger.chips[player]
        night.tournament = None


def _copied(items: list[Any]) -> list[Any]:
    return [_copied(item) if isinstance(item, list) else item for item in items]
