"""Sorting a rummy hand into what could go down and what would be left."""

from typing import TypeAlias

from oya_engine.cards import JOKER, SEVEN, pips
from oya_engine.games.melding.melds import MeldRules, candidate_melds, is_set, neighbours

# The number of the meld on the table that some cards are laid off on, and those cards. The number
# is 0 for a new meld.
Group: TypeAlias = tuple[int, list[int]]


def points(card: int, rules: MeldRules) -> int:
    """Roughly what it costs to be caught with."""
    if card == JOKER:
        return 100
    return 40 if rules.short_sevens and (card >> 2) == SEVEN else pips(card >> 2)


def fitting(melds: list[list[int]], rules: MeldRules) -> list[int]:
    """The cards that could be laid off on these."""
    return [card for meld in melds for card in neighbours(meld) if rules.extended(meld, card)]


def _chains(hand: list[int], table: list[list[int]], rules: MeldRules) -> list[Group]:
    """Each card that can be laid off, alone and with those that could follow it."""
    found = []
    for number, meld in enumerate(table, 1):
        for at, first in enumerate(neighbours(meld)):
            step = 4 if at == 1 else -4  # The second neighbour is the one above a run.
            chain, grown = [first], meld
            while chain[-1] in hand and (grown := rules.extended(grown, chain[-1]) or []):
                found.append((number, chain))
                chain = chain + [(chain[-1] + step) % 52]
        if JOKER in hand and rules.extended(meld, JOKER):
            found.append((number, [JOKER]))
    return found


def room_on(table: list[list[int]], rules: MeldRules) -> int:
    """How many of the cards that are not down could ever be laid off."""
    down = sum(table, [])
    loose = [card for card in range(52) if card not in down]
    return len(set(sum([chain for _, chain in _chains(loose, table, rules)], [])))


def _all_fit(meld: list[int], cards: list[int], rules: MeldRules, one_end: bool) -> bool:
    """Whether these can all be laid off on one meld in one turn."""
    grown = meld
    for card in cards:
        grown = grown and rules.extended(grown, card) or []
    if one_end and grown and not is_set(grown):
        return grown[0] == meld[0] or grown[-1] == meld[-1]
    return bool(grown)


class Plan:
    """The way to lay down most of a hand. It leaves a card to discard, if it can."""

    def __init__(
        self,
        hand: list[int],
        table: list[list[int]],
        laid: bool,
        rules: MeldRules,
        one_end: bool,
        offered: list[list[int]] | None = None,
        needed: int | None = None,
    ) -> None:
        """With `one_end`, a run grows at only one end a turn.

        `offered` are the lay-offs that are open now, if that is known. The `needed` card goes down
        if there is any way for it to.
        """
        groups = [(0, cards) for cards in candidate_melds(hand) if rules.as_meld(cards)]
        for number, chain in _chains(hand, table, rules):
            if offered is None or [chain[0], number] in offered:
                groups.append((number, chain))
        # The key of each way to lay cards down has a bit for every place in the hand that it uses.
        ways: dict[int, list[Group]] = {0: []}
        for group in groups:
            number, cards = group
            places = sum([1 << hand.index(card) for card in cards])
            for used in sorted(ways):
                if used & places or used | places in ways:
                    continue
                if number:
                    if not (used or laid):  # A lay-off needs an own meld first.
                        continue
                    before = sum([chain for on, chain in ways[used] if on == number], [])
                    if before and not _all_fit(table[number - 1], before + cards, rules, one_end):
                        continue
                ways[used | places] = ways[used] + [group]
        scored = []
        for used in ways:
            left = [card for at, card in enumerate(hand) if not (used >> at) & 1]
            # Keeping one card to discard is best. Keeping none comes next, ahead of keeping two.
            cost = 2 * len(left) if left else 3
            at_risk = sum([points(card, rules) for card in left])
            scored.append((needed in left, cost, at_risk, used, left))
        _, _, _, used, self.left = min(scored)
        self.melds = [cards for number, cards in ways[used] if not number]
        self.layoffs = [(cards[0], number) for number, cards in ways[used] if number]
        self.goes_out = len(self.left) == 1 or not (self.left or rules.keeps_discard)


def outs(cards: list[int], unseen: list[int], rules: MeldRules) -> list[tuple[int, int, int]]:
    """Each unseen card that would make a meld of two of these, with those two."""
    found = []
    for at, first in enumerate(cards):
        for second in cards[:at]:
            apart = (first - second) % 52
            if (first >> 2) == (second >> 2) or apart in (4, 8, 44, 48):
                for card in set(neighbours([first]) + neighbours([second])):
                    if card in unseen and rules.as_meld([first, second, card]):
                        found.append((card, first, second))
    return found


def links(
    cards: list[int], melds: list[list[int]], unseen: list[int], rules: MeldRules
) -> list[tuple[int, int, int]]:
    """Each unseen card that would join one of these to the end of a run, as `outs` lists them."""
    found = []
    for meld in melds:
        for link, step in zip(neighbours(meld), (-4, 4)):
            card = (link + step) % 52
            if card in cards and link in unseen and _all_fit(meld, [link, card], rules, False):
                found.append((link, card, card))
    return found
