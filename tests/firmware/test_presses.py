"""Presses per action, counted at the keypad and compared with the table in both manuals."""

import re
import statistics

import pytest

from oya_device.ui.cards import card_text, cards_text
from oya_device.ui.screen import plain
from oya_engine.night import NORMAL
from oya_table.bots import thought
from support.bot_play import finished
from support.paths import DOCS
from support.table import seated

REAL = {"cards": "real"}
TO_SHOWDOWN = "#" + "B" * 24

# In the table's order: a game of six, its settings, the keys that lead up to the action,
# the action's keys, and the entry that they must leave last in the journal.
ACTIONS = [
    ("holdem", {}, "", "#", ("round",)),
    ("holdem", {}, "#", "B", ("call", 2)),
    ("stud", REAL, "#1B", "C", ("bet", 1, 10)),
    ("holdem", {}, "#", "CB", ("bet", 2, 35)),
    ("holdem", {}, "#", "45#", ("bet", 2, 45)),
    ("holdem", {}, "#", "CC#", ("bet", 2, 1000)),
    ("stud", REAL, "#", "3", ("first", 2)),
    ("holdem", REAL, TO_SHOWDOWN, "3", ("win", None, [2])),
    ("holdem", REAL, TO_SHOWDOWN, "A23#", ("win", None, [1, 2])),
    ("draw-first", REAL, "#", "3", ("draw", 0, 3)),
    ("blackjack", {}, "#", "3", ("bet", 0, 3)),
    ("blackjack", REAL, "#11111", "18#", ("has", 5, 1, 18)),
    ("three-card", {}, "#", "#", ("bet", 0, 1, 0, 0)),
    ("rummy", REAL, "#", "2#", ("out", 1)),
    ("rummy", REAL, "#2#", "C73#", ("left", 0)),
    ("score", {}, "#", "25#", ("score", 0, 25)),
    ("holdem", {}, "#BA", "*#", ("call", 2)),
    ("holdem", {}, "", "D113#", ("rebuy", 2, 1000)),
    ("ledger", {}, "", "3#", ("rebuy", 2, 1000)),
    ("ledger", {}, "D361#*", "3#", ("knocked-out", 2)),
    ("holdem", {}, "D3911#", "B2", ("game", "stud")),
    ("holdem", {}, "", "9#", ("bomb-pot", 20)),
    ("holdem", {}, "#", "D21#", ("void",)),
    ("holdem", {}, "#AAAAA", "D4#", ("end",)),
    ("holdem", {}, "#AAAAAD4#{cut}", "##", ("join", "Fay")),
]


def measured():
    rows = []
    for game, settings, before, keys, entry in ACTIONS:
        table = seated(game, 6, **settings)
        table.run(before)
        start = table.presses
        for key in keys:
            assert not has_done(table, entry), keys
            table.tap(key)
        assert has_done(table, entry), (keys, table.journal.last_step)
        rows.append((" ".join(keys), str(table.presses - start)))
    return rows


def has_done(table, entry):
    return any(made[: len(entry)] == entry for made in table.journal.last_step)


@pytest.mark.parametrize("manual", ["manual.md", "manual.ja.md"])
def test_the_manual_gives_the_presses_that_each_action_takes(manual):
    text = (DOCS / manual).read_text("utf-8")
    assert re.findall(r"^\| .+ \| `(.+)` \| (\d+) \|$", text, re.MULTILINE) == measured()


def key_of(table, card):
    return table.text[table.text.index("]" + plain(card_text(card))) - 1]


def presses_for_a_rummy_deal(seed):
    """Two normal computers choose the moves. Nobody looks before drawing."""
    table = seated("rummy", 2, seed=seed)
    table.tap("#")
    while table.night.in_round:
        player = table.night.round.turn
        verb, *details = finished(thought(table.app.table.sitting, player, NORMAL))[0]
        if verb in ("draw", "take"):
            table.tap("A" if verb == "draw" else "B")
        elif verb == "discard":
            marked = f"_{plain(card_text(details[0]))}_" in table.text
            table.run("#" if marked else key_of(table, details[0]) + "#")
        elif verb == "meld":
            table.tap("B")
            table.pick(plain(cards_text(details[0])))
        else:
            steps = len(table.journal.steps)
            table.tap("C")
            table.pick(plain(card_text(details[0])))
            table.run("1" * (len(table.journal.steps) == steps))
    return table.presses


def test_a_deal_of_rummy_for_two_takes_at_most_55_presses_on_average():
    counts = [presses_for_a_rummy_deal(seed) for seed in range(20)]
    assert statistics.mean(counts) <= 55
