"""Beside phones, a menu strips the round to have its memory. Nobody should notice."""

import random

import pytest
from oya_device.clock import Clock
from oya_host.web.watch.line import HELLO, REQUEST

from oya_engine.games.specs import NAMES
from oya_engine.snapshot import snapshot_of
from oya_host.sim.files import MemoryFiles
from oya_host.web.watch.sources import ask
from support.frames import shallow_stack
from support.table import Table, modes, seated

PLAYING = [*"BBBB###AAC112", "{hold #}{release #}"]
OPENING, IN_A_MENU = ["D1", "D2", "D3", "D9", "D", "0", "*"], "1112234567890##"


def holdem(party_at, *entries):
    """Cho is to act, for 10."""
    party = party_at(seated("holdem", 3))
    phones = [party.phone(player) for player in range(3)]
    party.table.app.table.deal(entries)
    party.keys("{wait 100}")
    return party, phones


def idle(party, seconds):
    for _ in range(seconds):
        party.keys("{wait 1000}")


def test_phones_keep_their_hands_and_a_tap_ends_a_menu_that_was_left_open(party_at):
    party, (ann, _, cho) = holdem(party_at)
    hand = ann.state["hand"]
    party.keys("D95")
    assert party.table.night.other_revision and ann.state["hand"] == hand != ""
    assert "The host is in a menu" in ann.state["status"]
    idle(party, 16)
    assert party.table.in_menu and "The host is in a menu" not in ann.state["status"]
    cho.play("call")
    assert party.night.totals() == [995, 990, 990] and party.table.app.scenes.in_game


def test_who_leaves_a_tournament_is_folded_though_another_line_was_opened_first(party_at):
    party, _ = holdem(party_at, ("tournament",))
    party.keys("D11*53")
    assert party.hub.table["view"]["live"] == [0, 1] and party.night.round.turn == 0


def test_a_result_is_undone_from_a_menu_that_had_stripped_it(party_at):
    party, (ann, _, cho) = holdem(party_at)
    party.keys("AA")
    assert party.night.totals() == [995, 1005, 1000]
    party.keys("D23*6#")
    assert party.night.round.turn == 0 and "fold" in ann.state["controls"]


def test_a_listener_that_comes_during_a_menu_is_answered_with_its_own_part(party_at):
    party, _ = holdem(party_at)
    party.keys("D7")
    screen = party.table.text
    party.table.wait(6000)
    told = ask(party.table, REQUEST)
    assert "phones" not in told and told["view"]["turn"] == 2
    assert len(ask(party.table, HELLO)["phones"]) == 3
    assert party.table.text == screen and party.night.other_revision


def test_a_tap_made_at_the_notice_of_a_rebuy_is_played_after_it(party_at):
    party, (_, _, cho) = holdem(party_at)
    party.keys("D111#")
    cho.play("call")
    party.keys("#")
    assert party.night.totals() == [1995, 990, 990]


def test_the_deal_button_follows_a_break_while_the_clock_is_on_the_screen(party_at):
    party, (ann, _, _) = holdem(party_at)
    party.keys("AA")
    Clock(party.table.app, [[1, 0, 0, 0], [1, 5, 10, 0], [5, 0, 0, 0]], False)
    party.keys("D95")
    offered = []
    for _ in range(3):
        idle(party, 30)
        offered.append("Deal" in ann.state["controls"])
        idle(party, 30)
    assert offered == [False, True, False] and party.table.in_menu


def test_a_menu_stays_open_while_a_discard_waits_for_the_next_player(party_at):
    party = party_at(seated("rummy", 3))
    party.phone(0)
    table = party.table.app.table
    table.deal()
    turn = party.night.round.turn
    table.submit(turn, ("draw",), table.version)
    table.submit(turn, ("discard", party.night.round.hands[turn][0]), table.version)
    party.keys("{wait 100}D7")
    screen = party.table.text
    idle(party, 20)
    assert table.calls.waits() and party.table.text == screen and party.night.other_revision


def state(table):
    night, told = table.night, ask(table, HELLO) or ask(table, HELLO)
    views = [(night.view(player), night.choices(player)) for player in range(len(night.names))]
    line = {key: told.get(key) for key in ("view", "outcome", "phones", "common", "standings")}
    return views, night.outcome(), night.in_round or snapshot_of(night), line


def visit_menus(table, chance, visits):
    table.app.table.seat_phone(1, "phone")
    for _ in range(visits):
        words = chance.choices(PLAYING, k=6) + [*chance.choice(OPENING)]
        for word in words + chance.choices(IN_A_MENU, k=chance.randint(1, 5)):
            ask(table, HELLO)
            table.app.prefer("display", table.oled.kind)
            table.run(word)
        for _ in range(12):
            ask(table, HELLO)
            table.run("*" * table.app.is_aside)
        if table.app.scenes.in_game and not table.app.is_aside:
            assert state(table) == state(Table(MemoryFiles(table.board.files.contents)))
            yield


@pytest.mark.parametrize("game", NAMES)
def test_after_any_menu_the_table_and_its_line_are_as_a_fresh_start_finds_them(game):
    for number, settings in enumerate(modes(game)):
        table = seated(game, 3, **settings)
        with shallow_stack():
            assert list(visit_menus(table, random.Random(f"{game}{number}"), 6))


@pytest.mark.long
@pytest.mark.parametrize("game", NAMES)
def test_the_same_over_many_nights_and_in_tournaments(game):
    for seed in range(12):
        chance = random.Random(f"long {game}{seed}")
        table = seated(game, 4, **chance.choice(list(modes(game))))
        if table.night.spec.chips and seed % 2:
            table.journal.add(("tournament",), ("buy-in", 20, 0, 0, 0, []))
        assert list(visit_menus(table, chance, 30))


def test_an_answer_that_finds_no_memory_does_not_stop_the_game(party_at, mocker):
    party, _ = holdem(party_at)
    screen = party.table.text
    send = mocker.patch.object(party.table.board, "send", side_effect=MemoryError)
    assert ask(party.table, HELLO) is None and party.table.text == screen
    mocker.stop(send)
    assert ask(party.table, HELLO)["view"]["turn"] == 2
