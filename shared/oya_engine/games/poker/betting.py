"""One betting round. Subclasses say only how much a player may bet."""

from collections.abc import Sequence

from oya_engine.data import Offer, Verb
from oya_engine.refusal import require
from oya_engine.shapes import Ask, Size


class Betting:
    fixed = False  # whether only the two ends of a bet's range may be bet
    may_check = True
    forfeiting: Sequence[int] = ()  # whose blind stays in the pot, even if nobody calls it

    def join(self, live: list[int], stacks: list[int]) -> None:
        """Begin the betting. Both lists are shared with the round, which sees every change."""
        self.live = live
        self.stacks = stacks
        self.bets = [0] * len(stacks)
        self.price = 0
        self.acted: dict[int, int] = {}  # the price when each player last acted
        self.opener: int | None = None  # who made the first bet
        self.aggressor: int | None = None  # who made the last bet or raise

    def sizes(self, player: int) -> tuple[int, int] | None:
        """The least and most that this player could raise to, if they had the chips."""
        raise NotImplementedError

    def raised(self, player: int, total: int) -> None:
        """Take note of a bet or raise. This is called before the price goes up."""

    def verbs(self, player: int) -> list[Verb]:
        bet = self.bets[player]
        verbs: list[Verb] = ["fold", "call"]
        if self.price <= bet:
            verbs = ["check" if self.may_check else "fold"]
        can_top = bet + self.stacks[player] > self.price and self._contested(player)
        return verbs + ["bet"] if can_top and self.sizes(player) else verbs

    def to_call(self, player: int) -> int:
        return min(self.price - self.bets[player], self.stacks[player])

    def limits(self, player: int) -> tuple[int, int]:
        all_in, sizes = self.bets[player] + self.stacks[player], self.sizes(player)
        assert sizes
        least, most = sizes
        return min(least, all_in), min(most, all_in)

    def pot_after_call(self, player: int, pot: int) -> int:
        return pot + self.price - self.bets[player]

    def offer(self, player: int, pot: int) -> Offer:
        least, most = self.limits(player)
        offer: Offer = {"raises": self.price > 0, "all_in": self.bets[player] + self.stacks[player]}
        if self.fixed:
            offer["sizes"] = [Size("small_bet", least)]
            if least < most:
                offer["sizes"].append(Size("big_bet", most))
            offer["options"] = [[size.total] for size in offer["sizes"]]
            return offer
        pot = self.pot_after_call(player, pot)
        offer["asks"] = [Ask("number", least, most, [])]
        offer["sizes"] = [
            Size("least", least),
            Size("half_pot", min(most, max(least, self.price + pot // 2))),
            Size("pot", min(most, max(least, self.price + pot))),
            Size("all_in" if most == offer["all_in"] else "most", most),
        ]
        return offer

    def _contested(self, player: int) -> bool:
        for other in self.live:
            if other != player and self.bets[other] + self.stacks[other] > self.price:
                return True
        return len(self.live) == 1

    def post(self, player: int, total: int) -> None:
        """Bring a player's bet up to `total`, or as near as their chips reach."""
        paid = min(total - self.bets[player], self.stacks[player])
        self.stacks[player] -= paid
        self.bets[player] += paid

    def force(self, player: int, total: int) -> None:
        """A blind or bring-in: the others owe all of it, even if it is posted short."""
        self.post(player, total)
        self.price = max(self.price, total)

    def match(self, player: int) -> None:
        self.post(player, self.price)
        self.acted[player] = self.price

    def bet(self, player: int, total: int) -> None:
        least, most = self.limits(player)
        fits = type(total) is int and least <= total <= most
        fits = fits and (total in (least, most) or not self.fixed)
        require(fits, "amount", player, least, most, self.fixed, self.price)
        self.raised(player, total)
        if self.opener is None:
            self.opener = player
        self.price, self.aggressor = total, player
        self.match(player)

    def is_open(self) -> bool:
        """False once nobody is left to bet against."""
        holding = [player for player in self.live if self.stacks[player]]
        if len(holding) != 1:
            return bool(holding)
        if len(self.live) == 1:
            # In a game without checks, even the last player has to open the betting or fold.
            return not self.may_check and not self.price
        return self.bets[holding[0]] < max(self.bets[player] for player in self.live)

    def next_of(self, players: list[int]) -> int | None:
        """The first of these who still has to act."""
        if self.is_open():
            for player in players:
                waiting = self.acted.get(player) != self.price
                if waiting and self.stacks[player] and player in self.live:
                    return player
        return None

    def close(self) -> None:
        """Give back the part of the highest bet that nobody matched."""
        second, most = sorted(self.bets)[-2:]
        if self.bets.index(most) not in self.forfeiting:
            self.stacks[self.bets.index(most)] += most - second
        self.bets = [0] * len(self.bets)


class FixedLimit(Betting):
    fixed = True

    def __init__(self, unit: int, raises: int, option: int = 0) -> None:
        self.unit = unit
        self.option = max(option, unit)  # the larger unit that an open pair allows
        self.bets_left = 1 + raises
        self.level = 0

    def sizes(self, player: int) -> tuple[int, int] | None:
        if not self.bets_left or self.acted.get(player, -1) >= self.level:
            return None
        return self.level + self.unit, self.level + self.option

    def raised(self, player: int, total: int) -> None:
        step = total - self.level
        if 2 * step >= self.unit:
            self.level = total
            self.bets_left -= 1
        if step > self.unit:
            self.unit = self.option


class NoLimit(Betting):
    def __init__(self, big_blind: int, middle: int | None = None) -> None:
        self.step = big_blind
        self.middle = middle  # for pot limit: earlier streets' chips, and any unposted blinds

    def sizes(self, player: int) -> tuple[int, int] | None:
        if player in self.acted and self.price - self.acted[player] < self.step:
            return None
        least = self.price + self.step
        if self.middle is None:
            return least, self.bets[player] + self.stacks[player]
        return least, max(least, self.price + self.pot_after_call(player, 0))

    def pot_after_call(self, player: int, pot: int) -> int:
        pot = pot if self.middle is None else self.middle + sum(self.bets)
        return super().pot_after_call(player, pot)

    def raised(self, player: int, total: int) -> None:
        self.step = max(self.step, total - self.price)


class Spread(Betting):
    """The draw games: any step from one chip to `most`."""

    def __init__(self, most: int, one_raise: bool = False, check_raise: bool = True) -> None:
        self.most = most
        self.one_raise = one_raise
        self.check_raise = check_raise
        self.barred: list[int] = []

    def sizes(self, player: int) -> tuple[int, int] | None:
        if player in self.barred:
            return None
        return self.price + 1, self.price + (self.most or self.stacks[player])

    def match(self, player: int) -> None:
        if not self.price and not self.check_raise:
            self.barred.append(player)
        super().match(player)

    def raised(self, player: int, total: int) -> None:
        if self.price and self.one_raise:
            self.barred.append(player)
