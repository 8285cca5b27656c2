"""Each player's chips and points over a night."""

from oya_engine.data import Settings


def split(amount: int, ways: int) -> list[int]:
    """Equal shares, the odd chips one each to the first."""
    return [amount // ways + (1 if at < amount % ways else 0) for at in range(ways)]


class Match:
    """The rounds that one set of points is counted over."""

    def __init__(self, game: str, start: int) -> None:
        self.game = game
        self.start = start  # the night's rounds before it
        self.rounds = 0  # how many of its rounds were not voided
        self.played: list[int] = []  # by player: how many of those they were in
        self.lowest_wins = False

    def follow(self, settings: Settings) -> None:
        """Keep the setting that decides the places, which have to outlast a change of game."""
        self.lowest_wins = settings.get("wins") == "low"

    def count_round(self, players: list[int], people: int) -> None:
        self.rounds += 1
        self.played += [0] * (people - len(self.played))
        for player in players:
            self.played[player] += 1


class Ledger:
    """Lists by player. Chips bought equal chips held, cashed and carried, but for a `miscount`."""

    def __init__(self) -> None:
        self.chips: list[int] = []
        self.bought: list[int] = []
        self.cashed: list[int] = []  # handed in when stacks were reset
        self.paid_in: list[int] = []  # the part of `bought` that was a buy-in for cash
        self.points: list[int] = []  # in the current match
        self.knocked_out: list[list[int]] = []  # the round that each went out in, and their stack
        self.set_apart: list[int] = []  # the part of a net that was won from bots, or by one
        self.fees: list[int] = []  # paid into tournaments that are over, in cents or yen
        self.prizes: list[int] = []  # won in them
        self.prizes_apart: list[int] = []  # prizes less fees, of the time that a bot held the seat
        self.carry = 0
        self.buy_in = 0  # what the stacks began at; 0 if unknown
        self.missed_reset: list[int] = []  # players who had left when the others got fresh stacks
        self.counted: list[int] = []  # players present whose real stacks have just been counted
        self.left_uncounted: list[int] = []  # players who left with real chips that nobody counted

    def add_player(self) -> None:
        chips = (self.chips, self.bought, self.cashed, self.paid_in, self.set_apart)
        for column in chips + (self.points, self.fees, self.prizes, self.prizes_apart):
            column.append(0)
        self.knocked_out.append([])

    @property
    def miscount(self) -> int:
        """By how much real stacks, as counted so far, are over what was bought."""
        return sum(self.chips) + sum(self.cashed) + self.carry - sum(self.bought)

    def has_any_net(self) -> bool:
        """Whether anybody has won or lost chips tonight."""
        columns = zip(self.chips, self.cashed, self.bought)
        return any(held + cashed != bought for held, cashed, bought in columns)

    def forget_counts(self, players: list[int]) -> None:
        self.counted = [player for player in self.counted if player not in players]
        self.left_uncounted = [player for player in self.left_uncounted if player not in players]

    def buy(self, player: int, chips: int) -> None:
        if not any(self.bought):
            self.buy_in = chips
        self.chips[player] += chips
        self.bought[player] += chips
        if self.chips[player] > 0:
            self.knocked_out[player] = []

    def reset(self, player: int, chips: int) -> None:
        """Give a fresh stack. What was won or lost stays in the player's net."""
        is_level = self.chips[player] + self.cashed[player] == self.bought[player]
        if is_level and self.cashed[player] >= 0:  # The old stack counts as never bought.
            self.bought[player] -= self.chips[player]
        else:
            self.cashed[player] += self.chips[player]
        self.chips[player] = 0
        self.buy(player, chips)

    def pay(self, changes: list[int], in_chips: bool, number: int) -> None:
        """Pay the changes of round `number`. Chips that nobody has won are carried."""
        for player, change in enumerate(changes):
            if not in_chips:
                self.points[player] += change
            elif change:
                before = self.chips[player]
                self.chips[player] += change
                self.carry -= change
                if self.chips[player] > 0:
                    self.knocked_out[player] = []
                elif before > 0:
                    self.knocked_out[player] = [number, before]
