"""The fewest transfers, against trying every way to pay."""

import random

import pytest

from oya_engine.accounts.transfers import transfers


def fewest(owed):
    """The first player still open hands their whole balance to any other."""
    first, *rest = [chips for chips in owed if chips] or [0]
    ways = (fewest([*rest[:at], other + first, *rest[at + 1 :]]) for at, other in enumerate(rest))
    return min(ways, default=-1) + 1


def test_transfers_settle_everyone_and_are_the_fewest():
    chance = random.Random(1)
    for _ in range(400):
        most = chance.choice((3, 9, 40))
        owed = [chance.randint(-most, most) for _ in range(chance.randint(1, 7))]
        owed.append(-sum(owed))
        paid, left = transfers(owed), list(owed)
        for payer, payee, chips in paid:
            assert owed[payer] < 0 < owed[payee] and chips > 0
            left[payer] += chips
            left[payee] -= chips
        assert not any(left)
        assert len(paid) == fewest(owed), owed


def most_groups(owed):
    """By trying every subset: the most groups that each sum to zero."""
    sums, groups = [0], [0]
    for subset in range(1, 1 << len(owed)):
        members = [1 << at for at in range(len(owed)) if subset >> at & 1]
        sums.append(sums[subset ^ members[0]] + owed[members[0].bit_length() - 1])
        groups.append(max(groups[subset ^ member] for member in members) + (not sums[-1]))
    return groups[-1]


@pytest.mark.parametrize(
    ("people", "nights"), [(13, 12), pytest.param(18, 40, marks=pytest.mark.long)]
)
def test_a_large_night_is_settled_in_the_fewest_too(people, nights):
    chance = random.Random(2)
    for _ in range(nights):
        most = chance.choice((6, 30, 200, 1000))
        owed = [chance.randint(-most, most) for _ in range(people - 1)]
        owed.append(-sum(owed))
        assert len(transfers(owed)) == people - most_groups(owed), owed


def test_thirty_people_in_ten_trios_settle_in_twenty_payments():
    chance = random.Random(3)
    pairs = [(chance.randint(1, 5000), chance.randint(1, 5000)) for _ in range(10)]
    owed = [net for one, other in pairs for net in (-one, -other, one + other)]
    chance.shuffle(owed)
    assert len(transfers(owed)) == 20
