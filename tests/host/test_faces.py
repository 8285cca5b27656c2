"""The device, the TV, the report and the exports tell one story."""

import re

import pytest

from oya_host import report
from oya_host.device.saved.nights import Shelf
from oya_host.device.saved.source import Source
from oya_host.formats.record import read_record, write_record
from oya_host.sim.files import MemoryFiles
from oya_table.roles import HOST
from oya_table.storage.documents import Documents
from scripted import cards
from support.faces import Faces, words_of
from support.games_at_table import read_pages
from support.lists import lines, menu
from support.table import seated


def record(table, *entries):
    for entry in entries:
        table.journal.add(entry)
    table.wait(100)


def all_in(table, *players):
    """With real cards: these put in all that the shortest has, and the first wins."""
    table.deal_next()
    view = table.app.table.glance()
    level, totals = min(table.night.ledger.chips[p] for p in players), view["contributions"]
    record(table, ("finish", None, [level if p in players else n for p, n in enumerate(totals)]))
    record(table, ("win", None, [players[0]], []))


def tournament(chips):
    files = MemoryFiles()
    Documents(files, []).save("clocks", [{"name": "Flat", "levels": [[60, 5, 10, 0]]}])
    table = seated("holdem", len(chips), chips, files=files, cards="real")
    menu(table, "Tournament clock", "Flat")
    table.run("#1*")
    return table


def standings(table):
    table.run("{cut}")
    if table.night.ended:
        menu(table, "Last night", "Standings")
    else:
        table.tap("0")
    return [row.rsplit(" ", 1)[0] for row in lines(table)]


@pytest.mark.parametrize(
    "then",
    [[], [("game", "stud")], [("chips", [500] * 5)], [("end",)]],
    ids=["as it ends", "another game", "fresh stacks", "the night's end"],
)
def test_a_tournaments_places_are_by_knock_out_and_stay(then):
    table = tournament([100, 100, 900, 100, 100])
    for loser in (3, 0, 4, 1):
        all_in(table, 2, loser)
    table.play(HOST, "clock-off", True)
    record(table, *then)
    order, faces = ["Cho", "Ben", "Eve", "Ann", "Dai"], Faces(table)
    assert faces.places("tournament") == list(enumerate(order, 1))
    for text in (faces.tv, faces.report):
        assert re.search(r" [\d,]+ ".join(f"{at} {name}" for at, name in enumerate(order, 1)), text)
        assert " pays " not in text
    assert faces.json["transfers"] == [] and set(faces.nets().values()) == {0}
    assert standings(table) == [f"{at} {name}" for at, name in enumerate(order, 1)]


def test_a_leader_who_goes_home_does_not_win_and_whoever_sits_out_pays_blinds():
    table = tournament([5000, 100, 100, 100])
    record(table, ("sit-out", 1))
    table.run("#")
    assert table.night.totals()[1] == 90 and 1 not in table.app.table.glance()["live"]
    table.run("BBA")
    record(table, ("finish", None, [5, 10, 10, 10]), ("win", None, [2], []), ("leave", 0), ("end",))
    faces = Faces(table)
    assert faces.places("tournament") == [(1, "Cho"), (2, "Ben"), (2, "Dai"), (4, "Ann")]
    assert all("1 Cho 125 2 Ben 90 2 Dai 90 4 Ann" in text for text in (faces.tv, faces.report))
    assert standings(table) == ["1 Cho", "2 Ben", "2 Dai", "4 Ann"]


def test_where_the_lowest_wins_a_missed_round_counts_and_the_match_is_kept():
    table = seated("score", 3, wins="low", target=20)
    table.run("# 7# 3# 1#")
    record(table, ("leave", 2))
    table.run("# 9# 20#")
    assert "1 Ann 16 2 Ben 23 3 Cho missed 1 1" in Faces(table).tv
    assert "Ann +9 Ben +20 The match is over ★ Ann" in Faces(table).tv
    table.run("# # #")
    faces = Faces(table)
    assert "is over" not in faces.tv
    assert table.night.totals() == [0, 0, 0]
    assert faces.places("points") == [(1, "Ann"), (2, "Ben"), (3, "Cho")]
    assert "1 Ann 16 2 Ben 23 3 Cho missed 1 1" in faces.report
    table.run("{cut} 0#")
    assert lines(table) == ["1 Ann 16", "2 Ben 23", "3 Cho missed 1 1"]


def test_where_the_lowest_wins_a_round_is_told_from_the_lowest_up():
    table = seated("score", 3, wins="low")
    table.run("# 20# 50# #")
    faces = Faces(table)
    assert "Cho 0 Ann +20 Ben +50" in faces.tv and 'class="n up"' not in faces.page
    assert history(table)[:3] == ["Cho 0", "Ann +20", "Ben +50"]


def test_a_round_has_one_number_and_its_correction_stands_beside_it():
    table = seated("free", 2)
    table.run("# C1 2 9# #")
    record(table, ("game", "score"))
    table.run("# 50#")
    record(table, ("void",))
    table.run("# 1# 2# A")
    assert table.text.split()[:5] == ["3", "Sum", "Ann", "1", "1"]
    table.tap("*")
    menu(table, "Mend a slip", "Correct a round")
    table.run("3#")
    assert table.text.startswith("Round 3: Score pad")
    table.run("1 11# #")
    faces = Faces(table)
    assert "Round 3 corrected: Ann +10" in faces.tv
    assert "Corrected later: Ann +10" in words_of(faces.page.partition('id="round-3"')[2])
    assert [round_.get("corrections") for round_ in faces.json["rounds"]][1:] == [
        None,
        [{"Ann": 10}],
    ]
    assert faces.nets()["Ann"] == table.night.totals()[0] == 11


def history(table):
    menu(table, "History")
    return lines(table)


def test_a_raise_three_winners_and_a_muck_are_told_as_they_were():
    table = seated("holdem", 4, cards="real")
    table.run("# 50# BBB")
    record(table, ("finish", None, [50] * 4), ("muck", 3), ("win", None, [0, 1, 2], []))
    faces, told = Faces(table), history(table)
    assert "Cho raised to 50" in told and "Cho raises to 50" in faces.report
    assert [line for line in told if line.startswith("Best")] == [
        "Best: Ann",
        "Best: Ben",
        "Best: Cho",
    ]
    assert "Ann won 67 Split pot Ben won 67 Split pot Cho won 66 Split pot Dai mucked" in faces.tv
    assert "raise" in [action["verb"] for action in faces.json["rounds"][0]["actions"]]


def test_the_last_hand_left_wins_by_a_muck_and_not_by_folds():
    table = seated("holdem", 2, cards="real")
    table.tap("#")
    record(table, ("finish", None, [50, 50]), ("muck", 0))
    faces = Faces(table)
    for text in (table.text, faces.tv, faces.report):
        assert "Ann mucked" in text and "folded" not in text


def test_a_hand_shown_after_the_result_is_on_every_face_and_in_the_pulled_record():
    table = seated("holdem", 3, muck=True)
    hands = [cards("As Ah"), cards("Qh 4h"), cards("7c 2d"), cards("Kd 9s 5c 3d Js")]
    record(table, ("round", 1, hands))
    table.run("B" * 12)
    table.app.submit(1, ("show",))
    faces = Faces(table)
    assert [row["cards"] for row in faces.csv if row["event"] == "round"] == ["As Ah", "Qh 4h", ""]
    pulled = read_record(write_record(Shelf(table.board.files.contents).night(1).entries))
    for text in (faces.report, words_of(report.page(Source("1", pulled), "en", False))):
        assert "beats Ben" in text
    assert "Next best: King high" in faces.tv


def test_history_has_the_cards_shown_and_the_points_keyed():
    table = seated("blackjack", 2)
    table.deal(cards("Kh Qd 5c"), cards("Th 6c"))
    table.run("1CBB")
    assert history(table)[-2:] == ["Ann showed K♡ Q♢ 5♣", "Ben showed 10♡ 6♣"]
    table = seated("score", 2)
    table.run("# 7# 3#")
    assert "Ann scored 7" in history(table)


def test_blackjack_marks_the_dealer_and_gives_the_multiplier_to_the_hand_that_earned_it():
    table = seated("blackjack", 3, cards="real")
    table.run("# 2 3 B 18# A")
    shown, faces = " ".join(read_pages(table).split()), Faces(table)
    assert "Ann 18 -4 Ben Bust -6" in shown and re.search(r"\SCho 21 x2 \+10", shown)
    assert "Cho won 10 dealer 21 × 2 Ann lost 4 18 Ben lost 6 A bust" in faces.tv
    assert "Ann 18 -4 Ben A bust -6 Cho dealer 21 × 2 +10" in faces.report
    assert "Ben: Bust" in history(table)


def test_a_carried_chip_gives_one_set_of_nets():
    table = seated("blackjack", 2, cards="real")
    table.run("# 3 18# 18#")
    faces, nets = Faces(table), {"Ann": -1, "Ben": 1}
    assert table.night.pot == 1
    assert (
        faces.nets() == {r["name"]: r["net"] for r in faces.json["standings"][0]["places"]} == nets
    )
    assert "Ann pays Ben 1" in faces.report
    table.tap("0")
    assert [line.split()[-1] for line in lines(table)] == ["+1", "-1"]
    record(table, ("sit-out", 0))  # so the carried chip would now go to Ben
    assert Faces(table).nets() == {"Ann": -2, "Ben": 2}
    record(table, ("end",))
    assert "Ann pays Ben 2" in Faces(table).tv


def test_a_tournament_that_format_1_noted_beside_the_journal_has_places_and_payments():
    table = seated("holdem", 3, [100, 100, 900], cards="real")
    for loser in (1, 0):
        all_in(table, 2, loser)
    record(table, ("end",))
    table.app.table.documents.save("tournaments", [1])
    table.run("{cut}")  # An update restarts the device.
    faces = Faces(table)
    assert faces.places("tournament") == [(1, "Cho"), (2, "Ann"), (3, "Ben")]
    assert all("1 Cho 1,100 2 Ann 0 3 Ben 0" in text for text in (faces.tv, faces.report))
    assert [(pay["to"], pay["chips"]) for pay in faces.json["transfers"]] == [("Cho", 100)] * 2
    assert "Ann pays Cho 100" in faces.tv
    assert standings(table) == ["1 Cho", "2 Ann", "3 Ben"]


def test_the_tv_shows_the_tournament_just_won_and_not_an_earlier_match():
    table = seated("score", 2)
    table.run("# 7# 3#")
    record(table, ("game", "holdem"), ("set", "cards", "real"), ("tournament",))
    all_in(table, 1, 0)
    assert "1 Ben 2,000 2 Ann 0" in Faces(table).tv


def test_ending_the_tournament_stops_its_clock_and_goes_back_to_cash():
    table = tournament([100, 100, 900])
    all_in(table, 2, 0)
    menu(table, "Game and stakes", "Tournament", "End the tournament")
    table.tap("#")
    all_in(table, 2, 1)
    faces = Faces(table)
    assert not table.app.table.clock and faces.places("tournament")[2] == (3, "Ann")
    assert [(pay["from"], pay["to"]) for pay in faces.json["transfers"]] == [("Ben", "Cho")]


def test_a_won_tournament_leads_to_its_places_and_then_to_another():
    table = tournament([100, 100])
    all_in(table, 1, 0)
    table.tap("#")
    assert "★Ben★\nwins the tournament" in table.text
    table.tap("#")
    assert table.text.startswith("Places by knock-out\n1 Ben")
    table.tap("#")
    table.pick("Fresh stacks")
    table.run("# #")
    table.pick("A tournament")
    assert len(table.night.finished) == 1 and table.night.tournament.start == 1


def test_earlier_nights_names_the_winner_of_a_match_that_was_followed_by_an_empty_one():
    table = seated("score", 2, target=5)
    table.run("# 7# 3# # # #")
    record(table, ("end",))
    assert standings(table) == ["1 Ann", "2 Ben"] and "Score pad 1-1" in table.text
    table.run("{cut} 1#")
    menu(table, "Earlier nights")
    assert "Night 1 ★Ann" in table.text


def test_money_is_the_same_on_every_face():
    table = seated("ledger", 3, 1000)
    record(table, ("money", "$", 1000, 20, 100), ("count", 0, 1670), ("count", 1, 330), ("end",))
    faces = Faces(table)
    for face in (faces.tv, faces.report):
        assert "+$13.40" in face and "-$13.40" in face and "Ben pays Ann $13" in face
    assert [(pay["from"], pay["money"]) for pay in faces.json["transfers"]] == [("Ben", 13)]
    in_money = {row["name"]: float(row["net"]) for row in faces.csv if row["currency"]}
    assert in_money == {"Ann": 13.4, "Ben": -13.4, "Cho": 0}


def test_the_tv_shows_a_tournaments_field_and_then_its_winner():
    table = seated("ledger", 3, 1000)
    record(table, ("money", "¥", 1000, 2000, 100), ("tournament",), ("buy-in", 2000, 0, 0, 0, []))
    record(table, ("knocked-out", 2))
    assert "2 of 3 left Average stack 1,500 Prize pool ¥6,000" in Faces(table).tv
    record(table, ("knocked-out", 0))
    faces = Faces(table)
    assert "Ben wins the tournament" in faces.tv
    assert "Ann pays Ben ¥2,000" in faces.tv and "Ann pays Ben ¥2,000" in faces.report


@pytest.mark.parametrize(
    ("game", "told", "untold"), [("rummy", "counts", "pays"), ("seven-bridge", "pays", "counts")]
)
def test_a_loser_at_rummy_is_said_to_pay_only_where_points_are_lost(game, told, untold):
    table = seated(game, 2, cards="real")
    table.run("# 2 # 59#")
    faces = Faces(table)
    for text in (table.text, faces.tv, faces.report):
        assert f"{told} 14" in text and untold not in text
