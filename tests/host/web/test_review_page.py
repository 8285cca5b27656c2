"""The page's Review tab: the last round, tonight's costliest mistakes, and progress."""

import pytest
from playwright.sync_api import expect

from oya_host.coach import practice
from oya_host.coach.practice import Coach
from oya_host.sim.files import MemoryFiles
from support.bot_play import DEALT
from support.handsets import SMALLEST, assert_fits
from support.party import words_of
from support.practice import SHOVE, play, play_out
from support.table import Table, seated

PARTS = ("review-round", "review-night", "review-progress")


def heads_up(**more):
    return seated("holdem", 2, computers=[0, 1], **more)


def fold(table, hand):
    """To a small raise, which costs Ann her big blind of 10."""
    table.journal.add(("dealer", 1))
    play(table, [hand, "Kc Kd"], (1, "bet", 20), (0, "fold"))


def call_with_nothing(table):
    table.journal.add(("dealer", 1))
    stack = min(table.night.totals())
    play(table, ["7s 2h", "Kc Kd"], (1, "bet", stack), (0, "call"), board="7c 7d 2c 9h 3s")


def whole_report(table):
    coach = Coach(table.app.table)
    while coach.work():
        pass
    return coach.report()


def figures(tally):
    return tally.hands, tally.won, tally.net, tally.decisions, tally.habits.total()


def test_the_last_round_the_costliest_and_the_commonest(party_at):
    table = heads_up()
    for hand in ("As Ah", "Ac Ad"):
        fold(table, hand)
    call_with_nothing(table)
    laptop = party_at(table).laptop
    last, night, progress = map(laptop.part, PARTS)
    assert "Round 3" in last and "Mistake" in last and "Fold" in last
    assert "K ♣" not in last + night and "Board" not in last
    assert night.index("Round 3") < night.index("Round 1") and "Round 2" in night
    assert "Tonight 3 1 +960 100%" in progress
    assert "Commonest mistake: folding when" in progress and "(2 of 3)" in progress


def test_it_follows_an_undo_and_a_round_that_is_played_otherwise(party_at):
    table = heads_up()
    play(table, ["As Ah", "7s 2h"], SHOVE, (0, "fold"), board="2c 5d 9h Js 3c")
    party = party_at(table)
    assert "Tonight 1 0 -10 100%" in party.laptop.part("review-progress")
    party.keys("*#")
    assert "Round 1" not in party.laptop.part(*PARTS)
    assert "Tonight" not in party.laptop.part("review-progress")
    party.laptop.play("call")
    assert "Tonight 1 1 +1,000 0%" in party.laptop.part("review-progress")
    assert "Mistake" not in party.laptop.part("review-round", "review-night")


def test_a_correction_changes_the_result_and_a_void_is_not_counted():
    table = heads_up()
    fold(table, "As Ah")
    table.journal.add(("correct", 1, True, [25, -25]))
    play(table, ["As Ah", "7s 2h"])
    table.journal.add(("void",))
    assert figures(whole_report(table).games[0].in_all) == (1, 1, 15, 1, 1)


def test_a_bounty_is_part_of_the_result():
    table = heads_up(seven_deuce=50)
    table.journal.add(("dealer", 1))
    play(table, ["7s 2h", "Kc Kd"], (1, "fold"))
    table.journal.add(("bounty", 0))
    assert whole_report(table).games[0].in_all.net == 5 + 50


def two_nights():
    table = heads_up()
    fold(table, "As Ah")
    fold(table, "Ac Ad")
    table = heads_up(files=table.board.files)
    call_with_nothing(table)
    return table


def test_earlier_nights_count_after_a_restart_without_being_judged_again(mocker):
    table = two_nights()
    before = whole_report(table).games
    assert [(number, figures(tally)) for number, tally in before[0].nights] == [
        (0, (1, 1, 1000, 1, 1)),
        (1, (2, 0, -20, 2, 2)),
    ]
    judging = mocker.spy(practice, "judged")
    restarted = Table(MemoryFiles(table.board.files.contents))
    assert whole_report(restarted).games == before and judging.call_count == 1


def test_a_deleted_night_no_longer_counts(party_at):
    party = party_at(two_nights())
    assert "In all 3 1 +980" in party.laptop.part("review-progress")
    party.send(
        lambda room: room.table.submit("host", ["delete-night", 1, True], room.table.version)
    )
    assert "Night 1" not in party.laptop.part("review-progress")


def test_a_damaged_night_and_a_full_flash_stop_nothing(mocker):
    table = two_nights()
    files = table.board.files
    files.contents["nights/1-0"] = bytes(len(files.contents["nights/1-0"]))
    mocker.patch.object(files, "write", side_effect=OSError(28, "full"))
    report = whole_report(table)
    assert report.is_whole and figures(report.games[0].nights[0][1]) == (1, 1, 1000, 1, 1)


def test_the_latest_hands_of_a_long_night_are_counted_apart():
    table = heads_up()
    for hand in ["As Ah"] * 3 + ["7s 2h"] * 20:
        fold(table, hand)
    (game,) = whole_report(table).games
    assert (game.latest.hands, game.latest.net, game.in_all.hands) == (20, -200, 23)
    assert game.in_all.habits.total() == game.latest.habits.total() + 3


def test_making_the_news_judges_nothing_and_a_move_does_not_start_the_work_again(mocker):
    table = heads_up()
    fold(table, "As Ah")
    play(table, ["As Ah", "7s 2h"])
    judging, coach = mocker.spy(practice, "judged"), Coach(table.app.table)
    assert not coach.report().is_whole and not judging.called
    while coach.work():
        pass
    report = coach.report()
    table.play(0, "call")
    assert coach.report() is report and not coach.work()


def test_only_the_learners_own_screen_is_sent_it(party_at):
    table = heads_up()
    party = party_at(table)
    phone, stranger = party.phone(0), party.phone()
    fold(table, "As Ah")
    party.send()
    assert "A ♠" in phone.part("review-round")
    for state in (party.laptop.state, party.laptop.get("public").json, stranger.state):
        assert not set(PARTS) & set(state["parts"]) and "practising" not in state["classes"]


def test_rounds_among_several_people_are_never_shown(party_at):
    table = seated("holdem", 3, computers=[0, 0, 1])
    play(table, ["As Ah", "7s 2h", "Kc 4d"], (2, "fold"), (0, "fold"))
    party = party_at(table)
    assert "practising" not in party.laptop.state["classes"]
    table.journal.add(("leave", 1))
    party.send()
    assert "Finish a round" in party.laptop.part("review-round")
    assert "card" not in "".join(party.laptop.state["parts"][part] for part in PARTS)


def test_a_name_stays_text(party_at):
    table = seated("stud", 2, computers=[0, 1], names=["<b>A", "<i>B"])
    play_out(table)
    part = party_at(table).laptop.state["parts"]["review-round"]
    assert "<b>A<" not in part.replace("<b>A</b>", "") and "<b>A" in words_of(part)
    assert "<i>B" not in part and "<i>B" in words_of(part)


@pytest.mark.parametrize("game", [*DEALT, "pineapple", "badugi", "baseball"])
def test_every_game_is_drawn_in_both_languages(party_at, game):
    table = seated(game, 3, computers=[0, 1, 1])
    play_out(table, whims=2)
    laptop = party_at(table).laptop
    assert "Round 1" in laptop.part("review-round") and "Tonight 1" in laptop.part(PARTS[2])
    japanese = laptop.get("state", headers={"Accept-Language": "ja"}).json["parts"]
    assert "1回目" in japanese["review-round"]


def test_on_a_small_screen_one_tap_after_a_round_opens_it(browse):
    table = heads_up()
    fold(table, "As Ah")
    pages = browse(table)
    me = pages.open(pages.address, SMALLEST)
    me.button("Review").tap()
    expect(me.page.locator("#review-round .mistake")).to_be_visible()
    assert me.page.evaluate("panel.scrollWidth <= panel.clientWidth")
    assert_fits(me.page)
