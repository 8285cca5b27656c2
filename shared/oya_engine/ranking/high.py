"""Poker strength as one small integer: the kind, the ranks that make it, then the kickers.

Sets of ranks are 13-bit masks, which compare as hands do: from the top card down. A strength is
`(kind << 26) | (ranks << 13) | kickers`.

The bots rank thousands of hands for one move, so this file spells out what a call would slow down:
`card >> 2` is a card's rank, `card & 3` is its suit, and `mask & (mask - 1)` drops the lowest rank.
"""

from oya_engine.cards import ACE, JOKER
from oya_engine.data import Beaten, Value

HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH = 0, 1, 2, 3, 4, 5
FULL_HOUSE, QUADS, STRAIGHT_FLUSH, FIVE_OF_A_KIND = 6, 7, 8, 9
KICKERS = 0x1FFF
KIND_NAMES = (
    "high-card", "pair", "two-pair", "trips", "straight", "flush", "full-house", "quads",
    "straight-flush", "five-of-a-kind",
)  # fmt: skip


def short_order(kind: int) -> int:
    """A kind's place in a short pack, where a flush beats a full house. It is its own inverse."""
    if kind == FLUSH:
        return FULL_HOUSE
    return FLUSH if kind == FULL_HOUSE else kind


def top_bit(mask: int) -> int:
    while mask & (mask - 1):
        mask &= mask - 1
    return mask


def top_rank(mask: int) -> int:
    rank = -1
    while mask:
        mask >>= 1
        rank += 1
    return rank


def straight_top(ranks: int) -> int:
    """The bit of the best straight's top card, or 0."""
    ranks = (ranks << 1) | (ranks >> ACE)  # The ace also goes below the two.
    starts = ranks & (ranks >> 1) & (ranks >> 2) & (ranks >> 3) & (ranks >> 4)
    return starts and top_bit(starts) << 3


def high(cards: list[int], runs: bool = True) -> int:
    """The best five of up to seven cards. Without `runs`, straights and flushes do not count."""
    suits = [0, 0, 0, 0]
    # Each hex digit counts one suit's cards from 3, so it reaches 8 at the fifth card.
    counts = 0x3333
    for card in cards:
        suit = card & 3
        suits[suit] |= 1 << (card >> 2)
        counts += 1 << (suit << 2)
    if runs and counts & 0x8888:  # Seven cards with a flush cannot hold quads or a full house.
        suit = top_rank(counts & 0x8888) >> 2
        ranks = suits[suit]
        top = straight_top(ranks)
        if top:
            return (STRAIGHT_FLUSH << 26) | (top << 13)
        for _ in range((counts >> (suit << 2)) & 7):  # Drop each card of the suit after the fifth.
            ranks &= ranks - 1
        return (FLUSH << 26) | (ranks << 13)
    c, d, h, s = suits
    ranks = c | d | h | s
    # Every straight has four ranks in a row, and testing for those first usually saves the call.
    top = runs and ranks & (ranks >> 1) & (ranks >> 2) & (ranks >> 3) and straight_top(ranks)
    if top:
        return (STRAIGHT << 26) | (top << 13)
    pairs = ((c | d) & (h | s)) | (c & d) | (h & s)  # the ranks held in at least two suits
    trips = (c & d & (h | s)) | (h & s & (c | d))  # the ranks held in at least three
    if trips:
        quads = c & d & h & s
        if quads:
            return (QUADS << 26) | (quads << 13) | top_bit(ranks ^ quads)
        trips = top_bit(trips)
        if pairs ^ trips:
            return (FULL_HOUSE << 26) | (trips << 13) | top_bit(pairs ^ trips)
    elif pairs & (pairs - 1):
        upper = top_bit(pairs)
        pairs = upper | top_bit(pairs ^ upper)
        return (TWO_PAIR << 26) | (pairs << 13) | top_bit(ranks ^ pairs)
    ranks ^= pairs
    for _ in range(len(cards) - 5):
        ranks &= ranks - 1
    if pairs:
        return ((TRIPS if trips else PAIR) << 26) | (pairs << 13) | ranks
    return ranks << 13


class Ranking:
    """The usual high hand."""

    shared = True  # It never changes, so every copy of a round can use the same one.
    is_low = False
    takes_down_cards = False  # whether it is given only the cards that are held face down
    size = 5

    def strength(self, hand: list[int], board: list[int]) -> int:
        return high(hand + board)

    def kind(self, strength: int) -> int:
        return strength >> 26

    def leads(self, strength: int) -> tuple[int, int]:
        """The ranks that name a hand: aces over kings."""
        made = (strength >> 13) & KICKERS
        second = strength & KICKERS if self.kind(strength) == FULL_HOUSE else made ^ top_bit(made)
        return top_rank(made), top_rank(second)

    def playing(self, hand: list[int], board: list[int]) -> list[int]:
        """The cards that play, the most telling first."""
        cards, strength = sorted(hand + board), self.strength(hand, board)
        for card in list(cards):
            if len(cards) > self.size:
                rest = [other for other in cards if other != card]
                if self.strength(rest, []) == strength:
                    cards = rest
        return self.arranged(cards, strength)

    def arranged(self, cards: list[int], strength: int) -> list[int]:
        ranks = [card >> 2 for card in cards]
        # The largest group comes first, and then the highest card. No card is as much as 64.
        cards = sorted(cards, key=lambda card: -(ranks.count(card >> 2) * 64 + card))
        if self.kind(strength) in (STRAIGHT, STRAIGHT_FLUSH) and self.leads(strength)[0] != ACE:
            aces = [card for card in cards if (card >> 2) == ACE]
            cards = [card for card in cards if card not in aces] + aces
        return cards

    def value(self, hand: list[int], board: list[int], strength: int = 0) -> Value | None:
        """It is None for a hand with no qualifying low. Give the `strength` if it is known."""
        strength = strength or self.strength(hand, board)
        if not strength:
            return None
        kind, cards = self.kind(strength), self.playing(hand, board)
        value: Value = {"kind": KIND_NAMES[kind], "cards": cards, "strength": strength}
        if self.is_low:
            value["ranks"], value["is_low"] = [card >> 2 for card in cards], True
        else:
            first, second = self.leads(strength)
            value["ranks"] = [first, second] if kind in (TWO_PAIR, FULL_HOUSE) else [first]
            if kind == STRAIGHT_FLUSH and value["ranks"] == [ACE] and self.size == 5:
                value["kind"] = "royal-flush"
        return value

    def beaten(self, winner: Value, player: int, loser: Value) -> Beaten:
        by = self.decider(winner["strength"], loser["strength"])
        if self.is_low and winner["kind"] != loser["kind"]:
            by = "kind"
        ranks = [
            [value["joker"] if card == JOKER else card >> 2 for card in value["cards"]]
            for value in (winner, loser)
        ]
        differing = [[ours, theirs] for ours, theirs in zip(*ranks) if ours != theirs]
        first = differing[0] if differing and by in ("rank", "kicker") else []
        return {"player": player, "value": loser, "by": by, "ranks": first}

    def decider(self, winner: int, loser: int) -> str:
        """What parts two strengths: `tie`, `kind`, `rank`, `kicker`, `suit` or `spade`."""
        if winner == loser:
            return "tie"
        if self.kind(winner) != self.kind(loser):
            return "kind"
        if self.leads(winner)[0] != self.leads(loser)[0] or self.kind(winner) == FULL_HOUSE:
            return "rank"
        plain = self.kind(winner) in (HIGH_CARD, FLUSH)
        return "kicker" if plain or (winner >> 13) == (loser >> 13) else "rank"


HIGH = Ranking()
