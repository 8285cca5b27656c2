"""A key that comes twice acts once, and tapping to hurry the computers stops at the result."""

import pytest

from oya_host.errors import OyaError
from support.games_at_table import HOLD
from support.table import Table, seated

CASES = [
    ("holdem", {}, "#", "B"),  # calls
    ("holdem", {}, "#", "A"),  # folds
    ("holdem", {}, "# CC#", "B"),  # calls an all-in
    ("holdem", {"limit": "fixed"}, "#", "C"),  # raises
    ("holdem", {"bets": False}, "#", "#"),  # deals a street
    ("holdem", {}, "#A A# B*", "#"),  # undoes
    ("holdem", {}, "D11 1", "#"),  # rebuys, and would then deal
    ("draw-first", {}, "#", "B"),  # stands
    ("draw-first", {"cards": "real"}, "#", "2"),  # draws
    ("draw-first", {}, f"#{HOLD}12#", "B"),  # passes the device on
    ("blackjack", {}, "#", "3"),  # stakes
    ("blackjack", {}, "#33", "B"),  # stands
    ("blackjack", {}, "#33", "C"),  # hits
    ("blackjack", {"cards": "real"}, "#33", "A"),  # is bust
    ("blackjack", {}, "#33BBB", "#"),  # turns a page of the result
    ("three-card", {}, "#", "#"),  # stakes
    ("three-card", {}, "###", "A"),  # folds
    ("rummy", {}, "#A", "#"),  # discards
    ("score", {}, "#", "#"),  # scores zero
    ("score", {}, "#25", "#"),
]


def after(game, settings, script):
    table = seated(game, 3, **settings)
    table.run(script)
    return table.text, table.night.rounds, len(table.journal.steps)


@pytest.mark.parametrize(("game", "settings", "before", "key"), CASES)
def test_a_doubled_key_acts_once_and_two_presses_twice(game, settings, before, key):
    once = after(game, settings, before + key)
    assert after(game, settings, f"{before}{{twice {key}}}") == once
    assert after(game, settings, before + key + key) != once


@pytest.mark.parametrize(("gap", "turn"), [(249, 0), (250, 1)])
def test_the_same_key_counts_again_after_250_ms(gap, turn):
    table = seated("holdem", 3)
    table.tap("#")
    for _ in range(2):
        table.set_key("B", True)
        table.set_key("B", False)
        table.wait(gap)
    assert table.night.round.turn == turn


def test_another_key_counts_at_once_and_so_does_a_digit_that_is_typed_twice():
    table = seated("holdem", 3)
    table.run("#B")
    table.set_key("A", True)
    table.set_key("A", False)
    table.run("{twice 3}#")
    assert table.app.table.glance()["contributions"] == [5, 33, 10]


@pytest.mark.parametrize("gap", [0, 200, 500])
@pytest.mark.parametrize("game", ["holdem", "stud", "draw"])
def test_tapping_to_hurry_stops_at_the_result(game, gap):
    table = seated(game, 4, computers=[0, 1, 1, 1])
    table.tap("#")
    table.journal.add(("drop", 0))
    table.run(f"#{{wait {gap}}}" * 80)
    assert table.night.rounds == 1 and table.night.played_out
    while not table.night.in_round:
        table.run("{wait 700}#")
    assert table.night.rounds == 2


def test_twice_needs_a_key():
    with pytest.raises(OyaError, match="twice KEY"):
        Table().run("{twice X}")


@pytest.mark.parametrize(("taps", "hand"), [(2, "Q♠ 2♡"), (3, "K♢ 4♠"), (4, "8♢ 5♢")])
def test_a_script_with_taps_that_are_ignored_deals_the_cards_that_the_release_dealt(taps, hand):
    """Two taps hurry the computers, and any more are ignored. The round is then dealt again."""
    table = Table(seed=1)
    table.run("#92##" + "#" * taps + "{wait 800} D21# {wait 800} #")
    assert hand in " ".join(table.text.split())
