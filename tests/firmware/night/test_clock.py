"""The tournament clock, through the keypad and on virtual time."""

import pytest

from oya_host.sim.files import MemoryFiles
from oya_table.storage.documents import Documents
from oya_table.storage.shelf import begin
from support.lists import every_page
from support.menus import alone, menu, pick
from support.table import seated

LEVELS = [[2, 10, 20, 0], [1, 25, 50, 5], [1, 0, 0, 0], [1, 100, 200, 25]]
SHORT = [{"name": "Short", "levels": LEVELS}]


def started(game="holdem", levels=LEVELS, **settings):
    """On the face of a clock that has just begun."""
    files = MemoryFiles()
    Documents(files, []).save("clocks", [{"name": "Short", "levels": levels}])
    table = seated(game, 3, files=files, **settings)
    menu(table, "clock")
    table.pick("Short")
    table.tap("#")
    if table.text.startswith("The clock is for"):
        table.pick("A tournament")
    return table


def place(table):
    now = table.app.table.clock.view()
    return now["level"], now["seconds"], now["paused"]


def in_force(table, *names):
    return [table.night.settings[name] for name in names]


def test_a_preset_starts_from_the_stakes_in_force_and_has_breaks():
    table = seated("holdem", small_blind=25, big_blind=50)
    menu(table, "clock")
    table.run("##")
    assert every_page(table).splitlines()[:6] == [
        "[1]L1 25/50  15m",
        "[2]L2 50/100  15m",
        "[3]L3 75/150  15m",
        "[4]L4 100/200  15m",
        "[5]Break  10m",
        "[6]L5 150/300  15m",
    ]
    table.run("#1{wait 2000}")
    assert table.text.splitlines()[:4] == ["Level 1", "14:58", "25/50", "Next 50/100"]
    assert table.app.canvas.drawn[1][2] == 24
    assert table.app.table.clock.view() == {
        "level": 1,
        "seconds": 898,
        "paused": False,
        "small": 25,
        "big": 50,
        "ante": 0,
        "in_break": False,
        "to_break": 60,
        "sets_stakes": True,
    }


def test_new_blinds_wait_for_the_next_hand_and_are_undone_with_it():
    table = started()
    table.run("*#{wait 121000}")
    assert 2600 in table.board.tones
    assert in_force(table, "small_blind", "big_blind", "ante") == [10, 20, 0]
    table.run("AA")
    assert "L2 0:59 _▲25/50_" in table.text
    table.run("{wait 1000}")
    assert "L2 0:58" in table.text
    table.tap("#")
    assert table.night.pot == 25 + 50 + 3 * 5
    verbs = [entry[0] for entry in table.journal.last_step]
    assert verbs == ["level", "set", "set", "set", "round"]
    table.run("*#")
    assert in_force(table, "small_blind", "big_blind", "ante") == [10, 20, 0]


@pytest.mark.parametrize(
    ("game", "settings", "expected"),
    [
        ("stud", {}, {"small_bet": 100, "big_bet": 200, "ante": 25, "bring_in": 20}),
        ("omaha", {"bb_ante": 10}, {"big_blind": 200, "bb_ante": 25, "ante": 0}),
        ("draw", {}, {"ante": 25, "max_bet": 200}),
        ("draw-first", {}, {"ante": 25, "max_bet": 0}),
        ("blackjack", {}, {"max_bet": 200}),
        ("rummy", {}, {"target": 100}),
    ],
)
def test_a_level_sets_each_games_own_stakes(game, settings, expected):
    table = started(game, LEVELS[3:], **settings)
    table.run("*#")
    assert table.night.in_round
    assert in_force(table, *expected) == list(expected.values())


def test_pause_skip_and_a_break_that_holds_the_deal():
    table = started()
    table.run("{wait 5000}#{wait 9000}")
    assert place(table) == (1, 115, True)
    table.run("#B*")
    assert place(table)[0] == 1
    table.run("B#B#*")
    assert "[C]_Break_" in table.text
    table.tap("#")
    assert table.text.splitlines()[1:4] == ["1:00", "Break", "Next 100/200 Ante 25"]
    assert not table.night.in_round
    table.run("B#{wait 62000}")
    assert table.text.splitlines()[1:4] == ["0:00", "100/200", "Last level"]
    table.run("*#")
    assert in_force(table, "big_blind") == [200]


@pytest.mark.parametrize(("seconds", "level", "left"), [(29, 1, 91), (89, 1, 31), (125, 2, 55)])
def test_after_a_power_cut_it_is_paused_within_a_minute(seconds, level, left):
    table = started()
    table.run(f"*{{wait {seconds}000}}{{cut}}{{wait 3000}}")
    assert place(table)[::2] == (level, True)
    assert left <= place(table)[1] <= left + 31
    assert "_Paused_" in table.text
    table.run("C#")
    assert not place(table)[2]


def test_time_is_kept_while_the_ticks_wrap():
    table = alone(clocks=SHORT)
    table.power_off()
    table.board.now = 2**30 - 5000
    table.power_on()
    menu(table, "clock")
    table.run("4#{wait 10000}")
    assert table.text.splitlines()[1] == "1:50"


def test_alone_it_stays_lit_and_comes_back_to_the_screen():
    table = alone(clocks=SHORT)
    menu(table, "tools", "tools.clock")
    table.run("4#{wait 70000}")
    assert table.oled.contrast == 144
    table.run("#{cut}")
    assert table.text.splitlines()[:2] == ["Level 1 _Paused_", "0:50"]
    table.run("D4#{cut}")
    assert table.app.table.clock is None
    assert table.text.startswith("Oya")


def test_as_a_tool_it_leaves_the_stakes_alone_until_told():
    table = seated("holdem", 3)
    menu(table, "tools", "tools.clock")
    table.run("#400##*#AA")
    assert in_force(table, "big_blind") == [10]
    table.run("CD5*##")
    assert in_force(table, "small_blind", "big_blind") == [200, 400]


def test_one_nights_clock_does_not_reach_the_next():
    table = started()
    begin(table.board.files, [("game", "holdem"), ("join", "A", 0, 99), ("join", "B", 0, 99)])
    table.run("{cut}#")
    assert table.app.table.clock is None
    assert in_force(table, "big_blind") == [10]


def test_a_clock_just_started_at_home_joins_the_night_and_stops_with_it():
    table = alone(clocks=SHORT)
    menu(table, "clock")
    table.run("4#*")
    menu(table, "new_night", "game.holdem")
    table.run("#### #")
    table.pick("A tournament")
    assert table.night.in_round and in_force(table, "small_blind", "big_blind") == [10, 20]
    table.run("D4# {cut}")
    assert table.app.table.clock is None and table.text.startswith("Oya")
    menu(table, "clock")
    table.run("4#{wait 2000}")
    assert place(table) == (1, 118, False)


def test_own_levels_are_keyed_in_saved_and_deleted():
    table = alone()
    menu(table, "clock", "clock.new")
    table.run("20#100#*50##10#")  # going back once to mend the small blind
    table.run("12####" + "135#" + "#2#")
    levels = [[20, 50, 100, 10], [5, 0, 0, 0], [20, 100, 200, 20]]
    assert table.app.table.documents.load("clocks", []) == [{"name": "Own 1", "levels": levels}]
    assert table.text.splitlines()[:4] == [
        "Level 1  Ante 10",
        "20:00",
        "50/100",
        "Next break, 5 min",
    ]
    table.run("D4#")
    menu(table, "clock", "clock.delete")
    table.run("1#")
    assert table.app.table.documents.load("clocks", None) == []


def test_editing_a_running_clock_keeps_its_level_and_the_time_played():
    table = started()
    table.run("B#{wait 20000}#D3" + "14" + "113####" + "##")
    assert [list(level) for level in table.app.table.clock.levels] == [[3, 25, 50, 5], *LEVELS[2:]]
    assert place(table) == (1, 160, True)
    assert table.app.table.documents.load("clocks", []) == SHORT
    table.run("D17#{cut}")
    assert place(table) == (1, 420, True)


def test_the_last_level_cannot_be_removed():
    table = started(levels=LEVELS[1:3])
    table.run("D314")
    assert "at least one" in table.text.replace("\n", " ")


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_largest_figures_fit(language):
    levels = [[999, 9_999_999, 9_999_999, 9_999_999]] * 39 + [[999, 0, 0, 0]]
    table = started(levels=levels, language=language)
    table.run("B#" * 10 + "#*C#*CD")
    pick(table, "clock.levels")
    assert len(every_page(table).splitlines()) == 40
    table.run("12")
    assert "40" in table.text
