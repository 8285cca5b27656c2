"""Review, through the keypad."""

import re

import pytest

from oya_device.ui.cards import card_text
from oya_device.ui.screen import plain
from oya_engine.cards import UNKNOWN
from oya_engine.games.recipes.named import RECIPE_NAMES
from support.bot_play import DEALT
from support.frames import shallow_stack
from support.practice import SHOVE, play, play_out
from support.table import seated

OPEN, NEXT = "1{wait 300}", "#{wait 300}"


def heads_up(**more):
    return seated("holdem", 2, computers=[0, 1], **more)


def checked_down_then_folded(table):
    """Ann checks with nothing twice, and then folds four aces to the least bet."""
    script = [(1, "call"), (0, "check"), (0, "check"), (1, "check"), (0, "check"), (1, "check")]
    script += [(0, "check"), (1, "bet", 10), (0, "fold")]
    play(table, ["As 2h", "7s 8d"], *script, board="Kc Qd Ah Ac Ad")


def test_a_lucky_call_is_marked_with_the_better_move_and_changes_nothing():
    table = heads_up()
    play(table, ["7s 2h", "As Ad"], SHOVE, (0, "call"), board="7c 7d 2c 9h 3s")
    assert table.night.totals() == [2000, 0] and "[1]Review" in table.text
    result, saved = table.text, dict(table.board.files.contents)
    table.run(OPEN)
    assert "Ann" in table.text and "Clear mistake" in table.text and "To call 990" in table.text
    assert "7♠" in table.text and "A♠" not in table.text and "7♣" not in table.text
    table.run("#")
    assert "Fold" in table.text
    table.run("*")
    assert "Clear mistake" in table.text
    table.run("#")
    table.run(NEXT)
    assert "your last" in table.text
    table.run("###")  # Taps that run on must not deal.
    assert table.text == result and table.board.files.contents == saved


def test_a_sound_call_that_lost_is_not_marked():
    table = heads_up()
    play(table, ["As Ad", "7s 2h"], SHOVE, (0, "call"), board="7c 7d 2c 9h 3s")
    table.run(OPEN)
    assert "No clear mistake" in table.text


def test_it_steps_both_ways_and_shows_the_board_as_it_then_was():
    table = heads_up()
    checked_down_then_folded(table)
    table.run(OPEN)
    first = table.text
    assert "Review 1" in first and "Board" not in first
    table.run("C{wait 2000}")
    while "folded" not in table.text:
        assert "Clear mistake" in table.text
        table.run("C{wait 2000}")
    assert "Review 5" in table.text and "Clear mistake" in table.text and "A♢" in table.text
    table.run("A{wait 300}A{wait 300}")
    assert "Review 3" in table.text and "A♣" in table.text and "A♢" not in table.text
    table.run("A{wait 300}" * 3)
    assert table.text == first
    table.run("*")
    assert not table.in_menu


def test_keys_are_answered_while_it_thinks(mocker):
    table = heads_up()
    checked_down_then_folded(table)

    def for_ever(decided):
        while True:
            yield

    def press(key):
        """`Table.tap` would wait for the thinking to end."""
        for is_down in (True, False):
            table.board.set_key(key, is_down)
            for _ in range(40):
                table.board.now += 2
                table.app.step()

    mocker.patch("oya_device.screens.play.review.fault_in", for_ever)
    press("1")
    press("#")
    assert "Review 2" in table.text and "Thinking" in table.text and "K♣" in table.text
    press("*")
    assert not table.in_menu


@pytest.mark.parametrize("game", [*DEALT, *RECIPE_NAMES])
def test_no_screen_has_a_card_that_the_player_had_not_seen_by_then(game, mocker):
    table = seated(game, 3, computers=[0, 1, 1], seed=2)
    night, seen = table.night, []  # what Ann could see before each step of the round
    add = table.journal.add

    def watched(*entries, **more):
        if night.in_round:
            view = night.view(0)
            seen.append(
                set(
                    sum(
                        view["hands"] + view.get("melds", []) + view.get("boards", []),
                        view["board"],
                    )
                )
            )
        add(*entries, **more)

    mocker.patch.object(table.journal, "add", watched)
    play_out(table)
    names = {plain(card_text(card)): card for card in range(52)}
    hidden_all_along = set(range(52)) - set().union(*seen) - {UNKNOWN}
    with shallow_stack():
        table.run(OPEN)
        screens = 0
        while table.in_menu:
            for keys in ("B", "*") if "[B]Table" in table.text else ("",):
                table.run(keys)
                shown = {names[name] for name in re.findall(r"(?:10|[2-9JQKA])[♣♢♡♠]", table.text)}
                assert not shown & hidden_all_along, table.text
            table.run(NEXT)
            screens += 1
    assert screens > 1


def test_what_was_wild_is_shown_as_it_then_was():
    table = seated("follow-the-queen", 2, computers=[0, 1])
    hands = ["As Ah 2c Qd", "7s 8d Kc 5h"]
    play(table, hands, (0, "bring-in"), (1, "call"), board=None)
    table.journal.add(("void",))
    table.run("{wait 700}" + OPEN + "B")
    assert "Wild: Q" in table.text and "5" not in table.text


def test_it_is_not_offered_among_several_people():
    table = seated("holdem", 3, computers=[0, 0, 1])
    play(table, ["7s 2h", "As Ad", "Kc 4d"], (2, "fold"), (0, "fold"))
    result = table.text
    table.run(OPEN)
    assert "Review" not in result and table.text == result


@pytest.mark.parametrize("entry", [("leave", 1), ("computer", 1, 2)])
def test_a_hand_that_was_kept_from_another_person_stays_hidden_once_they_have_gone(entry):
    table = seated("holdem", 3, computers=[0, 0, 1])
    play(table, ["7s 2h", "As Ad", "Kc 4d"], (2, "fold"), (0, "fold"))
    table.journal.add(entry)
    table.run("{wait 700}" + OPEN)
    assert "nothing to" in table.text and "7♠" not in table.text


def test_whoever_takes_over_a_computers_seat_is_not_shown_its_hand():
    table = heads_up()
    play(table, ["7s 2h", "As Ad"], SHOVE, (0, "fold"))
    table.journal.add(("computer", 0, 2), ("computer", 1, 0))
    table.run("{wait 700}" + OPEN)
    assert "nothing to" in table.text and "A♠" not in table.text


def test_it_is_there_after_a_power_cut_and_until_the_game_changes():
    table = heads_up()
    play(table, ["As Ad", "7s 2h"], SHOVE, (0, "fold"))
    table.journal.add(("rebuy", 1, 100))
    table.run("{cut}" + OPEN)
    assert "Clear mistake" in table.text and "A♠" in table.text
    table.journal.add(("game", "blackjack"))
    table.run("{cut}" + OPEN)
    assert not table.in_menu and "Review" not in table.text
