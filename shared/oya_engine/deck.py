"""Where a round's cards come from: the table's own pack, or a seed."""

from hashlib import sha256

from .cards import UNKNOWN

BOARD, SECOND_BOARD = -1, -2  # These stand in for the player when a card is dealt to a board.


class Dice:
    """Expands a seed into fair choices: SHA-256 of the seed and a counter."""

    def __init__(self, seed: bytes) -> None:
        self.seed = seed
        self.used = 0
        self.block = b""

    def byte(self) -> int:
        at = self.used % 32
        if not at:
            self.block = sha256(self.seed + (self.used // 32).to_bytes(4, "big")).digest()
        self.used += 1
        return self.block[at]

    def below(self, bound: int) -> int:
        """A fair number under `bound`. A byte that would favour small results is thrown away."""
        while True:
            byte = self.byte()
            if byte < 256 - 256 % bound:
                return byte % bound

    def pick(self, items: list[int]) -> int:
        """Remove one item at random, which is one step of a Fisher-Yates shuffle."""
        at = self.below(len(items))
        items[at], items[-1] = items[-1], items[at]
        return items.pop()


class Deck:
    """A real pack. Oya counts its cards as they are dealt, but never knows which they are."""

    real = True

    def __init__(self, pack: list[int]) -> None:
        self.stock = pack
        self.dealt = 0  # This includes the cards that a bust player only pretends to take.

    def deal(self, to: int) -> int:
        self.dealt += 1
        return self._next(to)

    def refill(self, cards: list[int]) -> None:
        self.stock = sorted(cards)

    def _next(self, to: int) -> int:
        self.stock.pop()
        return UNKNOWN


class Shuffled(Deck):
    """Each card is picked as it is dealt, which gives the order of a whole shuffle."""

    real = False

    def __init__(self, pack: list[int], seed: bytes) -> None:
        super().__init__(pack)
        self.dice = Dice(seed)

    def _next(self, to: int) -> int:
        return self.dice.pick(self.stock)
