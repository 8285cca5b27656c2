"""The clock, tools, help and self-test show the same frames on MicroPython as on CPython."""

from oya_device.hal.pins import KEYS
from support.menus import card_keys, menu, pick
from support.same_frames import check_same_frames


def tour(table):
    table.tap("2")
    for game, hands in (
        ("omaha8", ["As 2h 3d", "4s 5s Kh Kd", "Ah Ad 7s 8s"]),
        ("blackjack", ["As Js", "Kh Qh 5d"]),
    ):
        menu(table, "tools", "tools.judge_hands", "game." + game)
        table.run("".join(card_keys(hand) + "#" for hand in hands) + "#BB#")
    menu(table, "tools", "tools.pots")
    table.run("#25#60#90###" + "#1#23##")
    menu(table, "tools", "tools.deal")
    table.run("2#0#A2*")
    menu(table, "tools", "tools.dealer_draw")
    table.by_chance("##")
    menu(table, "help", "game.holdem")
    table.run("1B*2BB*3*")
    for game in ("three-card", "blackjack", "seven-bridge"):
        pick(table, "help.other")
        pick(table, "game." + game)
        table.run("1B*2*")
    table.tap("*")
    menu(table, "preferences", "prefs.self_test")
    table.run(KEYS + "####" + "##*")
    menu(table, "new_night", "game.holdem")
    while not table.app.table.sitting.live:
        table.tap("#")
    menu(table, "clock")
    table.run("#50#14#2#1" + "#B#D3" + "12####" + "##*#")
    assert table.night.settings["big_blind"] == 150


def test_the_tour_shows_the_same_frames():
    check_same_frames(tour)
