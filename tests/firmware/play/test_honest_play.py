"""A false alarm makes the true ones worthless, so honest play raises none."""

import random

import pytest

from oya_engine.games.every import GAMES, NAMES
from oya_engine.night import NOTES
from oya_host.device.saved.nights import Shelf
from oya_host.device.saved.source import Source
from oya_host.formats.record import read_record, write_record
from oya_host.report import page
from support.games_at_table import HOLD
from support.table import Table, seated

DEALT = [name for name in NAMES if "cards" in GAMES[name].defaults()]
TABLES = [(game, {}) for game in DEALT]
TABLES += [(game, {"computers": [0, 1, 0]}) for game in DEALT]
TABLES += [(game, {"bets": False}) for game in DEALT if "bets" in GAMES[game].defaults()]
_MOVES = [*"ABBBBC##123", "1#", "12#", HOLD, HOLD, HOLD]
_SAVES = 120  # moves and looks, in one run
_ASIDES = ["{cut}", "0*", "D*", "*", "{wait 40000}"]


def entries(table):
    return Shelf(table.board.files.contents).night(1).entries


def honest_keys(table, chance):
    """Whoever holds the device never undoes, and opens no hand but their own.

    They do that in their own turn, after their exchange, to meld a discard that they call, and at
    any time where Oya only deals.
    """
    round_ = table.night.round
    if table.text.startswith(("Undo this?", "Undo\n")):
        return "*"
    if table.night.game == "three-card" and (
        "The most is" in table.text or "Not enough" in table.text
    ):
        return "#A0B1C0#"  # Random keys would seldom mend all three stakes of a short stack.
    if "Let it go" in table.text:  # The device has been handed to someone who calls the discard.
        caller = next(p for p in round_.order if f"\n{table.night.names[p]}\n" in table.text)
        return HOLD + "#" if table.night.offer(caller, "claim") else "B"
    people = [player for player in round_.order if not table.night.computers[player]]
    callers = [player for player in people if table.night.offer(player, "claim")]
    if callers and "[A]Draw" in table.text and "[C]" in table.text:
        return "C"
    if table.text.startswith("Who wants"):
        return f"{callers[0] + 1}#" if callers else "*"
    if "[*]Back" in table.text and "[#]Discard" in table.text:
        return chance.choice(["#", "#", "B#", "C#", "*", "1#"])
    return chance.choice(_ASIDES if chance.random() < 0.1 else _MOVES)


@pytest.mark.parametrize(("game", "settings"), TABLES)
@pytest.mark.parametrize("runs", [1, pytest.param(30, marks=pytest.mark.long)])
def test_honest_play_never_raises_a_warning(game, settings, runs):
    for seed in range(runs):
        chance, table = random.Random(f"{game}{seed}"), seated(game, 3, seed=seed, **settings)
        pressed = []
        while table.app.table.version < _SAVES and not table.night.match_over:
            if len(table.night.able()) < 2:
                break
            assert len(pressed) < 3000, f"lost at\n{table.text}"
            pressed.append(honest_keys(table, chance) if table.night.in_round else "#")
            table.run(pressed[-1] + "{wait 800}")
            secrecy = table.journal.head.secrecy
            assert not (secrecy.announced or secrecy.opened_untold), " ".join(pressed)
            assert "opened" not in table.text and "seen" not in table.text, " ".join(pressed)
        assert [entry for entry in entries(table) if entry[0] in NOTES] == []


@pytest.mark.parametrize("game", "34")
def test_a_look_at_ones_own_new_cards_is_no_trick(game):
    table = Table(seed=1)
    table.run(f"#2{game}3#####" + ("1# BB" if game == "3" else ""))
    table.run(f"{HOLD}12#{HOLD}B BB")
    assert sorted(table.night.round.drawn.values()) == [0, 0, 2]
    while table.night.in_round:
        assert "opened" not in table.text
        table.run("B" if "[B]" in table.text else "5#")
    assert "opened" not in table.text
    assert [entry for entry in entries(table) if entry[0] in NOTES] == []


def test_where_oya_only_deals_looks_are_counted_and_nobody_is_blamed():
    table = seated("holdem", 3, bets=False)
    table.run(f"# 1{HOLD}* # 1{HOLD}* {{cut}} 1")
    assert table.text.startswith("\nAnn\nHold [#] to look\nLooks so far: 2")
    table.run("* 2")
    assert "Looks" not in table.text


@pytest.mark.parametrize(
    ("trick", "own", "others", "line", "told"),
    [
        (
            f"01{HOLD}** B",
            "Your hand was opened",
            "Ann folded",
            None,
            None,
        ),
        (
            f"01{HOLD}** D21# *# B",
            "Your hand was opened",
            "Ann: hand opened",
            "Ann opened out-of-turn",
            "The hand of Ann was opened out of turn<",
        ),
        (
            f"B {HOLD} *# B",
            "Hand seen, then undo",
            "Ann: seen, then undo",
            "Ann opened before-undo",
            "was opened, and then an undo went back before that turn",
        ),
        (
            f"B B *# {HOLD}",
            "Hand seen after undo",
            "Ann: seen after undo",
            "Ann opened after-undo",
            "The hand of Ann was opened after an undo",
        ),
    ],
)
def test_each_warning_says_what_happened(trick, own, others, line, told):
    table = seated("holdem", 3)
    table.run("#" + trick + "{cut}")
    assert table.text.startswith(f"{own}\nAnn")
    table.run("A" if "[A]Fold" in table.text else "B")
    assert table.text.startswith(others)
    record = list(write_record(entries(table)))
    assert [text.strip() for text in record if "opened" in text] == ([line] if line else [])
    if told:
        assert told in page(Source("night", read_record(record)), "en", False)


def test_undoing_and_redoing_an_exchange_gives_no_free_look_at_it():
    table = seated("draw-first", 3)
    table.run(f"# {HOLD}12# B *# *A {HOLD} B")
    assert "Ann opened after-undo\n" in write_record(entries(table))


def test_a_note_stored_without_its_cause_is_read_and_written_as_it_was():
    record = ["game stud\n", "players Ann Ben\n", "Ann opened\n"]
    assert list(write_record(read_record(record))) == record
