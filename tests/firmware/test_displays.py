"""The firmware against the model of each display controller, at both addresses."""

import pytest

from oya_device.hal.display import KINDS
from oya_device.hal.pins import DISPLAY_ADDRESSES, KEYS
from oya_host.sim.oled import Oled
from support.menus import alone, menu, switch_on_holding


@pytest.fixture(params=[(kind, at) for kind in KINDS for at in DISPLAY_ADDRESSES], ids=str)
def table(request):
    kind, address = request.param
    return alone(oled=Oled(kind, address), device={"language": "en", "display": kind})


def is_right(table):
    return table.picture == table.app.canvas.frame and any(table.picture)


def test_every_screen_arrives_whole(table):
    for key in "####B#B":
        assert is_right(table)
        table.tap(key)


def test_it_blanks_and_wakes(table):
    table.board.now += 300_000
    table.wait(2000)
    assert not any(table.picture)
    table.tap("1")
    assert is_right(table)


def test_unplugged_it_blinks_and_ignores_keys_and_plugged_in_it_carries_on(table):
    before, lights = table.picture, set()
    table.oled.plugged = False
    for _ in range(4):
        table.wait(500)
        lights.add(table.board.lit)
    table.run("###")
    assert lights == {True, False}
    assert not table.board.sent  # USB is written only in reply, or a pulled cable could block it.
    table.oled.plugged = True
    table.wait(1000)
    assert (table.picture, table.board.lit, table.oled.contrast) == (before, False, 144)


def test_a_loose_wire_between_two_writes_is_mended(table):
    table.oled.plugged = False
    table.oled.plugged = True
    table.wait(9000)
    assert is_right(table)
    assert table.oled.contrast == 144


def test_it_starts_with_no_display_and_finds_one_later(table):
    table.oled.plugged = False
    table.run("{cut}###{wait 1000}")
    table.oled.plugged = True
    table.wait(600)
    assert is_right(table)
    assert table.text.startswith("Oya")


@pytest.mark.parametrize("wrong", KINDS)
@pytest.mark.parametrize(("key", "kind"), list(zip("ABC", KINDS, strict=True)))
def test_the_type_can_be_set_blind_at_power_on(wrong, key, kind):
    table = alone(oled=Oled(kind, forgiving=True), device={"language": "en", "display": wrong})
    switch_on_holding(table, key)
    assert is_right(table)
    table.run("{cut}")
    assert is_right(table)
    assert table.app.prefs["display"] == kind


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("reset_wire", [True, False])
def test_trying_the_wrong_types_in_settings_does_no_harm(kind, reset_wire, mocker):
    table = alone(oled=Oled(kind, forgiving=True), device={"language": "en", "display": kind})
    if not reset_wire:
        mocker.patch.object(table.board, "reset_display")
    menu(table, "preferences", "prefs.display")
    table.run("ABC{wait 1000}" + "ABC"[KINDS.index(table.oled.kind)])
    assert is_right(table)
    table.tap("#")
    assert is_right(table)
    assert table.oled.kind.upper() in table.text


def test_an_sh1106_sold_as_an_ssd1306_is_only_two_columns_out():
    table = alone(oled=Oled("sh1106", forgiving=True), device={"language": "en"})
    for row in range(0, 1024, 128):
        assert table.picture[row : row + 126] == table.app.canvas.frame[row + 2 : row + 128]


def test_the_self_test_never_floods_brightly(table, mocker):
    oled, send, contrasts = table.oled, table.oled.writeto, set()

    def watched(address, data):
        send(address, data)
        if int.from_bytes(oled.picture).bit_count() >= 128 * 64 // 2:
            contrasts.add(oled.contrast)

    switch_on_holding(table, "D")
    table.run(KEYS)
    mocker.patch.object(oled, "writeto", watched)
    table.run("#{wait 2000}")
    assert oled.picture == b"\xff" * 1024
    table.run("###{wait 1000}")
    assert (contrasts, oled.contrast) == ({16}, 144)
