"""How good a starting hand is, beside the hands that others could have been dealt."""

from collections.abc import Generator

from oya_engine.cards import QUEEN, SPADES, UNKNOWN
from oya_engine.games import EXCHANGE, Game

from .dealer import Dealer

_SCORING, _OMAHA_SCORING, _EACH_PAIR, _LOW_SCORING = 20, 70, 6, 180  # as `dealer` counts work
_MOST_SAMPLES, _PAUSE = 300, 10
# Before the exchange, four cards to a flush or a straight are worth about a middling pair.
_DRAWS, _PAIR_OF_EIGHTS = ("flush_draw", "straight_draw"), (1 << 26) | (1 << 6 << 13)
_WILD_BONUS, _SPADE_BONUS = 40, 60
LOW_CELLS = 5 * 13  # the size of a table that goes by `low_cells_of`


def cell_of(first: int, second: int) -> int:
    """Where two cards are in a table. If they are suited, the row is that of the higher rank."""
    if ((first ^ second) & 3 == 0) == (first > second):
        return (first >> 2) * 13 + (second >> 2)
    return (second >> 2) * 13 + (first >> 2)


def cells_of(hand: list[int], uses_two: bool) -> list[int]:
    """One for every two cards. Where only two play, a third of a suit or a rank adds nothing."""
    cells, suits = [], 0
    if uses_two:
        hand = sorted(hand, reverse=True)
    for at in range(1, len(hand)):
        for before in range(at):
            first, second = hand[before], hand[at]
            if uses_two and (first & 3) == (second & 3):
                if suits & (1 << (first & 3)):
                    first ^= 1  # This is the card of that rank in another suit.
                suits |= 1 << (second & 3)
            cell = cell_of(first, second)
            if not (uses_two and cell % 14 == 0 and cell in cells):  # Every 14th cell is a pair's.
                cells.append(cell)
    return cells


def _table_for(spec: Game, size: int, uses_two: bool, is_all_in: bool) -> bytes:
    """The table of the most similar kind of game. It is empty for a high hand of five or more."""
    high, other = spec.ranked_by[0], spec.ranked_by[-1]
    if "badugi" in high:
        from .tables.badugi import TABLE
    elif "deuce" in high and spec.script.count(EXCHANGE) < 2:
        from .tables.single_draw import TABLE
    elif "deuce" in high:
        from .tables.deuce_low import TABLE
    elif "LOW" in high and EXCHANGE in spec.script:
        from .tables.ace_low import TABLE
    elif "LOW" in high:
        from .tables.razz import TABLE
    elif "LOW" in other and uses_two:
        from .tables.omaha8 import TABLE
    elif "LOW" in other:
        from .tables.stud8 import TABLE
    elif size == 2 and spec.lowest_card:
        from .tables.short_deck import TABLE
    elif size == 2 and is_all_in:
        from .tables.all_in import TABLE
    elif size == 2:
        from .tables.holdem import TABLE
    elif uses_two:
        from .tables.omaha import TABLE
    elif size >= 5:
        return b""
    elif spec.board.most:
        from .tables.pineapple import TABLE
    else:
        from .tables.stud import TABLE
    return TABLE


class Starts:
    """A hand's score is the sum of what a table gives for each of its cells."""

    def __init__(self, dealer: Dealer, size: int, is_all_in: bool) -> None:
        """For hands of `size` cards. With `is_all_in`, suits and runs count for less."""
        spec = dealer.seat.spec
        self.dealer, self.wild = dealer, dealer.seat.view.get("wild", ())
        self.uses_two = "omaha" in spec.ranked_by[0] or "two" in spec.recipe
        self.spade = "high-spade" in spec.recipe
        self.table = _table_for(spec, size, self.uses_two, is_all_in)
        if len(self.table) == LOW_CELLS:
            from .low_starts import low_cells_of

            self.low_cells_of = low_cells_of
        is_plain = len(spec.ranked_by) == 1 and not (dealer.rankings[0].is_low or self.wild)
        # Then the table says just where each hand stands, and nothing has to be dealt to learn it.
        self.is_exact = size == 2 and is_plain and not spec.has_up_cards

    def score(self, down: list[int], up: list[int]) -> int:
        hand, dealer, score = down + up, self.dealer, 0
        if not self.table:
            return dealer.strengths(down, up, [[]])[0]
        if self.wild:  # A wild card makes a pair of the best card beside it, and may yet do more.
            plain = [card for card in hand if (card >> 2) not in self.wild]
            wilds = len(hand) - len(plain)
            hand, score = plain + [max(plain or [51]) ^ 1] * wilds, _WILD_BONUS * wilds * len(hand)
        if self.spade:
            spades = [(card >> 2) - QUEEN + 1 for card in down if (card & 3) == SPADES]
            score += _SPADE_BONUS * max(spades + [0]) ** 2
        table = self.table
        if len(table) == LOW_CELLS:
            cells = self.low_cells_of(hand, dealer.seat.spec.ranked_by[0])
            dealer.work += _LOW_SCORING
        else:
            cells = cells_of(hand, self.uses_two)
            dealer.work += _OMAHA_SCORING if self.uses_two else _SCORING
            dealer.work += _EACH_PAIR * len(hand) * len(hand)
        for cell in cells:
            score += table[cell]
        return score

    def place(self, rivals: list[int], work: int) -> Generator[None, None, int]:
        """How many in a thousand of these rivals' possible hands are better than the seat's."""
        dealer, hands = self.dealer, self.dealer.seat.view["hands"]
        down, up = dealer.own()
        ours, better, samples = self.score(down, up), 0, 0
        if not self.table and EXCHANGE in dealer.steps and dealer.to_keep()[1] in _DRAWS:
            ours = max(ours, _PAIR_OF_EIGHTS)
        if self.is_exact:
            return (255 - ours) * 1000 // 255
        if len(self.table) == LOW_CELLS and not up:
            dealer.unseen += down  # Or a low pair would seem better for the cards that it hides.
        shown = [[card for card in hands[rival] if card != UNKNOWN] for rival in rivals]
        while samples < _MOST_SAMPLES and (dealer.work < work or not samples):
            for rival, up in zip(rivals, shown):
                dealer.used = 0
                if self.score(dealer.take(hands[rival].count(UNKNOWN)), up) > ours:
                    better += 1
                samples += 1
                if samples % _PAUSE == 0:
                    yield
        return 1000 * better // samples
