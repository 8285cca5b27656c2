"""A tournament: its chips decide places, and are never owed to anyone. Its prizes are."""

from __future__ import annotations

from typing import Any

from oya_engine.data import Field
from oya_engine.night import Night
from oya_engine.seating import GONE

from .money import cents_in
from .results import Contest, Payout, Place
from .terms import NO_TERMS, Terms

# Stored in this order.
_FIELDS = (
    "start", "cash", "alive", "out", "terms", "entries", "added_on", "loose", "counted",
    "bot_entries", "bot_add_ons", "bot_places", "table_stakes", "all_night", "revivals",
    "total_unknown",
)  # fmt: skip


class Tournament:
    def __init__(self, start: int, cash: list[list[int]], alive: list[int]) -> None:
        self.start = start  # the night's rounds before it
        self.cash = cash  # each player's chips bought and net in any cash game before it
        self.alive = alive
        self.out: list[list[int]] = []  # the first out first; those in one list share a place
        self.terms = NO_TERMS
        self.entries = list(alive)  # a player for each buy-in and rebuy
        self.added_on: list[int] = []
        self.loose = 0  # real chips that those knocked out have lost to the others
        self.counted = False  # whether real stacks have been, since the last knock-out
        # A fee belongs to whoever held the seat when it was paid, and a prize to whoever held it
        # when the place was decided. These list the players for whom that was a bot.
        self.bot_entries: list[int] = []
        self.bot_add_ons: list[int] = []
        self.bot_places: list[int] = []
        self.table_stakes: list[Any] = []  # the game at its start, and then each of its settings
        self.all_night = False  # whether it was declared afterwards, as format 1's have to be
        # For each entry that brought someone back in: the player, their entries before it, how
        # many had gone out before them, and who shared their place.
        self.revivals: list[list[Any]] = []
        self.total_unknown = False  # whether someone has left with real chips that nobody counted

    @staticmethod
    def begun(night: Night, all_night: bool) -> Tournament:
        ledger, everyone = night.ledger, list(range(len(night.names)))
        if all_night:
            tournament = Tournament(0, [[0, 0] for _ in everyone], everyone)
        else:
            alive = [player for player in night.seating.present() if ledger.chips[player] > 0]
            tournament = Tournament(night.rounds, _cash_game_so_far(night), alive)
            settings = [night.settings[setting.name] for setting in night.spec.settings]
            tournament.table_stakes = [night.game] + settings
            if not ledger.has_any_net():
                ledger.paid_in = [0] * len(everyone)
        tournament.all_night = all_night
        tournament.bot_entries = [player for player in tournament.alive if night.computers[player]]
        tournament.bot_places = list(tournament.bot_entries)
        return tournament

    @property
    def is_for_cash_too(self) -> bool:
        """Format 1 showed who pays whom beside the places, and its nights keep both."""
        return self.all_night and not self.terms.buy_in

    def enter(self, night: Night, player: int, brings_back: bool = True) -> None:
        """Note a buy-in or a rebuy."""
        for at, group in enumerate(self.out):
            if brings_back and player in group:
                out_before = len(sum(self.out[:at], []))
                sharing = [other for other in group if other != player]
                for earlier in list(self.revivals):
                    revived, _, _, _ = earlier
                    if revived == player:
                        self.revivals.remove(earlier)
                self.revivals.append([player, self.entries.count(player), out_before, sharing])
        self.entries.append(player)
        if night.computers[player]:
            self.bot_entries.append(player)

    def take_back_entry(self, player: int) -> bool:
        """True if it had brought them back in. They are then out again, in the place they had."""
        self.entries.remove(player)
        if self.bot_entries.count(player) > self.entries.count(player):
            self.bot_entries.remove(player)
        for revival in self.revivals:
            revived, entries_before, out_before, sharing = revival
            if revived == player and entries_before == self.entries.count(player):
                self.revivals.remove(revival)
                self._put_out(player, out_before, sharing)
                return True
        return False

    def _put_out(self, player: int, out_before: int, sharing: list[int]) -> None:
        self.alive = [other for other in self.alive if other != player]
        out = [[other for other in group if other != player] for group in self.out]
        self.out = out = [group for group in out if group]
        at = 0
        while at < len(out) and len(sum(out[:at], [])) < out_before:
            at += 1
        if at < len(out) and any(other in sharing for other in out[at]):
            out[at] = sorted(out[at] + [player])
        else:
            out.insert(at, [player])

    def saved(self) -> list[Any]:
        return [getattr(self, name) for name in _FIELDS]

    @staticmethod
    def restored(saved: list[Any]) -> Tournament:
        tournament = Tournament(0, [], [])
        for name, value in zip(_FIELDS, saved):
            setattr(tournament, name, Terms(*value) if name == "terms" else value)
        return tournament

    def update(self, night: Night) -> None:
        """Bring the places up to date, after any change to who is there or what they have."""
        ledger, status = night.ledger, night.seating.status
        self.cash += [[0, 0] for _ in status[len(self.cash) :]]
        alive = [p for p in range(len(status)) if status[p] != GONE and ledger.chips[p] > 0]
        for player in alive:
            if player not in self.entries:
                self.enter(night, player)
        undecided = set(alive if len(alive) > 1 else [])
        if len(self.alive) > 1:
            undecided.update(self.alive)
        decided_for_bots = [player for player in self.bot_places if player not in undecided]
        self.bot_places = sorted(decided_for_bots + [p for p in undecided if night.computers[p]])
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
            if status[player] == GONE and ledger.chips[player] > 0:  # Their chips leave play.
                self.total_unknown = self.total_unknown or night.real_chips
                ledger.cashed[player] += ledger.chips[player]
                ledger.chips[player] = 0

    def fee(self, night: Night, player: int) -> int:
        """All that their seat has paid in, in cents or yen."""
        return self._price_of(night, self.entries.count(player), self.added_on.count(player))

    def _price_of(self, night: Night, entries: int, add_ons: int) -> int:
        paid = self.terms.buy_in * entries + self.terms.add_on_price * add_ons
        return paid * cents_in(night.money.sign)

    def pay_out(self, night: Night, fees: list[int], prizes: list[int], apart: list[int]) -> None:
        """Adds its fees and prizes as they stand to these lists, which are as in the ledger."""
        contest = self.contest(night)
        for row, (fee, prize) in zip(contest.places, contest.payouts):
            player = row.player
            fees[player] += fee
            prizes[player] += prize
            entries, add_ons = self.bot_entries.count(player), self.bot_add_ons.count(player)
            apart[player] -= self._price_of(night, entries, add_ons)
            if player in self.bot_places:
                apart[player] += prize

    def field(self, night: Night) -> Field:
        chips = sum([night.ledger.chips[player] for player in self.alive]) + self.loose
        return {
            "left": len(self.alive),
            "entrants": len(set(self.entries)),
            "average": chips // max(1, len(self.alive)),
            "pool": sum([self.fee(night, player) for player in set(self.entries)]),
        }

    def prizes(self, night: Night) -> list[int]:
        """The prize for each place, from the first."""
        from .prizes import prize_list, suggested_shares

        field = self.field(night)
        shares = self.terms.shares or suggested_shares(field["entrants"])
        return prize_list(field["pool"], shares, field["entrants"], night.money.step)

    def contest(self, night: Night) -> Contest:
        """The places as they stand. Real stacks that have not been counted all tie."""
        from .standings import places

        chips, known = night.ledger.chips, self.counted or not night.real_chips
        scores = {player: (at, 0) for at, group in enumerate(self.out) for player in group}
        for player in self.alive:
            scores[player] = (len(self.out), chips[player] if known else 0)
        rows = []
        for place, player in places(scores):
            _, stack = scores[player]
            rows.append(Place(place, player, stack, 0))
        payouts = []
        if self.field(night)["pool"]:
            from .prizes import prizes_for

            won = prizes_for([row.place for row in rows], self.prizes(night))
            payouts = [Payout(self.fee(night, row.player), prize) for row, prize in zip(rows, won)]
        return Contest("", self.start, night.rounds, rows, payouts)

    def may_add_on(self) -> list[int]:
        if not self.terms.add_on_chips:
            return []
        return [player for player in self.alive if player not in self.added_on]

    def last_out(self, night: Night) -> list[int]:
        """Those still at the table who were the last to go out, or went out in the same hand."""
        if not self.out:
            return []
        players, knocked_out = self.out[-1], night.ledger.knocked_out
        hand = knocked_out[players[0]][:1]
        if hand and night.counts_chips:
            players = [player for player in sum(self.out, []) if knocked_out[player][:1] == hand]
        return sorted([player for player in players if night.seating.status[player] != GONE])

    def is_under_way(self, night: Night) -> bool:
        return night.rounds > self.start or bool(self.out and night.real_chips) or self.counted

    def close(self, night: Night, plays_on: bool = False) -> None:
        """If the table `plays_on` for cash, Oya's stacks count as bought for that.

        Real ones are put away, since Oya does not know their size.
        """
        ledger = night.ledger
        night.return_carry()
        contest = self.contest(night)
        is_decided = contest.payouts or any(row.place > 1 for row in contest.places)
        if is_decided and self.is_under_way(night):
            night.finished.append(contest)
            self.pay_out(night, ledger.fees, ledger.prizes, ledger.prizes_apart)
        night.tournament = None
        if self.is_for_cash_too:
            return
        if plays_on and night.real_chips:
            ledger.chips[:], ledger.buy_in = [0] * len(ledger.chips), 0
        for player, (bought, net) in enumerate(self.cash):
            ledger.bought[player] = bought + (ledger.chips[player] if plays_on else 0)
            ledger.cashed[player] = net + ledger.bought[player] - ledger.chips[player]


def _cash_game_so_far(night: Night) -> list[list[int]]:
    """By player: the chips that they bought for cash, and their net."""
    from .standings import nets

    ledger, gains, present = night.ledger, nets(night), night.seating.present()
    all_fresh = all(ledger.chips[player] == ledger.buy_in for player in present)
    cash = []
    for player, net in enumerate(gains):
        bought = ledger.bought[player]
        if (all_fresh and player in present) or ledger.cashed[player] >= max(1, net):
            bought -= ledger.chips[player]  # That stack was dealt for the tournament.
        elif not any(gains):
            bought = 0
        cash.append([bought, net])
    return cash
