"""Beside phones, a menu sets the round aside to have its memory. Nobody should notice."""

import random

import pytest

from oya_engine.games.specs import NAMES
from oya_engine.snapshot import snapshot_of
from oya_host.sim.files import MemoryFiles
from oya_host.web.watch.line import HELLO, REQUEST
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
    assert party.table.app.room.round_is_aside and ann.state["hand"] == hand != ""
    assert "The host is in a menu" in ann.state["status"]
    idle(party, 16)
    assert party.table.app.in_menu and "The host is in a menu" not in ann.state["status"]
    cho.play("call")
    assert party.night.totals() == [995, 990, 990] and party.table.app.in_game


def test_who_leaves_a_tournament_is_folded_though_another_line_was_opened_first(party_at):
    party, _ = holdem(party_at, ("tournament",))
    party.keys("D11*53")
    assert party.hub.table["view"]["live"] == [0, 1] and party.night.round.turn == 0


def test_a_result_is_undone_from_a_menu_that_had_set_it_aside(party_at):
    party, (ann, _, cho) = holdem(party_at)
    party.keys("AA")
    assert party.night.totals() == [995, 1005, 1000]
    party.keys("D23*6#")
    assert party.night.round.turn == 0 and "fold" in ann.state["controls"]


def test_a_tv_alone_is_never_sent_the_hands_that_were_kept_for_phones(party_at):
    party, _ = holdem(party_at)
    party.keys("D95")
    party.table.wait(6000)
    assert ask(party.table, REQUEST) is None
    party.table.wait(10_000)
    ask(party.table, REQUEST)
    told = ask(party.table, REQUEST)
    assert "phones" not in told and told["view"]["turn"] == 2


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
        if table.app.in_game and not table.app.is_aside:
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
            table.app.table.record(("tournament",), ("buy-in", 20, 0, 0, 0, []))
        assert list(visit_menus(table, chance, 30))
