"""Layering chips into pots, and sharing a pot out."""

from .accounts.ledger import split


class Pot:
    board = 0  # 1 or 2, if this is the half of a pot that one of two boards decides

    def __init__(self, amount: int, players: list[int]) -> None:
        self.amount = amount
        self.players = players  # who may win it
        self.mucked: list[int] = []  # who could have won it, but gave it up unseen
        self.high: list[int] | None = None  # winners in odd-chip order; None until known
        self.low: list[int] | None = None  # empty where there is no low

    @property
    def decided(self) -> bool:
        return self.high is not None and self.low is not None

    @property
    def winners(self) -> list[int]:
        return (self.high or []) + (self.low or [])

    def shares(self, low: bool) -> list[tuple[int, int]]:
        """The winners of that half, each with their chips. With no low, high has the whole pot."""
        low_half = self.amount // 2 if self.low else 0
        if low:
            winners, chips = self.low or [], low_half
        else:
            winners, chips = self.high or [], self.amount - low_half
        return list(zip(winners, split(chips, len(winners))))


def layer(put: list[int], live: list[int], dead: int = 0) -> list[Pot]:
    """The main pot and then the side pots, from what each player has put in."""
    pots, floor = [], 0
    for level in sorted({put[player] for player in live}):
        amount = sum(min(chips, level) - floor for chips in put if chips > floor)
        pots.append(Pot(amount, [player for player in live if put[player] >= level]))
        floor = level
    pots[0].amount += dead
    pots[-1].amount += sum(chips - floor for chips in put if chips > floor)
    return pots
