"""What the device says on USB, and above all what it does not."""

import json
import random
import zlib

import pytest
from oya_device.clock import Clock

from oya_engine.games.specs import NAMES
from oya_host.formats.spelling import cards
from oya_host.sim.device import Device
from oya_host.web.watch.sources import ask
from oya_host.web.watch.view import view_of
from support.hidden_cards import CARD_GAMES, play_with_hidden_cards_from, table_for
from support.table import seated

HIDDEN = 53


def lines_with_hidden_cards_from(seed, game):
    table, lines = table_for(game), []
    for _ in play_with_hidden_cards_from(seed, table):
        assert ask(table)
        lines += table.board.sent
    return lines


@pytest.mark.parametrize("game", CARD_GAMES)
def test_the_line_is_the_same_whatever_the_hidden_cards_are(game):
    first, *others = [lines_with_hidden_cards_from(seed, game) for seed in range(4)]
    assert len(set(first)) >= 3
    for lines in others:
        assert lines == first


def test_a_secret_bust_hits_like_a_sound_hand():
    told = []
    for hand in ("2c 2d 3c 3d 4c", "Kc Qd Jc 3d 4c"):
        table = seated("blackjack", 2)
        table.deal(cards(hand), cards("9h 8h"))
        table.run("1C")
        told.append([table.run("C") or ask(table) for _ in range(2)])
    assert told[0] == told[1]
    assert told[1][-1]["view"]["hands"][0] == [HIDDEN] * 5


def test_the_line_has_a_version_a_checksum_and_the_table():
    table = seated("holdem", 3, 500)
    table.deal(cards("As Ks"), cards("2c 7d"), cards("Qh Qd"), board=cards("Ah 9c 4d 3s Jc"))
    table.run("BBB")
    assert not table.board.sent
    ask(table)
    prefix, version, checksum, body = table.board.sent.pop().split(" ", 3)
    assert (prefix, version, int(checksum, 16)) == ("oya-watch", "1", zlib.crc32(body.encode()))
    told = json.loads(body)
    assert told["seats"] == [[0, 1, "Ann", 490], [1, 2, "Ben", 490], [2, 3, "Cho", 490]]
    assert (told["pot"], told["dealer"], told["last"]) == (30, 2, "Ben checked")
    assert (told["view"]["turn"], told["view"]["board"]) == (0, cards("Ah 9c 4d"))
    assert told["view"]["hands"] == [[HIDDEN] * 2] * 3

    table.run("B" * 9)
    told = ask(table)
    assert (told["paid"], told["dealer"]) == ([20, -10, -10], 2)
    assert told["result"][0][:2] == ["Ann wins 30", "Pair, A"]
    assert told["view"]["hands"][2] == cards("Qh Qd")


def test_a_press_in_the_middle_of_an_answer_is_served_first_and_the_answer_is_of_after_it():
    for pieces in range(1, 6):
        table = seated("holdem", 3)
        table.tap("#")
        table.board.incoming = b"?"
        for _ in range(pieces):
            table.app.step()
        table.board.set_key("A", True)
        table.app.step()
        assert "Cho folded" in table.text and not table.board.sent
        table.wait(20)
        (line,) = table.board.sent
        table.run("{release A}{cut}")
        assert json.loads(line.split(" ", 3)[3]) == ask(table)


def test_asking_neither_wakes_the_display_nor_writes_to_the_flash():
    table = seated()
    table.wait(400_000)
    saved = dict(table.board.files.contents)
    assert ask(table)["round"] == 0
    assert not any(table.picture) and table.board.files.contents == saved


def test_the_clock_runs_on_the_line_while_the_screen_stands_still():
    table = seated("holdem")
    table.tap("#")
    Clock(table.app, [[15, 25, 50, 5]], True)
    table.wait(61_000)
    told = ask(table)
    assert told["clock"]["seconds"] == 14 * 60 - 1
    for words in ("Level 1", "25 / 50", "Ante 5", "13:59"):
        assert words in view_of(told)["table"]


def test_a_device_with_no_night_says_so():
    assert ask(Device()) == {"language": "", "clock": None}


def test_a_failure_in_the_answer_leaves_the_game_going(mocker):
    table = seated("holdem", 3)
    table.tap("#")
    mocker.patch.object(table.night.round, "view", side_effect=MemoryError)
    assert ask(table) is None
    mocker.stopall()
    table.tap("A")
    assert ask(table)["last"] == "Cho folded"


@pytest.mark.parametrize("game", NAMES)
def test_every_state_of_every_game_is_told_and_drawn(game):
    chance = random.Random(game)
    table = seated(game, 3, language=chance.choice(["en", "ja"]))
    for key in chance.choices("BBBB####CCA*D0123", k=80):
        table.tap(key)
        told = ask(table)
        page = view_of(told)["table"]
        assert all(name in page for _, _, name, _ in told.get("seats", ()))
