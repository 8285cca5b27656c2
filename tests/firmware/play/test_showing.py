"""With `muck`, which beaten hands the rules turn up all the same."""

import pytest

from oya_engine.cards import UNKNOWN
from oya_engine.night import Night
from oya_host.device.saved.nights import Shelf
from oya_host.formats.record import read_record, write_record
from scripted import cards
from support.table import seated


def dealt(stacks):
    """Ann has the best hand. Cho has the button, and so acts first and later last."""
    table = seated("holdem", 3, stacks, muck=True)
    table.deal(cards("As Ad"), cards("Ks Kd"), cards("Qs Qd"), board=cards("2c 7d 9h 3s 4d"))
    return table


def face_up(night):
    hands = night.view()["hands"]
    return [name for name, hand in zip(night.names, hands, strict=True) if UNKNOWN not in hand]


@pytest.mark.parametrize(
    ("stacks", "keys", "shown"),
    [
        (1000, "BBB BBB BBB BBB", ["Ann"]),
        (1000, "BBB BBB B 20# BB BBB", ["Ann"]),  # a bet before the last betting round
        (1000, "BBB BBB BBB B 20# BB", ["Ann", "Ben"]),
        (1000, "BBB BBB BBB B 20# 40# BB", ["Ann", "Cho"]),
        (1000, "BBB BBB BBB B 20# AA", []),
        ([50, 1000, 1000], "B CC# BA", ["Ann", "Ben"]),  # Ben calls, and has chips left
        ([1000, 1000, 50], "CC# BB BB BB BB", ["Ann", "Ben", "Cho"]),
    ],
)
def test_a_called_all_in_and_the_last_bet_are_shown(stacks, keys, shown):
    table = dealt(stacks)
    table.run(keys + "{cut}")
    assert table.night.played_out and face_up(table.night) == shown
    replayed = Night()
    list(read_record(write_record(Shelf(table.board.files.contents).night(1).entries), replayed))
    assert face_up(replayed) == shown and replayed.totals() == table.night.totals()


def test_one_undo_takes_back_the_call_and_the_showing():
    table = dealt(1000)
    table.run("BBB BBB BBB B 20# BB *#")
    assert table.night.round.turn == 0 and face_up(table.night) == []


def test_a_round_stored_without_the_rule_keeps_what_it_showed(mocker):
    mocker.patch("oya_engine.games.poker.Poker.has_to_show", return_value=False)
    table = dealt(1000)
    table.run("BBB BBB BBB B 20# BB")
    mocker.stopall()
    table.run("{cut} D11 1# {cut}")
    assert table.night.ledger.bought[0] == 2000 and face_up(table.night) == ["Ann"]
