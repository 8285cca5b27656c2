"""Nobody gains from undo or the power switch in secret."""

import random
import re

import pytest

from oya_engine.games.every import GAMES, NAMES
from oya_engine.night import OUT_OF_TURN
from oya_host import report
from oya_host.device.saved.nights import Shelf
from oya_host.device.saved.source import Source
from oya_host.formats.record import read_record, write_record
from oya_table.storage.journal import Journal
from support.faces import news_of, on_the_tv
from support.games_at_table import HOLD
from support.lists import lines, menu
from support.table import Table, seated

SEEN = "Undo took back cards"


def fresh(script):
    table = Table(seed=1)
    table.run(script)
    return table


def entries(table):
    return Shelf(table.board.files.contents).night(1).entries


def history(table):
    menu(table, "History")
    told = lines(table)
    table.run("**")
    return told


def top_line(table):
    return table.text.splitlines()[0]


def test_an_undo_past_the_flop_is_told_to_each_player_at_their_next_turn_and_on_the_tv():
    table = fresh("##2 3# ### #BBB *# 30#")
    for name in ("P3", "P1"):
        table.run("{cut}")
        assert table.text.startswith(f"{SEEN}\n{name}")
        assert "took back cards that may have been seen" in on_the_tv(news_of(table))
        table.tap("B")
    assert table.text.startswith("P1 called\nP1")


@pytest.mark.parametrize("then", ["", "30#", "30# *#", "30# *# *# *# *# {cut} #", "*A", "D11 1##"])
def test_it_stays_in_the_history_the_record_and_the_report_whatever_follows(then):
    table = fresh("##2 3# ### #BBB *#" + then)
    assert SEEN in history(table)
    record = list(write_record(entries(table)))
    assert "rewound\n" in record
    page = report.page(Source("night", read_record(record)), "en", False)
    assert '<p class="note">An undo took back cards that may have been seen' in page


def test_an_undo_that_shows_nothing_leaves_no_mark():
    table = fresh(f"##2 3# ### # {HOLD} B *# A")
    assert history(table) == ["P3 folded"] and top_line(table) == "P3 folded"


@pytest.mark.parametrize(
    "trick",
    [
        f"B {HOLD} {{cut}} *# B",
        f"B {HOLD} B *# *# B",  # acting for them does not hide it
        f"B {HOLD} D11 1## *# *# B",
        f"B B *# D11 1## {HOLD} *# *# B",
    ],
)
def test_a_look_at_the_next_hand_that_is_undone_is_told_and_kept(trick):
    table = fresh("##2 3# ### #" + trick)
    assert re.match("Hand seen(, then| after) undo\nP1", table.text)
    assert re.search("P1 opened (before|after)-undo\n", "".join(write_record(entries(table))))
    table.tap("B")
    assert re.match("P1: seen(, then| after) undo\nP2", table.text)


def test_a_look_at_the_last_players_hand_is_told_though_their_move_is_keyed_again():
    table = seated("holdem", 2)
    table.run(f"#B *# {HOLD} B B B")
    assert table.text.startswith("Hand seen after undo\nBen")


@pytest.mark.parametrize(
    ("trick", "told"),
    [
        (f"02{HOLD}** D21# *# B", "Ben: hand opened"),
        (f"B *# D21# *# {HOLD} B", "Cho: seen after undo"),
    ],
)
def test_a_void_that_is_undone_hides_nothing(trick, told):
    table = seated("holdem", 3)
    table.run("#" + trick)
    assert top_line(table) == told and told in history(table)


@pytest.mark.parametrize("way_out", ["D21#", "D4#"])
def test_nor_does_calling_a_misdeal_or_ending_the_night(way_out):
    table = seated("holdem", 3)
    table.run(f"# 01{HOLD}** {way_out}")
    assert ("opened", 0, OUT_OF_TURN) in entries(table)


def test_a_note_that_is_undone_and_redone_stands_once():
    assert entries(fresh("##2 3# ### #BBB *# 30# *# *A *# *A B")).count(("rewound",)) == 1


def test_where_oya_only_deals_nobody_is_blamed_for_looking_after_an_undo():
    table = seated("holdem", 4, bets=False)
    table.run(f"# 2A 1{HOLD}* *# 3{HOLD}* 2{HOLD}*")
    assert history(table) == []


def test_acting_for_someone_and_undoing_it_does_not_clear_their_warning():
    table = seated("holdem", 3)
    table.run(f"# 01{HOLD}** B B *# *# B")
    assert table.text.startswith("Your hand was opened\nAnn")


def test_a_look_at_a_hand_whose_turn_never_comes_is_told_with_the_result():
    table = seated("holdem", 3)
    table.run(f"# 02{HOLD}** AA")
    assert top_line(table) == "▲Ben: hand opened" and "Ben: hand opened" in history(table)


def test_reopening_ones_own_hand_after_undoing_a_meld_is_no_trick():
    table = seated("rummy", 2, seed=4)
    table.run(f"#A{HOLD}B#* *# {HOLD}*")
    assert table.night.round.melds == [] and table.journal.redoable()[0][0] == "meld"
    assert history(table) == ["Ann drew"]


@pytest.mark.parametrize("away", ["0*", "D*", "**", "{cut}", "D11 1##", "*# *A", "D21# *#"])
def test_the_device_stays_with_the_drawer_until_it_is_passed_on(away):
    table = fresh(f"##4#### # {HOLD} 12# {away}")
    assert "Pass it on" in table.text
    table.run("{hold #}")
    assert top_line(table) == "Hand of P1"
    table.run("{release #} B {cut} {hold #}")
    assert top_line(table) == "P2: pick discards"


def test_undo_does_not_draw_again_for_the_dealer():
    dealers = set()
    for script in ("#", "# *# #", "A## *# A## #", "A## *# {cut} #"):
        table = seated("blackjack", 7, draws=True, seed=2)
        table.run(script)
        dealers.add(table.night.round.dealer)
    assert len(dealers) == 1


class Spy:
    """Stays at the table for one run of presses, and notes every hand that is shown."""

    def __init__(self, table, mocker):
        self.table, self.looks, look = table, [], Journal.look

        def looking(journal, player, has_phone=False):
            look(journal, player, has_phone)
            self.looks.append(player)

        mocker.patch.object(Journal, "look", looking)

    def moves(self):
        """Those that stand, which undo shortens."""
        return [entry for entry in entries(self.table) if entry[0] not in _NO_MOVES]

    def run(self, word):
        """Returns whose hands it showed. Each screen with a hand on it has to name its owner."""
        before = len(self.looks)
        self.table.run(word.replace("{release #}", ""))
        for player in self.looks[before:]:
            assert self.table.night.names[player] in self.table.text
        self.table.run("{release #}" * ("hold" in word))
        return self.looks[before:]


_NO_MOVES = ("rewound", "opened", "rebuy", "hints", "result", "void")
_TRICKS = ["*#", "*#", "*A", "{cut}", "D*", "0*", "D11 1##", "**", "D21# *#", HOLD, HOLD, HOLD]
_TRICKS += [f"0{seat}{HOLD}" for seat in "123"]
_PLAY = [*"BBBBAC#1", "1#", "12#", "{wait 600}B"]


@pytest.mark.parametrize("game", [name for name in NAMES if "cards" in GAMES[name].defaults()])
@pytest.mark.parametrize("runs", [12, pytest.param(400, marks=pytest.mark.long)])
def test_no_run_of_undo_menus_and_cuts_shows_a_hand_to_the_wrong_seat_unannounced(
    game, runs, mocker
):
    """Whoever holds the device tries tricks. Any other hand that they see has to be announced,
    unless they have simply played on to its owner's turn and kept the device."""
    caught = 0
    for seed in range(runs):
        chance, table = random.Random(f"{game}{seed}"), seated(game, 3, seed=seed)
        spy = Spy(table, mocker)
        table.run("#" + "".join(chance.choices(_PLAY, k=chance.randrange(8))) + "{cut}")
        if not table.night.in_round:
            continue
        cheat = table.journal.head.secrecy.holder if "[B]Pass" in table.text else None
        cheat = table.night.round.turn if cheat is None else cheat
        start = farthest = len(spy.moves())
        suspect, honest = set(), {}
        for word in (words := chance.choices(_TRICKS + _PLAY, k=14)):
            for player in spy.run(word):
                moves = len(spy.moves())
                if player != cheat and player == table.night.round.turn and moves >= farthest:
                    honest[player] = spy.moves()
                elif player != cheat and player not in honest:
                    suspect.add(player)
            moves = spy.moves()
            farthest = max(farthest, len(moves))
            for player, before in honest.items():  # back before their turn began
                if len(moves) < len(before) and before[len(moves)][1] != player:
                    suspect.add(player)
            table.run("{cut}" * (word[0] == "0"))
            if table.night.rounds != 1 or not table.night.in_round:
                break
        secrecy = table.journal.head.secrecy
        for player in suspect:
            noted = ("opened", player) in [entry[:2] for entry in entries(table)]
            had_a_turn = any(entry[1:2] == (player,) for entry in spy.moves()[start:])
            told = (secrecy.opened if had_a_turn else secrecy.opened_untold) >> player & 1
            assert noted or told, f"{seed} {player} {start} {' '.join(words)}"
        caught += len(suspect)
        mocker.stopall()
    assert caught
