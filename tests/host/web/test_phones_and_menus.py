"""Phones stay in step with the table whatever the host does in the menus."""

import random

import pytest

from oya_engine.games.every import NAMES
from oya_host.sim.files import MemoryFiles
from oya_host.web.room.herald import Herald
from oya_host.web.room.room import Room
from oya_table.dealing import deal
from oya_table.roles import HOST
from support.frames import shallow_stack
from support.table import Table, modes, seated

PLAYING = [*"BBBB###AAC112", "{hold #}{release #}"]
OPENING, IN_A_MENU = ["D1", "D2", "D3", "D9", "D", "0", "*"], "1112234567890##"


def holdem(party_at, *entries):
    """Cho is to act, for 10."""
    party = party_at(seated("holdem", 3))
    phones = [party.phone(player) for player in range(3)]
    deal(party.table.app.table.sitting, entries)
    party.keys("{wait 100}")
    return party, phones


def idle(party, seconds):
    for _ in range(seconds):
        party.keys("{wait 1000}")


def test_phones_keep_their_hands_and_a_tap_ends_a_menu_that_was_left_open(party_at):
    party, (ann, _, cho) = holdem(party_at)
    hand = ann.cards
    party.keys("D95")
    assert party.table.in_menu and ann.cards == hand != []
    assert "The host is changing something" in ann.part("status")
    idle(party, 16)
    assert party.table.in_menu and "The host is changing something" not in ann.part("status")
    cho.play("call")
    assert party.night.totals() == [995, 990, 990] and party.table.app.scenes.in_game


def test_who_leaves_a_tournament_is_folded_though_another_line_was_opened_first(party_at):
    party, _ = holdem(party_at, ("tournament",))
    party.keys("D11*53")
    assert party.hub.news.view["live"] == [0, 1] and party.night.round.turn == 0


def test_a_result_is_undone_from_a_menu_after_another_line_was_opened(party_at):
    party, (ann, _, cho) = holdem(party_at)
    party.keys("AA")
    assert party.night.totals() == [995, 1005, 1000]
    party.keys("D23*6#")
    assert party.night.round.turn == 0 and "fold" in ann.offered


def test_a_tap_made_at_the_notice_of_a_rebuy_is_played_after_it(party_at):
    party, (_, _, cho) = holdem(party_at)
    party.keys("D111#")
    cho.play("call")
    party.keys("#")
    assert party.night.totals() == [1995, 990, 990]


def test_the_deal_button_follows_a_break_while_the_clock_is_on_the_screen(party_at):
    party, _ = holdem(party_at)
    party.keys("AA")
    party.table.play(HOST, "timer", {"levels": [[1, 0, 0, 0], [1, 5, 10, 0], [5, 0, 0, 0]]})
    party.send()
    party.keys("D95")
    offered = []
    for _ in range(3):
        idle(party, 30)
        offered.append("round" in party.hub.news.screens[party.tag_of(0)].hand.choices)
        idle(party, 30)
    assert offered == [False, True, False] and party.table.in_menu


def test_a_menu_stays_open_while_a_discard_waits_for_the_next_player(party_at):
    party = party_at(seated("rummy", 3))
    party.phone(0)
    table = party.table.app.table
    party.table.deal_next()
    turn = party.night.round.turn
    table.submit(turn, ("draw",), table.version)
    table.submit(turn, ("discard", party.night.round.hands[turn][0]), table.version)
    party.keys("{wait 100}D7")
    screen = party.table.text
    idle(party, 20)
    assert table.pace.is_gathering and party.table.text == screen


def test_a_deal_never_waits_to_cancel_the_hosts_change_of_game(party_at):
    party, (ann, _, _) = holdem(party_at)
    party.keys("AA{wait 700}D31")
    ann.play("round")
    assert "round" not in ann.offered and "host is changing" in ann.refusal
    idle(party, 40)
    ann.play("round")
    party.keys("1##")
    assert (party.night.game, party.night.rounds) == ("stud", 1)


def as_a_fresh_start_finds_it(party):
    app = Table(MemoryFiles(party.table.board.files.contents)).app
    return Herald(Room(app)).news()


def timeless(news):
    """A fresh start pauses the clock, and begins the wait for calls again."""
    hands = [screen.hand for screen in news.screens.values() if screen.hand]
    views, choices = [news.view, *(hand.view for hand in hands)], [hand.choices for hand in hands]
    return [view | {"clock": None, "waiting": None} for view in views], choices


def visit_menus(party, chance, visits):
    table = party.table
    party.phone(1)
    for _ in range(visits):
        words = chance.choices(PLAYING, k=6) + [*chance.choice(OPENING)]
        for word in words + chance.choices(IN_A_MENU, k=chance.randint(1, 5)):
            table.app.prefer("display", table.oled.kind)
            party.keys(word)
        for _ in range(12):
            if table.app.is_aside:
                party.keys("*")
        if table.app.scenes.in_game and not table.app.is_aside:
            assert timeless(party.hub.news) == timeless(as_a_fresh_start_finds_it(party))
            yield


@pytest.mark.parametrize("game", NAMES)
def test_after_any_menu_the_phones_are_told_what_a_fresh_start_would_tell_them(party_at, game):
    for number, settings in enumerate(modes(game)):
        party = party_at(seated(game, 3, **settings))
        with shallow_stack():
            assert list(visit_menus(party, random.Random(f"{game}{number}"), 6))


@pytest.mark.long
@pytest.mark.parametrize("game", NAMES)
def test_the_same_over_many_nights_and_in_tournaments(party_at, game):
    for seed in range(12):
        chance = random.Random(f"long {game}{seed}")
        table = seated(game, 4, **chance.choice(list(modes(game))))
        if table.night.spec.chips and seed % 2:
            table.journal.add(("tournament",), ("buy-in", 20, 0, 0, 0, []))
        assert list(visit_menus(party_at(table), chance, 30))
