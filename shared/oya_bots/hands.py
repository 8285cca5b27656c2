"""Sorting a rummy hand into what could go down and what would be left."""

from oya_engine.cards import JOKER, SEVEN, pips
from oya_engine.games.melding.melds import MeldRules, candidate_melds, neighbours


def points(card: int, rules: MeldRules) -> int:
    """Roughly what it costs to be caught with."""
    if card == JOKER:
        return 100
    return 40 if rules.short_sevens and (card >> 2) == SEVEN else pips(card >> 2)


def fitting(melds: list[list[int]], rules: MeldRules) -> list[int]:
    """The cards that could be laid off on these."""
    return [card for meld in melds for card in neighbours(meld) if rules.extended(meld, card)]


def _chains(hand: list[int], table: list[list[int]], rules: MeldRules) -> list[list[int]]:
    """Each card that can be laid off, alone and with those that could follow it."""
    found = []
    for meld in table:
        for at, first in enumerate(neighbours(meld)):
            step = 4 if at == 1 else -4  # The second neighbour is the one above a run.
            chain, grown = [first], meld
            while chain[-1] in hand and (grown := rules.extended(grown, chain[-1]) or []):
                found.append(chain)
                chain = chain + [(chain[-1] + step) % 52]
    if JOKER in hand and any(rules.extended(meld, JOKER) for meld in table):
        found.append([JOKER])
    return found


def room_on(table: list[list[int]], rules: MeldRules) -> int:
    """How many of the cards that are not down could ever be laid off."""
    down = sum(table, [])
    loose = [card for card in range(52) if card not in down]
    return len(set(sum(_chains(loose, table, rules), [])))


class Plan:
    """The way to lay down most of a hand. It leaves a card to discard, if it can."""

    def __init__(
        self, hand: list[int], table: list[list[int]], laid: bool, rules: MeldRules
    ) -> None:
        own = [cards for cards in candidate_melds(hand) if rules.as_meld(cards)]
        # The key of each way to lay cards down has a bit for every place in the hand that it uses.
        ways: dict[int, list[list[int]]] = {0: []}
        for at, group in enumerate(own + _chains(hand, table, rules)):
            places = sum([1 << hand.index(card) for card in group])
            for used in sorted(ways):
                may_lay = used or laid or at < len(own)  # A lay-off needs an own meld first.
                if may_lay and not used & places:
                    ways.setdefault(used | places, ways[used] + [group])
        scored = []
        for used in ways:
            left = [card for at, card in enumerate(hand) if not (used >> at) & 1]
            # Keeping one card to discard is best. Keeping none comes next, ahead of keeping two.
            cost = 2 * len(left) if left else 3
            scored.append((cost, sum([points(card, rules) for card in left]), used, left))
        _, _, used, self.left = min(scored)
        self.melds = [group for group in ways[used] if group in own]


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
