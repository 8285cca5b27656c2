import pytest

from oya_device.hal.keypad import Keypad
from oya_device.hal.pins import KEYS
from oya_device.ui.cards import card_text
from oya_device.ui.screen import plain
from oya_host.sim.files import MemoryFiles
from support.table import Table, seated


def closed(keys):
    return sum(1 << KEYS.index(key) for key in keys)


def shows_hand(table, player):
    return any(plain(card_text(card)) in table.text for card in table.night.round.hands[player][:2])


@pytest.fixture
def table():
    table = seated("holdem")
    table.run("#{wait 250}")
    assert table.night.round.turn == 2  # Cho, after the blinds
    return table


def test_overlapping_keys_each_count_once():
    keypad = Keypad()
    states = ("1", "1B", "B", "B0", "0", "", "0")
    assert [keypad.update(closed(keys)) for keys in states] == ["1", "B", "", "0", "", "", "0"]


def test_a_ghost_corner_is_not_a_press():
    keypad = Keypad()
    assert [keypad.update(closed(keys)) for keys in ("1", "12", "1245", "12")] == ["1", "2", "", ""]


def test_a_stuck_key_does_not_stop_play_or_repeat(table):
    table.set_key("7", True)
    table.run("{cut}{wait 5000}BB")
    assert len(table.journal.steps) == 3


def test_cards_need_a_fresh_hold_of_300_ms_and_go_when_it_ends(table):
    table.set_key("#", True)
    table.wait(290)
    assert not shows_hand(table, 2)
    table.wait(20)
    assert shows_hand(table, 2)
    table.set_key("#", False)
    assert not shows_hand(table, 2)


def test_a_double_tap_shows_nothing(table):
    for _ in range(6):
        table.tap("#")
        assert not shows_hand(table, 2)


@pytest.mark.parametrize("script", ["20{hold #}", "{hold #}B", "{hold #}{cut}", "B*{hold #}"])
def test_a_thumb_left_on_the_key_shows_nobodys_cards(table, script):
    table.run(script + "{wait 2000}")
    assert not any(shows_hand(table, player) for player in range(4))


def test_a_hold_works_while_the_clock_wraps(table):
    table.board.now = 2**30 - 100
    table.run("{cut}{hold #}")
    assert shows_hand(table, 2)


def test_a_look_out_of_turn_is_told_to_the_owner_even_after_a_power_cut(table):
    table.run("04{hold #}")
    assert shows_hand(table, 3)
    table.run("{release #}{cut}B")
    assert "Your hand was opened\nDai" in table.text
    table.run("C#BBB")
    assert table.night.round.turn == 0 and "opened" not in table.text


@pytest.mark.parametrize("script", ["B{hold #}{release #}*#*A", "BB*#{hold #}{release #}*A*#"])
def test_undo_cannot_hide_a_look_at_someone_elses_turn(table, script):
    table.run(script)
    assert table.text.startswith("Hand seen") and "undo\nDai" in table.text


def test_undo_names_the_action_and_needs_the_hash_key(table):
    table.run("B*")
    assert "Cho called" in table.text
    table.run("B*")
    assert table.night.round.turn == 3
    table.run("*#")
    assert table.night.round.turn == 2


def test_undo_past_the_flop_is_announced_and_the_flop_comes_again(table):
    table.run("BBBB")
    flop = list(table.night.round.board)
    table.run("*#{cut}")
    assert "Undo took back cards" in table.text
    table.run("B")
    assert table.night.round.board == flop and len(flop) == 3


def test_rounds_undone_and_started_again_get_their_old_cards(table):
    first = table.night.round.hands
    table.run("AAA#")
    second = table.night.round.hands
    table.run("*#" * 5 + "{cut}#")
    assert table.night.rounds == 1 and table.night.round.hands == first != second
    table.run("AAA{cut}#")
    assert table.night.round.hands == second


def test_only_a_void_reshuffles(table):
    first = table.night.round.hands
    table.journal.add(("void",))
    table.run("{cut}#")
    assert table.night.round.hands != first


def test_boots_differ_even_with_stuck_noise_and_the_same_timing():
    contents, seeds = seated().board.files.contents, set()
    for _ in range(5):
        table = Table(MemoryFiles(contents), seed=0)
        table.power_off()
        table.board.files.contents = contents
        table.board.entropy = bytes
        table.power_on()
        seeds.add(table.app.table.sitting.seeds.seed_for(1, 1))
    assert len(seeds) == 5
