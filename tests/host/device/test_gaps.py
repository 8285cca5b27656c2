import pytest

from oya_engine.accounts.standings import owed, standings
from oya_engine.night import Night
from oya_engine.refusal import Refused
from oya_engine.snapshot import snapshot_of
from oya_host.device.saved.gaps import bridged
from oya_host.formats.record import read_record, write_record

TABLE = [("game", "holdem"), *[("join", name, 0, 1000) for name in "ABC"]]
TABLE += [("money", "$", 1000, 20, 100)]
START = [("tournament",), ("buy-in", 20, 0, 5, 1000, [70, 30])]
FRESH, OVER = ("chips", [1000] * 3), ("tournament", "over")
REAL = ("set", "bets", False)


def hand(*changes):
    return [("round", 1, b"a" * 32), ("result", list(changes), None)]


def across(before, lost, after=()):
    """The night as its pulled record has it."""
    device, pulled, record = Night(), Night(), Night()
    for entry in TABLE + before + lost:
        device.apply(entry)
    for entry in TABLE + before:
        pulled.apply(entry)
    bridge = bridged(pulled, snapshot_of(device), [])
    list(read_record(write_record([*TABLE, *before, *bridge, *after]), record))
    for entry in after:
        device.apply(entry)
    assert standings(record)["accounts"] == standings(device)["accounts"]
    return record


def dollars(night):
    return [cents / 100 for cents in owed(night)]


def test_each_lost_rebuy_and_add_on_keeps_its_fee():
    lost = [*hand(10, -10, 0), ("add-on", 0), ("rebuy", 1, 1000), ("rebuy", 1, 1000)]
    night = across(START, lost, [("leave", 2), ("leave", 1), ("end",)])
    assert night.ledger.fees == [2500, 6000, 2000]
    assert night.ledger.prizes == [7400, 3100, 0]  # 30% of $105 is rounded down


@pytest.mark.parametrize(
    "lost",
    [
        [*hand(500, 500, -1000), *hand(1500, -1500, 0)],
        [*hand(100, 900, -1000), ("leave", 1), ("back", 1)],
    ],
)
@pytest.mark.parametrize("then", [[], [OVER], [FRESH], [FRESH, *START], [OVER, ("game", "rummy")]])
def test_places_and_prizes_outlast_a_gap_whatever_follows(lost, then):
    assert dollars(across(START, lost + then)) == [42 - 20, 18 - 20, -20]


def test_a_whole_tournament_and_a_deal_are_bridged():
    deal = [("buy-in", 20, 0, 5, 1000, [45, 35]), OVER]
    lost = [FRESH, *START, *hand(600, 400, -1000), ("rebuy", 2, 1000), *hand(500, 500, -1000)]
    assert dollars(across([], lost + deal)) == [45 - 20, 35 - 20, -40]


def test_knock_outs_with_real_chips_are_bridged():
    lost = [("knocked-out", 1), ("rebuy", 1, 1000), ("knocked-out", 2)]
    night = across([REAL, *START], lost, [("knocked-out", 0)])
    assert dollars(night) == [24 - 20, 56 - 40, -20]


def test_the_last_cash_hand_before_a_tournament_is_still_owed():
    lost = [*hand(500, -400, -100), ("leave", 2), ("chips", [1000, 1000]), *START]
    assert dollars(across([], lost)) == [10, -8, -2]


def test_fresh_stacks_count_as_bought():
    night = across([], [*hand(200, -200, 0), FRESH])
    assert night.ledger.bought[:2] == [2000, 2000]


def test_what_was_won_from_a_computer_stays_apart():
    lost = [*hand(100, 0, -100), *hand(0, -100, 100), *hand(-50, 50, 0)]
    assert dollars(across([("computer", 2, 1)], lost)) == [-1, 1, 0]


def test_a_gap_that_cannot_be_given_the_same_prizes_is_refused():
    lost = [*hand(2000, -1000, -1000), OVER, ("money", "$", 1000, 20, 2500)]
    with pytest.raises(Refused):
        across(START, lost)


CARRY = hand(-1, -1, -1)  # Nobody wins, so 3 chips are carried.
COMPUTER_JOINS = [("join", "D", 0, 1000), ("computer", 3, 2)]


@pytest.mark.parametrize(
    ("lost", "cents"),
    [
        ([*hand(-1, -1, 5), *COMPUTER_JOINS], [-400, -400, 800, 0]),
        ([*hand(-1, -1, 5), ("computer", 2, 1)], [-400, -400, 800]),
        ([*hand(-1, -1, 5), ("computer", 2, 1), ("leave", 2)], [-400, -400, 800]),
    ],
)
def test_a_carried_pot_won_before_a_computer_came_is_still_owed(lost, cents):
    worth_two_dollars = ("money", "$", 1, 2, 100)
    assert owed(across([worth_two_dollars, *CARRY], lost)) == cents


def test_a_lost_round_is_dealt_although_all_but_one_then_left():
    night = across([], [*hand(500, -400, -100), ("leave", 1), ("leave", 2)])
    assert dollars(night) == [10, -8, -2]
