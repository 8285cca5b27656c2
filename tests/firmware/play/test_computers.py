"""Computers at the table, through the keypad."""

import random

import pytest

from oya_device.hal.keypad import TAPPING_MS
from oya_engine.accounts.standings import nets
from oya_engine.games.every import GAMES, NAMES
from oya_engine.seating import GONE
from oya_host.formats.spelling import cards
from oya_table.pace import CALL_MS, PACE_MS
from support.bot_play import DEALT
from support.faces import news_of, on_the_tv
from support.frames import shallow_stack
from support.games_at_table import HOLD
from support.lists import every_page, lines
from support.menus import alone, menu, pick
from support.table import seated

A_MOVE = PACE_MS + 100


def steps(table):
    return [entry for step in table.journal.steps for entry in step]


def until_a_person(table):
    for _ in range(300):
        turn = table.night.round.turn
        if turn is None or not table.night.computers[turn]:
            return table.wait(700)
        table.run(f"{{wait {A_MOVE}}}" + "B" * ("Pass" in table.text))
    raise AssertionError(table.text)


@pytest.mark.parametrize("game", DEALT)
def test_the_cards_are_dealt_two_presses_after_the_game(game):
    table = alone()
    assert "[9]Play the computer" in table.text
    pick(table, "menu.play_alone")
    pick(table, "game." + game)
    table.run("##")
    assert table.night.in_round and table.night.game == game
    assert table.night.computers[0] == 0 and set(table.night.computers[1:]) == {2}


def test_moves_come_one_at_a_time_and_a_key_hurries_them():
    table = seated("holdem", 5, computers=[2, 0, 2, 2, 2], limit="fixed")
    table.tap("#")
    table.wait(PACE_MS - 200)
    assert len(steps(table)) == 1 and "⚙Cho" in table.text
    table.wait(300)
    assert len(steps(table)) == 2
    table.tap("#")
    assert len(steps(table)) == 3


def test_a_key_is_answered_while_a_computer_thinks_and_the_thought_goes_on(mocker):
    table = seated("holdem", 3, computers=[0, 0, 2])

    def slowly(seat):
        for _ in range(30):
            table.board.now += 20
            yield
        return ("fold",), {}

    mocker.patch("oya_table.bots.think", slowly)
    table.deal_next()
    for at in range(60):
        if at == 15:
            table.board.set_key("#", True)
        table.board.now += table.app.step()
        if at == 16:
            assert "Thinking" in table.text and len(steps(table)) == 1
    assert steps(table)[-1] == ("fold", 2)


def test_a_press_meant_to_hurry_does_not_stake_for_the_next_person():
    table = seated("three-card", 3, computers=[2, 0, 2])
    table.run("###")
    assert table.night.round.turn == 1 and table.night.round.phase == "stake"


def test_a_hand_that_no_person_is_in_can_be_skipped():
    table = seated("stud", 6, computers=[0, 1, 1, 1, 1, 1])
    table.tap("#")
    table.journal.add(("drop", 0))
    table.wait(1)
    assert "[B]Skip" in table.text
    table.run("B{wait 5000}")
    assert table.night.played_out and len(steps(table)) > 12


def test_one_persons_cards_stay_open_on_the_device_but_not_on_the_tv():
    table = seated("holdem", 3, computers=[0, 2, 2])
    table.deal(cards("As Kd"), cards("Qh Qc"), cards("Jh Jc"), board=cards("2c 3d 7h 8s 9s"))
    assert "A♠\u200aK♢" in table.text and "Q♡" not in table.text
    until_a_person(table)
    assert "A♠\u200aK♢" in table.text
    told = news_of(table)
    assert set(sum(told.view["hands"], [])) == {53} and "⚙Ben" in on_the_tv(told)


def test_with_two_people_no_hand_is_open_and_a_computers_cannot_be_opened():
    table = seated("holdem", 3, computers=[0, 0, 2])
    table.deal(cards("As Kd"), cards("Qh Qc"), cards("Jh Jc"), board=cards("2c 3d 7h 8s 9s"))
    shown = table.text
    until_a_person(table)
    shown += table.text
    table.run("03{hold #}")
    assert not set(shown + table.text) & set("♠♡♢♣")


@pytest.mark.parametrize("leaving", [("computer", 0, 2), ("leave", 0)])
def test_the_last_persons_cards_stay_covered_in_the_round_that_the_other_leaves(leaving):
    table = seated("holdem", 3, computers=[0, 0, 2])
    table.tap("#")
    table.journal.add(leaving)
    for _ in range(3):
        table.wait(A_MOVE)
        assert not set(table.text) & set("♠♡♢♣")


def rummy(computers, *hands):
    table = seated("rummy", 3, computers=computers)
    table.deal(*[cards(hand) for hand in hands], board=cards("Ah"))
    return table


USELESS, PAIR_OF_KINGS = "2c 4d 6h 8s Tc Qd 3s 5s 9h", "Kc Kd 2d 4h 6s 8c Td Jh 7d"
THROWS_A_KING = "Ks 2h 5c 7h 9s Jc 4s 3d Qh"


@pytest.mark.parametrize("third", [USELESS, PAIR_OF_KINGS])
def test_among_several_people_a_computer_waits_after_a_discard_whoever_could_call(third):
    second = USELESS if third == PAIR_OF_KINGS else PAIR_OF_KINGS.replace("Kc Kd", "Ac As")
    table = rummy([0, 2, 0], THROWS_A_KING, second, third)
    table.run("A8#")
    assert steps(table)[-1] == ("discard", 0, *cards("Ks")) and "[C]Rummy!" in table.text
    table.wait(CALL_MS - 300)
    assert steps(table)[-1][0] == "discard"
    table.wait(500)
    assert steps(table)[-1] == ("draw", 1)


def test_a_person_calls_in_that_wait():
    table = rummy([0, 2, 0], THROWS_A_KING, USELESS, PAIR_OF_KINGS)
    table.run("A8#C" + HOLD + "#")
    assert steps(table)[-1] == ("claim", 2, cards("Kc Kd"))


def test_alone_a_person_is_waited_for_only_if_they_can_call():
    table = rummy([2, 2, 0], "Ks 2h 2s 5c 5h 9s 9c 3h", USELESS, PAIR_OF_KINGS)
    table.run("######{wait 60000}")
    assert steps(table)[-1] == ("discard", 0, *cards("Ks")) and "[B]Pass" in table.text
    table.run("C#")
    assert steps(table)[-1][:2] == ("claim", 2)


@pytest.mark.parametrize(("key", "move"), [("A", ("claim", 2)), ("B", ("take", 1))])
def test_a_computers_call_beats_a_draw_but_not_the_next_players_take(key, move):
    table = rummy([0, 0, 2], THROWS_A_KING, USELESS, PAIR_OF_KINGS)
    table.run("A8#" + key + "{wait 200}")
    assert steps(table)[-1][:2] == move


@pytest.mark.parametrize("game", ["stud", "holdem", "draw", "omaha8"])
def test_undo_goes_back_to_the_person_and_the_computers_then_do_the_same(game):
    table = seated(game, 5, computers=[0, 3, 1, 3, 1])
    table.tap("#")
    until_a_person(table)
    before = steps(table)
    table.tap("B")
    until_a_person(table)
    after = steps(table)
    assert len(after) > len(before) + 1
    table.tap("*")
    assert "Ann" in table.text
    table.run("#{wait 5000}")
    assert steps(table) == before
    table.run("B{wait 1200}{cut}")
    until_a_person(table)
    assert [entry for entry in steps(table) if entry[0] != "rewound"] == after


def test_undo_reaches_back_over_the_pages_of_a_long_round():
    table = seated("rummy", 6, computers=[1] * 6, seed=3)
    table.run("#B{wait 60000}")
    assert table.night.played_out
    table.run("{wait 700}*#")
    assert table.night.rounds == 0
    table.run("{cut}*A")
    assert table.night.in_round


def test_undo_passes_over_a_void_at_the_limit_but_not_over_a_fold_that_a_person_keyed(mocker):
    table = seated("stud", 5, computers=[0, 1, 1, 1, 1])
    table.tap("#")
    table.journal.add(("drop", 1))
    table.run("{wait 1}*")
    assert "⚙Ben folded" in table.text
    mocker.patch("oya_table.storage.journal.MOST_STEPS", 3)
    table.journal.add(("drop", 0))
    table.run("{wait 3000}*")
    assert not table.night.in_round and "Ann folded" in table.text


def test_someone_who_joins_in_mid_round_as_the_last_person_leaves_has_no_cards_yet():
    table = seated("rummy", 3, computers=[0, 2, 2])
    table.run("#A1#")
    table.journal.add(("leave", 0), ("join", "Dai", 0, 0))
    table.run("{wait 1}{cut}")
    assert "⚙Ben" in table.text


def test_a_computer_stakes_nothing_that_it_bought_in_mid_round():
    table = seated("three-card", 3, chips=[100, 1, 100], computers=[0, 2, 2])
    table.tap("#")
    table.journal.add(("rebuy", 1, 100))
    table.run(f"{{wait 1}}#{{wait {A_MOVE}}}")
    assert steps(table)[-1] == ("bet", 1, 0, 1, 0)


def test_a_saved_night_opens_without_the_computers_code(mocker):
    table = seated("holdem", 3, computers=[2, 2, 2])
    table.run("#B{wait 9000}")
    paid = table.night.paid
    mocker.patch("oya_table.bots.think", side_effect=AssertionError)
    table.run("{cut}")
    assert paid and table.night.paid == paid


def test_a_hint_alone_is_one_key_and_can_be_followed_from_there():
    table = seated("holdem", 2, computers=[2, 0])
    table.deal(cards("7c 2d"), cards("As Ah"), board=cards("2c 3d 7h 8s 9s"))
    table.run("#{wait 200}")
    assert "Raise to" in table.text and "no. 1 of 100" in " ".join(table.text.split())
    table.tap("B")
    assert steps(table)[-1] == ("call", 1)


def test_among_several_people_hints_are_off_until_the_table_turns_them_on():
    table = seated("blackjack", 3)
    table.run("#{hold #}")
    assert "Hint" not in table.text
    table.run("{release #}")
    menu(table, "people", "menu.hints_on")
    table.run("{cut}{hold #}")
    assert "[D]Hint" in table.text
    table.run("D{release #}{wait 200}")
    assert "on average" in " ".join(table.text.split())
    assert "Ann" in table.text and not set(table.text) & set("♠♡♢♣")
    table.wait(5000)
    assert "on average" not in " ".join(table.text.split()) and "Stake?" in table.text


def test_computers_fill_seats_at_set_up_and_come_back_the_next_night():
    table = alone()
    table.run("2##A2#3###")
    assert (table.night.names, table.night.computers) == (["P1", "P2", "Ada", "Bo"], [0, 0, 3, 3])
    menu(table, "people", "menu.take_over")
    table.run("11")
    menu(table, "people", "menu.add_computer")
    table.tap("2")
    menu(table, "again")
    table.tap("#")
    assert table.night.computers == [0, 0, 3, 3, 2] and table.night.names[4] == "Cy"


def test_a_computer_takes_over_in_mid_hand_and_its_chips_are_nobodys_debt():
    table = seated("holdem", 3)
    table.journal.add(("move", 0, 1, 30))
    table.run("{wait 1}#")
    menu(table, "people", "menu.take_over")
    table.run("33")
    table.wait(A_MOVE)
    assert steps(table)[-1][1] == 2 and steps(table)[-1][0] in ("fold", "call", "bet")
    table.journal.add(("void",))
    table.journal.add(("move", 2, 1, 500))
    table.run("{wait 1}0")
    assert "⚙Cho" in every_page(table) and nets(table.night) == [-30, 530, -500]
    table.run("##")
    assert lines(table) == ["Ann → Ben 30"]


@pytest.mark.parametrize("mode", [{"cards": "real"}, {"bets": False}])
def test_computers_sit_out_what_they_cannot_hold(mode):
    table = seated("holdem", 3, computers=[0, 2, 0], **mode)
    table.tap("#")
    assert sorted(table.night.round.order) == [0, 2]


def test_a_broke_computer_rebuys_three_times_and_then_leaves():
    table, bought = seated("holdem", 3, computers=[0, 0, 2]), []
    for _ in range(4):
        table.journal.add(("move", 2, 0, 1000))
        table.run(f"{{wait {TAPPING_MS}}}#")
        assert "⚙Cho" in table.text
        table.tap("#")
        bought.append(table.night.ledger.bought[2])
        table.journal.add(("void",))
    assert bought == [2000, 3000, 4000, 4000] and table.night.seating.status[2] == GONE


def test_in_a_tournament_a_broke_computer_is_out():
    table = seated("holdem", 3, computers=[0, 0, 2])
    table.journal.add(("tournament",), ("move", 2, 0, 1000))
    table.run("{wait 1}#")
    assert sorted(table.night.round.order) == [0, 1]


WORDS = [*"BBBB####CCAAA**D0123456", HOLD, "{cut}", *["{wait 1100}"] * 8]


@pytest.mark.parametrize("presses", [120, pytest.param(3000, marks=pytest.mark.long)])
@pytest.mark.parametrize("game", NAMES)
def test_random_presses_among_computers(game, presses, monkeypatch):
    monkeypatch.setattr("oya_bots.poker.WORK", (0, 3000, 3000, 3000))
    for language, levels in (("en", [0, 1, 3]), ("ja", [0, 2, 0, 3])):
        table = seated(game, len(levels), computers=levels, language=language)
        table.journal.add(("hints", True))
        with shallow_stack():
            for word in random.Random(game).choices(WORDS, k=presses):
                table.run(word)
                assert not table.app.table.sitting.live or sum(nets(table.night)) == 0
        assert table.night.rounds or "cards" not in GAMES[game].defaults() or presses > 120


def test_the_computer_can_be_played_while_last_nights_clock_runs():
    table = seated("holdem", 3)
    menu(table, "clock")
    table.run("1##*")
    assert table.app.table.clock
    while table.in_menu:
        table.tap("*")
    menu(table, "play_alone", "game.holdem")
    while not any(table.night.computers):
        table.tap("#")
    assert table.night.in_round and not (table.app.table.clock or table.night.tournament)
