"""Sets and runs. On the table a run goes from its low end up, with any joker in its place.

The next card up in a suit is `(card + 4) % 52`, which goes round from the ace to the two.
"""

from oya_engine.cards import JOKER, SEVEN, SPADES, ace_low, card_of, rank_of

# How far up a run may reach, in ranks from the low ace.
TO_THE_KING, TO_THE_ACE, ROUND_THE_CORNER = 12, 13, 24


def is_set(cards: list[int]) -> bool:
    rank = rank_of(min(cards))
    return all(rank_of(card) == rank or card == JOKER for card in cards)


def as_run(cards: list[int]) -> list[int] | None:
    """The cards from the low end up, if they are a run. With a joker they must come in order."""
    if JOKER in cards:
        for run in (cards, list(reversed(cards))):
            if all(card in (JOKER, due) for card, due in zip(run, spelt_out(run))):
                return run
        return None
    run = sorted(cards, key=ace_low)
    gaps = [at for at in range(1, len(run)) if (run[at] - run[at - 1]) % 52 != 4]
    if len(gaps) == 1 and (run[0] - run[-1]) % 52 == 4:
        return run[gaps[0] :] + run[: gaps[0]]
    return None if gaps else run


def spelt_out(run: list[int]) -> list[int]:
    """The run with any joker replaced by the card that it stands for."""
    if JOKER not in run:
        return run
    low = run[1] - 4 if run[0] == JOKER else run[0]
    return [(low + 4 * at) % 52 for at in range(len(run))]


class MeldRules:
    def __init__(self, reach: int, short_sevens: bool, keeps_discard: bool) -> None:
        self.reach = reach
        self.short_sevens = short_sevens  # whether a seven melds alone, or with one other card
        self.keeps_discard = keeps_discard  # whether a hand's last card has to be discarded

    def as_meld(self, cards: list[int]) -> list[int] | None:
        """These cards in table order, if they are a meld."""
        if not cards or max(cards) > JOKER or len(set(cards)) < len(cards) or self.too_short(cards):
            return None
        if is_set(cards):
            return sorted(cards) if len(cards) <= 4 else None
        run = as_run(cards)
        if not run or len(run) > 13:
            return None
        return run if rank_of(ace_low(spelt_out(run)[0])) + len(run) - 1 <= self.reach else None

    def too_short(self, cards: list[int]) -> bool:
        if len(cards) > 2 or JOKER in cards:
            return len(cards) < 3
        if self.short_sevens:
            for card in cards:
                if rank_of(card) == SEVEN:
                    return False
        return True

    def extended(self, meld: list[int], card: int) -> list[int] | None:
        """The meld after a lay-off, if the card fits. A joker takes a run's high end if it can."""
        wild = card == JOKER or JOKER in meld
        return self.as_meld(meld + [card]) or (self.as_meld([card] + meld) if wild else None)

    def extended_low(self, meld: list[int], card: int) -> list[int] | None:
        """The run after a joker is laid off at its low end, if that is possible."""
        return self.as_meld([card] + meld) if card == JOKER and not is_set(meld) else None

    def claimed(self, cards: list[int], discard: int) -> list[int] | None:
        """The meld that these cards make with a discard, which takes the highest place it fits."""
        if discard == JOKER:
            cards = as_run(cards) or cards
        elif JOKER not in cards:
            return self.as_meld(cards + [discard])
        for listed in (cards, list(reversed(cards))):
            for at in range(len(cards), -1, -1):
                way = listed[:at] + [discard] + listed[at:]
                meld = self.as_meld(way)
                if meld and (meld == way or is_set(way)):
                    return meld
        return None


def neighbours(meld: list[int]) -> list[int]:
    """The only cards but a joker that could be added to a meld: below it, above it, or its rank."""
    ends = spelt_out(meld)
    first = min(meld) // 4 * 4  # the club of the same rank
    same_rank = [card for card in range(first, first + 4) if card not in meld]
    return [(ends[0] - 4) % 52, (ends[-1] + 4) % 52] + same_rank


def candidate_melds(cards: list[int]) -> list[list[int]]:
    """Every group of one rank and every stretch of a suit: a superset of the melds in a hand."""
    groups: list[list[int]] = []
    for first in sorted([card for card in cards if card != JOKER], key=ace_low):
        same = [[first]]
        for other in range(first + 1, card_of(rank_of(first), SPADES) + 1):
            if other in cards:
                same += [group + [other] for group in same]
        groups += same
        run = [first]
        while (run[-1] + 4) % 52 in cards and len(run) < 13:
            run = run + [(run[-1] + 4) % 52]
            groups.append(run)
    return groups + _with_a_joker(groups) if JOKER in cards else groups


def _with_a_joker(groups: list[list[int]]) -> list[list[int]]:
    stretches = [group for group in groups if len(group) == 1 or not is_set(group)]
    wild = [group + [JOKER] for group in groups if len(group) > 1]
    wild += [[JOKER] + run for run in stretches if len(run) > 1]
    for low in stretches:
        wild += [low + [JOKER] + high for high in stretches if high[0] == (low[-1] + 8) % 52]
    return wild
