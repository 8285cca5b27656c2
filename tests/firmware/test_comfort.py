"""Settings, dimming, the battery sign and the self-test."""

import pytest

from oya_device import VERSION
from oya_device.hal.pins import KEYS
from support.lists import every_page
from support.menus import alone, menu, pick, switch_on_holding
from support.table import Table, seated

# What each key, row by row, reads as when the eight wires are in reverse order.
BACKWARDS = dict(zip(KEYS, "DCBA#9630852*741", strict=True))


def test_the_language_is_asked_once_and_can_be_changed():
    table = Table()
    table.run("2{cut}")
    assert "新しく始める" in table.text
    menu(table, "preferences", "menu.language")
    table.run("1{cut}")
    assert "New night" in table.text


def test_sound_and_brightness_take_effect_and_are_kept():
    table = alone()
    menu(table, "preferences", "prefs.sound")
    table.run("3")
    assert table.oled.contrast == 255
    table.run("3{cut}")
    table.board.tones.clear()
    menu(table, "preferences", "prefs.version")
    assert (table.oled.contrast, any(table.board.tones)) == (32, False)
    assert every_page(table) == f"Version  {VERSION}\nSupply  4.8 V"


def test_a_board_that_cannot_measure_its_supply_shows_none():
    table = alone()
    table.board.millivolts = 0
    menu(table, "preferences", "prefs.version")
    assert every_page(table) == f"Version  {VERSION}"


def test_it_dims_in_a_round_but_never_blanks_and_the_next_press_acts():
    table = seated("holdem")
    table.run("#{wait 59000}")
    assert table.oled.contrast == 144
    table.run("{wait 300000}")
    assert (table.oled.contrast, table.oled.on) == (16, True)
    table.tap("B")
    assert table.oled.contrast == 144
    assert table.journal.last_step[0][0] == "call"


def test_it_blanks_between_rounds_and_the_waking_press_does_nothing_else():
    table = seated("holdem")
    before = table.picture
    table.run("{wait 301000}")
    assert not any(table.picture)
    table.tap("#")
    assert (table.picture, table.night.rounds) == (before, 0)


def signed(table, millivolts, seconds=6):
    """Whether the picture differs from that of a device with no sign."""
    table.board.millivolts = millivolts
    table.wait(1000 * seconds)
    return table.picture != seated("holdem").picture


def test_the_battery_sign_ignores_dips_and_does_not_flicker():
    table = seated("holdem")
    assert not any(signed(table, level) for level in (4700, 3300, 3050, 0))
    assert not any(signed(table, level, 3) for level in (2700, 3100) * 3)
    assert all(signed(table, level) for level in (2950, 3150, 2900))
    assert not signed(table, 4700)


def test_the_battery_sign_is_on_every_screen_and_hides_nothing():
    low, fresh = seated("holdem", 10, 9_999_999), seated("holdem", 10, 9_999_999)
    low.board.millivolts = 2800
    for script in ("{wait 6000}", *"#BC*0B*D*A"):
        low.run(script)
        fresh.run(script)
        changed = [b for a, b in zip(low.picture, fresh.picture, strict=True) if a != b]
        assert changed == [0] * 9


def finish(table):
    """From the end of the keys to the report. Returns the pictures on the way."""
    pictures = []
    for _ in range(5):
        table.tap("#" if not table.app.presses.keypad.reversed else BACKWARDS["#"])
        pictures.append(table.picture)
    return pictures


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_self_test_tries_every_key_and_turns_every_pixel_on_and_off(language):
    table = alone(language)
    menu(table, "preferences", "prefs.self_test")
    table.run(KEYS)
    lit, odd, even, framed, _ = finish(table)
    assert set(lit) == {255}
    assert {a ^ b for a, b in zip(odd, even, strict=True)} == {255}
    assert {framed[0], framed[127], framed[896], framed[1023]} == {255}
    assert table.app.text("prefs.good_keys") in table.text
    table.run("#*")
    assert table.picture == alone(language).picture


def test_dead_and_muddled_keys_are_listed_but_a_slip_is_not():
    table = seated()
    switch_on_holding(table, "D")
    table.run("1" + "52" + "3A4{wait 10100}6B" + "99" + "89C*0#D")
    finish(table)
    assert table.text.splitlines()[1:3] == ["Check these keys:", "[5][7]"]
    table.tap("#")
    assert table.picture == seated().picture


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_backwards_keypad_is_recognised_used_and_turned_back(language):
    table = alone(language)
    switch_on_holding(table, BACKWARDS["D"])
    table.run("".join(BACKWARDS[key] for key in "12A" + KEYS[2:]))
    finish(table)
    assert table.app.text("prefs.good_keys") in table.text
    table.run("{cut}" + BACKWARDS["4"])
    assert table.text.startswith(table.app.text("menu.tools"))
    switch_on_holding(table, "D")  # the plug has been turned over
    table.run("12A{cut}4")
    assert table.text.startswith(table.app.text("menu.tools"))


def test_declining_a_backwards_keypad_changes_nothing():
    table = alone()
    switch_on_holding(table, BACKWARDS["D"])
    table.run("DC")
    assert "backwards" in table.text
    table.tap("*")
    pick(table, "menu.tools")
    assert not table.app.prefs["keypad_reversed"]
